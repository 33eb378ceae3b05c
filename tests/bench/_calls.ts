/** A script that calls a tool through mod.ts, and writes how long its last call took. */

import { call } from "../../mod.ts";

const [file] = Deno.args;
const { tool, calls } = JSON.parse(Deno.readTextFileSync(file));
let ms;
for (const args of calls) {
  const start = performance.now();
  await call(tool, args);
  ms = performance.now() - start;
}
Deno.writeTextFileSync(file, String(ms));
