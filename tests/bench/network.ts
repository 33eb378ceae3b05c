/** Reading, writing, laying out and comparing large and awkward networks, as whole processes. */

import { join } from "node:path";
import { PYTHON } from "../support/python.ts";
import { scratch } from "../support/tdmcp.ts";

const HEADER = "format: tdn\nversion: '2.0'\nnetwork_path: /project1\ntype: baseCOMP\noperators:\n";

const level = (at: number, inputs: string[]) =>
  `- name: level${at}
  type: levelTOP
  parameters:
    opacity: 0.${at % 9 + 1}
    gamma1: =1 + absTime.seconds / ${at + 1}
  position: [${at % 100 * 200}, ${Math.floor(at / 100) * -150}]
  size: [130, 90]
  color: [0.67, 0.67, 0.67]
${inputs.length > 0 ? `  inputs:\n${inputs.map((name) => `  - ${name}\n`).join("")}` : ""}`;

const times = (amount: number, make: (at: number) => string) =>
  Array.from({ length: amount }, (_, at) => make(at));

const levels = (amount: number) => times(amount, (at) => level(at, at ? [`level${at - 1}`] : []));
const chain = (amount: number) => HEADER + levels(amount).join("");

const fanIn = (amount: number) =>
  HEADER + times(amount, (at) => level(at, [])).join("") +
  `- {name: mix, type: compositeTOP, inputs: [${times(amount, (at) => `level${at}`)}]}\n`;

const nested = (depth: number): string =>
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
async function measure(command: string[], { runs = 3, code = 0 } = {}) {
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

const atMost = (name: string, value: number, unit: string, limit: number) => {
  return { name, value, unit, target: `at most ${limit}`, met: value <= limit };
};

export default async function ({ executable }: { executable: string }) {
  const folder = scratch();
  const file = (name: string, text: string) => {
    Deno.writeTextFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const [small, large] = [file("small.tdn", chain(10_000)), file("large.tdn", chain(100_000))];
  const load = "import sys, yaml; yaml.load(open(sys.argv[1]), yaml.CSafeLoader)";
  const pyyaml = await measure([PYTHON, "-c", load, small]);
  const validated = await measure([executable, "validate", small]);
  const rows = [
    { name: "PyYAML with libyaml loads 10,000 operators", value: pyyaml.ms, unit: "ms" },
    { name: "validate 10,000 operators", value: validated.ms, unit: "ms" },
    atMost("validate, as a share of PyYAML's load", validated.ms / pyyaml.ms, "times", 0.5),
  ];
  const jobs = {
    convert: (path: string) => ["convert", path],
    layout: (path: string) => ["convert", path, "--layout"],
    svg: (path: string) => ["convert", path, "--format", "svg"],
    diff: (path: string) => ["diff", path, path],
  };
  for (const [job, argsFor] of Object.entries(jobs)) {
    const few = await measure([executable, ...argsFor(small)]);
    const many = await measure([executable, ...argsFor(large)], { runs: 1 });
    rows.push(
      { name: `${job}, a chain of 10,000`, value: few.ms, unit: "ms" },
      atMost(`${job}, time for a chain of 100,000`, many.ms / few.ms, "times", 12),
      atMost(`${job}, memory for a chain of 100,000`, many.mib / few.mib, "times", 12),
    );
  }
  const shapes = { "a fan-in of 5,000": fanIn(5000), "64 levels of 100": HEADER + nested(64) };
  for (const [shape, text] of Object.entries(shapes)) {
    const { ms } = await measure([executable, ...jobs.layout(file("shape.tdn", text))]);
    rows.push({ name: `layout, ${shape}`, value: ms, unit: "ms" });
  }
  const excesses = { "200,002 operators": chain(200_002), "65 levels": HEADER + nested(65) };
  for (const [excess, text] of Object.entries(excesses)) {
    const { ms } = await measure([executable, "convert", file("excess.tdn", text)], { code: 2 });
    rows.push(atMost(`refuse ${excess}`, ms, "ms", 2000));
  }
  return rows;
}
