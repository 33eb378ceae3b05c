/** SHA-256 without waiting, and in little memory: the executable is over 100 MB. */

import { createHash } from "node:crypto";
import { chunksOf, statIfPresent } from "../base/files.ts";

const LARGE_FILE = 1 << 20;

/** The executable is staged, swapped in and verified, but need be hashed only once for all that. */
const largeFiles = new Map<string, string>();

/** The digest of text or bytes, in hexadecimal. */
export function digestOf(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** The digest of a file, or undefined if there is no such file. */
export function fileDigest(path: string): string | undefined {
  return remembered(path, () => readDigest(path));
}

/** {@link fileDigest} for a file that may well equal `original`: comparing is faster than hashing. */
export function digestOfCopy(path: string, original: string): string | undefined {
  return remembered(
    path,
    () => sameBytes(path, original) && fileDigest(original) || readDigest(path),
  );
}

function remembered(path: string, find: () => string): string | undefined {
  const info = statIfPresent(path);
  if (!info?.isFile) return undefined;
  if (info.size < LARGE_FILE) return readDigest(path);
  const identity = JSON.stringify([info.dev, info.ino, info.size, info.mtime, info.birthtime]);
  if (!largeFiles.has(identity)) largeFiles.set(identity, find());
  return largeFiles.get(identity);
}

function readDigest(path: string): string {
  const hash = createHash("sha256");
  for (const chunk of chunksOf(path)) hash.update(chunk);
  return hash.digest("hex");
}

function sameBytes(path: string, other: string): boolean {
  const theirs = chunksOf(other);
  try {
    for (const chunk of chunksOf(path)) {
      const next = theirs.next();
      if (next.done || !sameChunk(chunk, next.value)) return false;
    }
    return theirs.next().done === true;
  } finally {
    theirs.return(undefined);
  }
}

/** Compares four bytes at a time. A chunk starts where its buffer does. */
function sameChunk(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  const words = a.length >> 2;
  const [ours, theirs] = [new Int32Array(a.buffer, 0, words), new Int32Array(b.buffer, 0, words)];
  for (let at = 0; at < words; at++) if (ours[at] !== theirs[at]) return false;
  return a.subarray(words * 4).every((byte, at) => byte === b[words * 4 + at]);
}
