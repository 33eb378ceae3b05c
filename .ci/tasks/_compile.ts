/** Bundles tdmcp and puts the bundle inside a Deno runtime. */

import { join } from "node:path";
import { fail, succeeds } from "./_project.ts";

export const NO_RUNTIME = "deno compile failed. It downloads a runtime; where that is out of " +
  "reach, set TDMCP_COMPILE_WITH to a deno that can serve as its own, such as 1.41.0.";

/** Globals that the bundle expects and that a runtime as old as Deno 1.41 lacks. */
const OLD_RUNTIME_ENTRY = `import { Buffer } from "node:buffer";
import process from "node:process";
globalThis.Buffer ??= Buffer;
globalThis.process ??= process;
// glslang sees this runtime's window, and then wants a page or a worker around it.
globalThis.importScripts ??= () => {};
Object.defineProperty(globalThis, "location", { value: new URL("file:///") });
await import("./main.js");
`;

/**
 * Writes the bundle to `folder/js`, split so that a command loads only its own code, and the
 * executable to `folder/tdmcp`. False if only the bundle could be made.
 */
export async function compile(folder: string, flags: string[] = []): Promise<boolean> {
  const bundle = join(folder, "js");
  await Deno.remove(bundle, { recursive: true }).catch(() => {});
  const bundling = ["bundle", "-q", "--minify", "--code-splitting", "--outdir", bundle, "main.ts"];
  if (!await succeeds(Deno.execPath(), bundling)) fail("Bundling failed.");

  const otherDeno = Deno.env.get("TDMCP_COMPILE_WITH");
  if (otherDeno) Deno.writeTextFileSync(join(bundle, "entry.js"), OLD_RUNTIME_ENTRY);
  return await succeeds(otherDeno ?? Deno.execPath(), [
    ...["compile", "-q", "-A", "--no-config", "--no-check", "--no-lock", ...flags],
    // The largest network needs more heap than older runtimes allow, and they hide `FsFile.sync`.
    ...otherDeno ? ["--unstable-fs", "--v8-flags=--max-old-space-size=4096"] : [],
    ...["-o", join(folder, "tdmcp"), join(bundle, otherDeno ? "entry.js" : "main.js")],
  ], { env: otherDeno ? { DENORT_BIN: otherDeno } : {} });
}
