/** Reading, writing, laying out and comparing large and awkward networks, as whole processes. */

import { join } from "node:path";
import { PYTHON } from "../support/python.ts";
import { scratch } from "../support/tdmcp.ts";
import { atMost, chain, fanIn, HEADER, measure, nested } from "./_shapes.ts";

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
