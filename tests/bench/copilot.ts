/** Our own time in a turn: a model that answers at once, and the simulator at 60 frames a second. */

import { runTurn } from "../../src/copilot/turn.ts";
import { call, scriptedModel } from "../copilot/_model.ts";
import { simulator } from "../support/simulator.ts";
import { median } from "./_measure.ts";

const RUNS = 21;
const LIMIT = 100;

export default async function () {
  await using _ = await simulator({ fps: 60 });
  await using model = scriptedModel();
  const history = Array(10).fill([
    { role: "user", content: "An earlier request. ".repeat(20) },
    { role: "assistant", content: "An earlier answer. ".repeat(40) },
  ]);

  async function timeOf(name: string, script: (run: number) => unknown[]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      model.play(...script(run));
      const start = performance.now();
      const { error } = await runTurn("Go", {
        tier: "standard",
        endpoint: model.endpoint,
        history,
      });
      if (error) throw new Error(error.message);
      times.push(performance.now() - start);
    }
    const value = median(times);
    return { name, value, unit: "ms", target: `under ${LIMIT} ms`, met: value < LIMIT };
  }

  return [
    await timeOf("A turn with no tool", () => ["Hello."]),
    await timeOf(
      "A turn with a look-up",
      () => [call("search_docs", { query: "soft edges" }), "Blur."],
    ),
    await timeOf("A turn with a checked edit, frame waits included", (run) => [
      call("create_operator", { type: "noiseTOP", name: `clouds${run}` }),
      "Added.",
    ]),
  ];
}
