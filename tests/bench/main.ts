/**
 * The benchmark. `deno task bench [AREA…]` measures `dist/tdmcp`, compiling it first unless
 * `TDMCP_TEST_BINARY` names an executable, and prints one Markdown table for each area.
 */

import { compile, NO_RUNTIME } from "../../.ci/tasks/_compile.ts";
import { fail, fromRoot } from "../../.ci/tasks/_project.ts";
import { ensurePython } from "../support/python.ts";

const given = Deno.env.get("TDMCP_TEST_BINARY");
if (!given && !await compile(fromRoot("dist"))) fail(NO_RUNTIME);
const executable = given ?? fromRoot("dist", Deno.build.os === "windows" ? "tdmcp.exe" : "tdmcp");
Deno.env.set("TDMCP_TEST_BINARY", executable);
await ensurePython();

const all = [...Deno.readDirSync(fromRoot("tests/bench"))].map(({ name }) => name)
  .filter((name) => /^[a-z]\w*\.ts$/.test(name) && name !== "main.ts")
  .map((name) => name.slice(0, -3)).sort();

for (const area of Deno.args.length > 0 ? Deno.args : all) {
  const rows = await (await import(`./${area}.ts`)).default({ executable });
  console.log(`\n## ${area}\n\n| Measure | Result | Target |\n| --- | --- | --- |`);
  for (const { name, value, unit, target = "", met } of rows) {
    const figure = value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
    console.log(`| ${name} | ${figure} ${unit} | ${target}${met === false ? " (MISSED)" : ""} |`);
  }
}
Deno.exit(0);
