/** SHA-256 without waiting, and in little memory: the executable is over 100 MB. */

import { createHash } from "node:crypto";
import { statIfPresent } from "../base/files.ts";

const LARGEST_READ = 1 << 20;

/** The executable is staged, swapped in and verified, but need be read only once for all that. */
const largeFiles = new Map<string, string>();

/** The digest of text or bytes, in hexadecimal. */
export function digestOf(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** The digest of a file, or undefined if there is no such file. */
export function fileDigest(path: string): string | undefined {
  const info = statIfPresent(path);
  if (!info?.isFile) return undefined;
  if (info.size < LARGEST_READ) return readDigest(path);
  const identity = JSON.stringify([info.dev, info.ino, info.size, info.mtime, info.birthtime]);
  if (!largeFiles.has(identity)) largeFiles.set(identity, readDigest(path));
  return largeFiles.get(identity);
}

function readDigest(path: string): string {
  const hash = createHash("sha256");
  for (const chunk of chunksOf(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** A file's bytes, a piece at a time. Each piece is overwritten by the next. */
export function* chunksOf(path: string): Generator<Uint8Array> {
  const file = Deno.openSync(path);
  try {
    const buffer = new Uint8Array(Math.min(file.statSync().size + 1, LARGEST_READ));
    for (let size = file.readSync(buffer); size !== null; size = file.readSync(buffer)) {
      yield buffer.subarray(0, size);
    }
  } finally {
    file.close();
  }
}
