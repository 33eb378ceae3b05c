/** Reading with clear errors, and writing that never leaves half a file. */

import { basename, dirname, join } from "node:path";
import { badInput, messageOf, TdmcpError } from "./errors.ts";

/** What is at `path`, following links, or undefined if nothing is. */
export function statIfPresent(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** Reads a file that the user named. One over `limit` bytes is refused unread. */
export function readBytes(path: string, { limit = 64e6 } = {}): Uint8Array {
  const info = statIfPresent(path);
  if (!info) throw badInput("file-not-found", `There is no file ${path}.`);
  if (info.isDirectory) throw badInput("unreadable-file", `${path} is a folder, not a file.`);
  if (info.size > limit) {
    throw badInput("limit", `${path} is over the limit of ${limit / 1e6} MB for such a file.`);
  }
  try {
    return Deno.readFileSync(path);
  } catch (cause) {
    throw badInput("unreadable-file", `Cannot read ${path}: ${messageOf(cause)}`, { cause });
  }
}

/** Decodes UTF-8, dropping a byte order mark. `label` names the bytes in the error. */
export function decodeText(bytes: Uint8Array, label: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw badInput("not-text", `${label} is not UTF-8 text.`, { hint: "Save it as UTF-8.", cause });
  }
}

/** Reads a UTF-8 file that the user named. */
export function readText(path: string, options: { limit?: number } = {}): string {
  return decodeText(readBytes(path, options), path);
}

/** Reads a UTF-8 file that need not exist. */
export function readTextIfPresent(path: string): string | undefined {
  return statIfPresent(path) && readText(path);
}

export interface WriteOptions {
  /** Permissions, such as 0o600 for a secret. An existing file keeps its own by default. */
  mode?: number;
  /** False for a cache, which need not wait for the disk to survive a power cut. */
  durable?: boolean;
}

/**
 * Writes a file whole or not at all, making its folder if need be. A symbolic link is followed,
 * so it stays a link.
 */
export function writeAtomic(
  path: string,
  data: string | Uint8Array,
  { mode, durable = true }: WriteOptions = {},
): void {
  const existing = statIfPresent(path);
  const target = existing ? Deno.realPathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target)}.${crypto.randomUUID()}.tmp`);
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  try {
    if (existing && !existing.isFile) throw new Error("it is not a regular file");
    Deno.mkdirSync(dirname(target), { recursive: true });
    Deno.writeFileSync(draft, bytes, {
      createNew: true,
      mode: mode ?? existing?.mode ?? undefined,
    });
    if (durable) flush(draft);
    Deno.renameSync(draft, target);
  } catch (cause) {
    if (statIfPresent(draft)) Deno.removeSync(draft);
    throw new TdmcpError("write-failed", `Cannot write ${path}: ${messageOf(cause)}`, {
      hint: "Nothing was changed there.",
      cause,
    });
  }
}

function flush(path: string): void {
  const file = Deno.openSync(path, { write: true });
  try {
    file.syncSync();
  } finally {
    file.close();
  }
}
