/** Validating and healing large, awkward and faulty networks, as whole processes. */

import { join } from "node:path";
import { scratch } from "../support/tdmcp.ts";
import { atMost, chain, fanIn, HEADER, measure, nested, times } from "./_shapes.ts";

/** In turn: a title for a type, a slip in a name, a slip in a wire, and a wire across families. */
const faulty = (amount: number) =>
  `${HEADER}- {name: step0, type: noiseTOP}\n` + times(amount, (at) => {
    const fields = [
      `type: Level TOP, inputs: [step${at}]`,
      `type: levelTOP, inputs: [step${at}], parameters: {opactiy: 0.5}`,
      `type: levelTOP, inputs: [setp${at}]`,
      `type: nullCHOP, inputs: [step${at}]`,
    ][at % 4];
    return `- {name: step${at + 1}, ${fields}}\n`;
  }).join("");

const shaders = (amount: number) =>
  HEADER + times(amount, (at) => {
    const code = `out vec4 c; void main() { c = TDOutputSwizzle(vec4(sin(vUV * ${at}.0), 1)); }`;
    return `- {name: glsl${at}, type: glslTOP, parameters: {pixeldat: code${at}}}\n` +
      `- {name: code${at}, type: textDAT, dat_content: '${code}'}\n`;
  }).join("");

export default async function ({ executable }: { executable: string }) {
  const file = join(scratch(), "network.tdn");
  const run = (command: string, text: string, runs = 3) => {
    Deno.writeTextFileSync(file, text);
    return measure([executable, command, file], { runs });
  };
  const rows = [];
  const jobs = [
    { command: "validate", make: chain, amount: 10_000, what: "chained operators" },
    { command: "heal", make: chain, amount: 10_000, what: "chained operators" },
    { command: "heal", make: faulty, amount: 1000, what: "faults" },
    { command: "validate", make: shaders, amount: 50, what: "shaders" },
  ];
  for (const { command, make, amount, what } of jobs) {
    const few = await run(command, make(amount));
    const many = await run(command, make(10 * amount), 1);
    const name = (size: number) => `${command} ${size.toLocaleString("en")} ${what}`;
    rows.push(
      { name: name(amount), value: few.ms, unit: "ms" },
      { name: name(10 * amount), value: many.ms, unit: "ms" },
      atMost(`${command}, time for ten times the ${what}`, many.ms / few.ms, "times", 12),
      atMost(`${command}, memory for ten times the ${what}`, many.mib / few.mib, "times", 12),
    );
  }
  const shapes = { "a fan-in of 5,000": fanIn(5000), "64 levels of 100": HEADER + nested(64) };
  for (const [shape, text] of Object.entries(shapes)) {
    rows.push({ name: `validate ${shape}`, value: (await run("validate", text)).ms, unit: "ms" });
  }
  return rows;
}
