/**
 * The journal of a transaction. It is written before anything else, so that a run that was killed
 * can be undone by the next, and it doubles as the lock that keeps two installers apart.
 */

import { basename, dirname, join } from "node:path";
import process from "node:process";
import { readTextIfPresent, statIfPresent } from "../base/files.ts";
import { statePath } from "../base/paths.ts";
import { fileDigest } from "./digests.ts";
import { failure } from "./failures.ts";
import { type Change, missingFolders, PRIVATE } from "./plan.ts";

/** An older journal is abandoned even if its process number is in use again. */
const LONGEST_RUN_MS = 5 * 60_000;

/** The line that follows the journal's JSON once every change is in place. */
const COMMITTED = "committed\n";

export interface Journal {
  version: 1;
  id: string;
  pid: number;
  /** True once only tidying is left. */
  committed: boolean;
  files: Pick<Change, "path" | "before" | "after">[];
  /** Folders that the transaction makes. */
  made: string[];
  /** Folders to remove afterwards, if it leaves them empty. */
  spare: string[];
}

const journalPath = () => statePath("install-journal.json");

/** Where a file's new content waits, or its old content is kept: beside it, on the same disk. */
export function sidePath({ id }: Journal, path: string, kind: "new" | "old"): string {
  return join(dirname(path), `.${basename(path)}.tdmcp-${id}.${kind}`);
}

/** Starts a transaction, unless another is under way. */
export function beginJournal(changes: Change[], spare: string[]): Journal {
  const path = journalPath();
  const written = changes.filter(({ after }) => after).map((change) => change.path);
  const ownFolders = missingFolders([path]);
  const journal: Journal = {
    version: 1,
    id: crypto.randomUUID().slice(0, 8),
    pid: Deno.pid,
    committed: false,
    files: changes.map(({ path, before, after }) => ({ path, before, after })),
    made: missingFolders([path, ...written]),
    spare,
  };
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeTextFileSync(path, `${JSON.stringify(journal)}\n`, {
      createNew: true,
      mode: PRIVATE,
    });
    return journal;
  } catch (cause) {
    if (cause instanceof Deno.errors.AlreadyExists && statIfPresent(path)) throw busy();
    tryToRemove(path);
    removeEmptyFolders(ownFolders);
    throw cause;
  }
}

/** Passes the point of no return. */
export function commitJournal(journal: Journal): void {
  Deno.writeTextFileSync(journalPath(), COMMITTED, { append: true });
  journal.committed = true;
}

/**
 * Ends a transaction, undoing it first unless it was committed. Gives the old files that could not
 * be removed: Windows lets a running executable be renamed, but not deleted.
 */
export function settle(journal: Journal): string[] {
  if (!journal.committed) journal.files.toReversed().forEach((file) => putBack(journal, file));
  const locked = journal.files
    .flatMap(({ path }) => [sidePath(journal, path, "new"), sidePath(journal, path, "old")])
    .filter((path) => !tryToRemove(path));
  tryToRemove(journalPath());
  removeEmptyFolders(journal.committed ? journal.spare : journal.made);
  return locked;
}

/** A file that someone else has changed since is left as they made it. */
function putBack(journal: Journal, { path, before, after }: Journal["files"][number]): void {
  const now = fileDigest(path);
  if (now === before || (now !== undefined && now !== after)) return;
  const old = sidePath(journal, path, "old");
  if (before === undefined) Deno.removeSync(path);
  else if (statIfPresent(old)) Deno.renameSync(old, path);
}

/** Whether a transaction has been started and not ended. */
export function wasInterrupted(): boolean {
  return statIfPresent(journalPath()) !== undefined;
}

/** Ends the transaction of a run that was killed, if there is one. */
export function recover(): void {
  const path = journalPath();
  const text = readTextIfPresent(path);
  if (text === undefined) return;
  // A journal that was cut short had not yet been acted on.
  if (!text.includes("\n")) return Deno.removeSync(path);
  const [record] = text.split("\n");
  const journal: Journal = { ...JSON.parse(record), committed: text.endsWith(COMMITTED) };
  const age = Date.now() - (statIfPresent(path)?.mtime?.getTime() ?? 0);
  if (age < LONGEST_RUN_MS && journal.pid !== Deno.pid && isRunning(journal.pid)) throw busy();
  settle(journal);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function busy(): Error {
  return failure("preflight", "busy", "Another tdmcp is installing or uninstalling.", {
    hint: "Try again when it has finished.",
  });
}

function removeEmptyFolders(folders: string[]): void {
  folders.toSorted((a, b) => b.length - a.length).forEach(tryToRemove);
}

/** Removes a file or an empty folder, and says whether it is gone. */
export function tryToRemove(path: string): boolean {
  try {
    Deno.removeSync(path);
    return true;
  } catch {
    return !statIfPresent(path);
  }
}
