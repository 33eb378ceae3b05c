/** Carries out a plan, whole or not at all. */

import { dirname } from "node:path";
import { messageOf, TdmcpError } from "../base/errors.ts";
import { statIfPresent } from "../base/files.ts";
import { chunksOf, fileDigest } from "./digests.ts";
import { failure } from "./failures.ts";
import { beginJournal, commitJournal, type Journal, settle, sidePath } from "./journal.ts";
import { ancestors } from "./places.ts";
import type { Change, Plan } from "./plan.ts";

/** Stages every new file, then swaps them all in. Gives the old files that are still locked. */
export function carryOut({ changes, previous }: Plan): string[] {
  if (changes.length === 0) return [];
  const emptied = changes.filter(({ after }) => !after).flatMap(({ path }) => ancestors(path));
  let journal: Journal | undefined;
  try {
    journal = beginJournal(changes, previous.folders.filter((folder) => emptied.includes(folder)));
    for (const change of changes) stage(journal, change);
    for (const change of changes) swap(journal, change);
    commitJournal(journal);
  } catch (cause) {
    if (journal) settle(journal);
    if (cause instanceof TdmcpError) throw cause;
    throw failure("install", "write-failed", `Cannot write: ${messageOf(cause)}`, {
      hint: "Nothing was changed.",
      cause,
    });
  }
  return settle(journal);
}

function stage(journal: Journal, { path, content, after, mode }: Change): void {
  if (!content) return;
  const draft = sidePath(journal, path, "new");
  Deno.mkdirSync(dirname(path), { recursive: true });
  // Copying the bytes, not the file, leaves behind the mark that a browser puts on a download.
  const chunks = content instanceof Uint8Array ? [content] : chunksOf(content.copyOf);
  writeDraft(draft, chunks, mode ?? statIfPresent(path)?.mode ?? undefined);
  if (fileDigest(draft) !== after) {
    throw failure("acquire", "bad-copy", `The copy of ${path} came out different.`, {
      hint: "Nothing was changed. Check the disk, and try again.",
    });
  }
}

function writeDraft(path: string, chunks: Iterable<Uint8Array>, mode: number | undefined): void {
  const file = Deno.openSync(path, { write: true, createNew: true, mode });
  try {
    for (const chunk of chunks) {
      for (let done = 0; done < chunk.length;) done += file.writeSync(chunk.subarray(done));
    }
    file.syncSync();
  } finally {
    file.close();
  }
  // The umask may have taken permissions away.
  if (mode !== undefined && Deno.build.os !== "windows") Deno.chmodSync(path, mode);
}

function swap(journal: Journal, { path, content, before }: Change): void {
  const old = sidePath(journal, path, "old");
  if (fileDigest(path) !== before) {
    throw failure("install", "changed-meanwhile", `Another program has just changed ${path}.`, {
      hint: "Nothing was changed. Run the command again.",
    });
  }
  if (before !== undefined) {
    // A client may read its config at any moment, so that must never be missing. A running
    // executable cannot be replaced on Windows, but it can be moved aside.
    if (content instanceof Uint8Array) Deno.copyFileSync(path, old);
    else Deno.renameSync(path, old);
  }
  if (content) Deno.renameSync(sidePath(journal, path, "new"), path);
}
