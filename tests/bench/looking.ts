/** What the reading tools cost a simulated project of 20,000 operators, at 60 frames a second. */

import { invoke } from "../../src/tools/invoke.ts";
import { simulator } from "../support/simulator.ts";

const PROJECT = `
for group in range(100):
    comp = op("/project1").create(baseCOMP, f"group{group}")
    for number in range(199):
        comp.create(nullCHOP, f"n{number}")
picture = op("/project1").create(constantTOP, "picture")
picture.par.outputresolution, picture.par.resolutionw, picture.par.resolutionh = "custom", 1280, 720
`;

const CALLS: [string, string, object][] = [
  ["Search 20,000 operators by type", "find_operators", { type: "constantTOP" }],
  ["An overview of them", "find_operators", { view: "overview" }],
  ["Their performance", "get_performance", {}],
  ["The errors of 200", "get_errors", { path: "/project1/group1" }],
  ["A picture at 720p", "observe", { path: "/project1/picture" }],
];

const BUSY_FRAME_MILLISECONDS = 4.5;

export default async function () {
  await using sim = await simulator({ fps: 60 });
  await sim.python(PROJECT);
  const figures = [];
  for (const [name, tool, args] of CALLS) {
    await sim.frames(5);
    await sim.python("sim.clear()");
    const began = performance.now();
    await invoke(tool, args, { brief: true });
    figures.push({ name: name, value: performance.now() - began, unit: "ms" });
    const frames: number[] = await sim.python("sorted(sim.frame_times())");
    const value = frames[Math.floor(frames.length * 0.9)];
    figures.push({
      name: "Its frames (90th percentile)",
      value,
      unit: "ms",
      ...tool !== "observe" && { target: "about 4", met: value <= BUSY_FRAME_MILLISECONDS },
    });
  }
  return figures;
}
