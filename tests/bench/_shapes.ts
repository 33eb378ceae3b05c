/** Large and awkward networks, and the timing of a whole process on them. */

import { PYTHON } from "../support/python.ts";

export const HEADER =
  "format: tdn\nversion: '2.0'\nnetwork_path: /project1\ntype: baseCOMP\noperators:\n";

export const level = (at: number, inputs: string[]) =>
  `- name: level${at}
  type: levelTOP
  parameters:
    opacity: 0.${at % 9 + 1}
    gamma1: =1 + absTime.seconds / ${at + 1}
  position: [${at % 100 * 200}, ${Math.floor(at / 100) * -150}]
  size: [130, 90]
  color: [0.67, 0.67, 0.67]
${inputs.length > 0 ? `  inputs:\n${inputs.map((name) => `  - ${name}\n`).join("")}` : ""}`;

export const times = (amount: number, make: (at: number) => string) =>
  Array.from({ length: amount }, (_, at) => make(at));

const levels = (amount: number) => times(amount, (at) => level(at, at ? [`level${at - 1}`] : []));
export const chain = (amount: number) => HEADER + levels(amount).join("");

export const fanIn = (amount: number) =>
  HEADER + times(amount, (at) => level(at, [])).join("") +
  `- {name: mix, type: compositeTOP, inputs: [${times(amount, (at) => `level${at}`)}]}\n`;

export const nested = (depth: number): string =>
  levels(100).join("") + (depth === 1 ? "" : "- name: inner\n  type: baseCOMP\n  children:\n" +
    nested(depth - 1).replace(/^(?=.)/gm, "  "));

/** Python times the child and reads its peak memory, which Deno cannot. Windows gives no peak. */
const MEASURE = `
import json, subprocess, sys, time
started = time.perf_counter()
code = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode
ms = (time.perf_counter() - started) * 1000
peak = 0
if sys.platform != "win32":
    import resource
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps({"ms": ms, "code": code, "mib": peak / 2 ** (20 if sys.platform == "darwin" else 10)}))
`;

/** The fastest of some runs of a command, which must end with `code`. */
export async function measure(command: string[], { runs = 3, code = 0 } = {}) {
  const results = [];
  for (let run = 0; run < runs; run++) {
    const { stdout } = await new Deno.Command(PYTHON, { args: ["-c", MEASURE, ...command] })
      .output();
    const result = JSON.parse(new TextDecoder().decode(stdout));
    if (result.code !== code) throw new Error(`${command.join(" ")} exited with ${result.code}.`);
    results.push(result);
  }
  return results.sort((a, b) => a.ms - b.ms)[0];
}

export const atMost = (name: string, value: number, unit: string, limit: number) => {
  return { name, value, unit, target: `at most ${limit}`, met: value <= limit };
};
