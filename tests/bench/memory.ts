/** Recall over 5,000 notes, as a running server answers it and as a whole command. */

import { mcp } from "../support/tdmcp.ts";
import { atMost, costRow, figure, measure, median, medianTime, timed } from "./_measure.ts";
import { note, notePath, vaultOf } from "./_shapes.ts";

const RUNS = 15;
const QUERY = "slow glow w12 w345 w2000 #tag7 feedbackTOP";

export default async function ({ executable }) {
  const vault = vaultOf(5000);
  Deno.env.set("TDMCP_VAULT_PATH", vault);
  await using server = await mcp();
  const recall = async (query) => (await server.call("recall_similar_work", { query })).data;

  const first = await timed(() => recall(QUERY));
  const indexed = await medianTime(RUNS, (run) => recall(`${QUERY} w${run + 20}`));
  const command = await measure([executable, "recall", QUERY]);
  const edited = [];
  for (let run = 0; run < RUNS; run++) {
    Deno.writeTextFileSync(notePath(vault, run), `${note(run)} fresh${run}`);
    edited.push(
      await timed(async () => {
        const [{ title }] = (await recall(`fresh${run} glow`)).results;
        if (title !== `Note ${run}`) throw new Error(`Recalled ${title}, not Note ${run}.`);
      }),
    );
  }
  return [
    figure("Recall over 5,000 notes through MCP, making the index", first, "ms"),
    atMost("Once indexed", indexed, "ms", 50),
    atMost("Just after a note was edited", median(edited), "ms", 50),
    costRow("`tdmcp recall`, whole process", command),
  ];
}
