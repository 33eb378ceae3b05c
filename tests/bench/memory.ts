/** Recall over 5,000 notes, as a running server answers it and as a whole command. */

import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CORPUS_FOLDERS } from "../../src/memory/corpus.ts";
import { atMost, measure, times } from "./_shapes.ts";

const NOTES = 5000;
const QUERY = "slow glow w12 w345 w2000 #tag7 feedbackTOP";

/** About 150 words, of which a few are in every note and most are rare. */
function note(seed: number): string {
  const word = (at: number) =>
    `w${Math.floor(20_000 ** ((seed * 7919 + at * 104_729) % 997 / 997))}`;
  return `---\ntags: [tag${seed % 40}, look]\noperators: [feedbackTOP, levelTOP]\n---\n` +
    `A slow glow. ${times(150, word).join(" ")}\n`;
}

async function median(work: (run: number) => Promise<number>): Promise<number> {
  const all = [];
  for (let run = 0; run < 15; run++) all.push(await work(run));
  return all.sort((a, b) => a - b)[7];
}

export default async function ({ executable }: { executable: string }) {
  const vault = Deno.makeTempDirSync({ prefix: "tdmcp-vault-" });
  const path = (at: number) => join(vault, CORPUS_FOLDERS[at % 5], `Note ${at}.md`);
  for (const name of CORPUS_FOLDERS) Deno.mkdirSync(join(vault, name));
  for (let at = 0; at < NOTES; at++) Deno.writeTextFileSync(path(at), note(at));
  Deno.env.set("TDMCP_VAULT_PATH", vault);
  const client = new Client({ name: "bench", version: "1" });
  const recall = async (query: string, expected?: string) => {
    const started = performance.now();
    const answer = await client.callTool({ name: "recall_similar_work", arguments: { query } });
    const top = answer.structuredContent.results[0].title;
    if (expected && top !== expected) throw new Error(`Recalled ${top}, not ${expected}.`);
    return performance.now() - started;
  };
  try {
    const env = Deno.env.toObject();
    await client.connect(new StdioClientTransport({ command: executable, args: ["serve"], env }));
    const first = await recall(QUERY);
    const indexed = await median((run) => recall(`${QUERY} w${run + 20}`));
    const edited = await median((run) => {
      Deno.writeTextFileSync(path(run), `${note(run)} fresh${run}`);
      return recall(`fresh${run} glow`, `Note ${run}`);
    });
    const command = await measure([executable, "recall", QUERY]);
    return [
      { name: "recall, 5,000 notes, making the index", value: first, unit: "ms" },
      atMost("recall, 5,000 notes, once indexed", indexed, "ms", 50),
      atMost("recall, 5,000 notes, just after an edit", edited, "ms", 50),
      { name: "tdmcp recall, 5,000 notes, whole process", value: command.ms, unit: "ms" },
    ];
  } finally {
    await client.close();
    Deno.env.delete("TDMCP_VAULT_PATH");
    Deno.removeSync(vault, { recursive: true });
  }
}
