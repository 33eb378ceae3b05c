/** The file that a reading tool saves to, if it is asked to. */

import { extname, join } from "node:path";
import { badInput } from "../../base/errors.ts";
import { statIfPresent } from "../../base/files.ts";
import type { Context } from "../context.ts";
import type { Effect } from "../tool.ts";

export function savingEffect({ output }: { output?: string }): Effect {
  return output === undefined ? "read" : "additive";
}

/** `output` is a new file, or a folder, in which the file is `stem` with the next free number. */
export function newFile(output: string, stem: string, endings: string[], context: Context): string {
  const path = context.file(output);
  const existing = statIfPresent(path);
  if (existing?.isDirectory || (!existing && extname(path) === "")) {
    for (let number = 1;; number++) {
      const file = join(path, `${stem}_${number}${endings[0]}`);
      if (!statIfPresent(file)) return file;
    }
  }
  if (existing) {
    const hint = "Choose another name, or give a folder.";
    throw badInput("file-exists", `${path} already exists.`, { hint });
  }
  if (endings.includes(extname(path).toLowerCase())) return path;
  throw badInput("bad-arguments", `${output} is no folder, nor a ${endings.join(" or ")} file.`);
}
