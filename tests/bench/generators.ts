/** How long a default generator takes once its code is loaded, and a plan. */

import { allGenerators, runGenerator } from "../../src/generators/generate.ts";
import { planVisual } from "../../src/generators/plan.ts";
import { writeNetwork } from "../../src/network/write.ts";

const WARM_UPS = 10;
const RUNS = 21;

async function medianMilliseconds(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.slice(WARM_UPS).sort((a, b) => a - b)[RUNS >> 1];
}

export default async function () {
  const timed: { name: string; value: number }[] = [];
  for (const generator of await allGenerators()) {
    const value = await medianMilliseconds(() => writeNetwork(runGenerator(generator).network));
    timed.push({ name: generator.name, value });
  }
  timed.sort((a, b) => a.value - b.value);
  const [median, slowest] = [timed[timed.length >> 1], timed[timed.length - 1]];
  const plan = await medianMilliseconds(() =>
    planVisual("particles with glowing trails, to music")
  );
  return [
    { name: "Median default generator, built and written, warm", value: median.value, unit: "ms" },
    {
      name: `Slowest default generator (${slowest.name}), built and written, warm`,
      value: slowest.value,
      unit: "ms",
      target: "under 10 ms",
      met: slowest.value < 10,
    },
    { name: "Plan of four parts, warm", value: plan, unit: "ms" },
  ];
}
