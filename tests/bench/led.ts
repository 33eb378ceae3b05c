/** A wall of a million pixels: planned by the library, and built whole by the executable. */

import { join } from "node:path";
import { scratch } from "../support/tdmcp.ts";

const WALL = { width: 1000, height: 1000 };

/** In a process of its own, so that its memory is the plan's alone. */
const PLAN = `
  import { planWall } from "${import.meta.resolve("../../src/generators/show/library.ts")}";
  const start = performance.now();
  const plan = planWall(${JSON.stringify(WALL)});
  const milliseconds = performance.now() - start;
  console.log(JSON.stringify([milliseconds, Deno.memoryUsage().rss, plan.layout.x.length]));
`;

async function run(command: string, args: string[]) {
  const { success, stdout, stderr } = await new Deno.Command(command, { args }).output();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

const under = (name: string, value: number, unit: string, limit: number) => ({
  name,
  value,
  unit,
  target: `under ${limit} ${unit}`,
  met: value < limit,
});

export default async function ({ executable }: { executable: string }) {
  const [milliseconds, bytes] = JSON.parse(await run(Deno.execPath(), ["eval", PLAN]));
  const file = join(scratch(), "wall.tdn");
  const settings = Object.entries(WALL).flatMap((pair) => ["--set", pair.join("=")]);
  const start = performance.now();
  await run(executable, ["build", "led-wall", ...settings, "-o", file]);
  const whole = performance.now() - start;
  return [
    under("Plan a million pixels, cold", milliseconds, "ms", 1000),
    under("Resident memory of that process", bytes / 2 ** 20, "MiB", 300),
    under("`tdmcp build` of that wall, with its sheet and picture", whole, "ms", 1000),
    under("Its network file", Deno.statSync(file).size / 1e6, "MB", 64),
  ];
}
