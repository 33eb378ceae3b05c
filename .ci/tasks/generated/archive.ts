/**
 * The catalog, compressed: inflating it is quicker than parsing it as a 3 MB string in a script.
 * This runs first, as other generators read the catalog.
 */

import { Buffer } from "node:buffer";
import { gzipSync } from "fflate";
import { readBytes } from "../../../src/base/files.ts";
import { fromRoot } from "../_project.ts";
import type { GeneratedFiles } from "../generate.ts";

export default function (): GeneratedFiles {
  const packed = gzipSync(readBytes(fromRoot("kb/facts/operators.jsonl")), { level: 9, mtime: 0 });
  return { "kb/index/catalog.generated.txt": Buffer.from(packed).toString("base64") };
}
