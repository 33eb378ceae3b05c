/** The WebAssembly that runs the embedding and reranking models. */

import { Buffer } from "node:buffer";
import asc from "assemblyscript/asc";
import { readText } from "../../../src/base/files.ts";
import { fromRoot } from "../_project.ts";
import type { GeneratedFiles } from "../generate.ts";

export default async function (): Promise<GeneratedFiles> {
  const source = readText(fromRoot("src/llm/encoder/kernels.as"));
  const options = { optimizeLevel: 3, runtime: "stub", enable: ["simd"], noAssert: true };
  const { binary, stderr } = await asc.compileString(source, options);
  if (!binary) throw new Error(stderr.toString());
  return { "src/llm/encoder/kernels.generated.txt": Buffer.from(binary).toString("base64") };
}
