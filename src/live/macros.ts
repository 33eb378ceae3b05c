/** Macros: batches kept as notes in the vault, where the user may write around them. */

import { join } from "node:path";
import { badInput, messageOf } from "../base/errors.ts";
import { readTextIfPresent, statIfPresent, writeAtomic } from "../base/files.ts";
import { didYouMean } from "../base/nearest.ts";
import { absolutePath, statePath } from "../base/paths.ts";
import { setting } from "../base/settings.ts";

const FORMAT_VERSION = 1;
const CALLS_BLOCK = /^```json tdmcp-macro\r?\n([^]*?)\r?\n```\r?$/m;

function macroFolder(): string {
  const vault = setting("TDMCP_VAULT_PATH");
  return join(vault ? absolutePath(vault) : statePath("vault"), "Macros");
}

/** Where a macro's note is. It refuses a name that is not fit for a file. */
export function macroFile(name: string): string {
  if (/^[\p{L}\p{N}][\p{L}\p{N} _-]{0,79}$/u.test(name)) return join(macroFolder(), `${name}.md`);
  throw badInput("bad-arguments", `"${name}" cannot name a macro.`, {
    hint: "Use letters, digits, spaces, - and _.",
  });
}

export function macroNames(): string[] {
  const entries = statIfPresent(macroFolder()) ? [...Deno.readDirSync(macroFolder())] : [];
  return entries.flatMap(({ name }) => name.match(/^(.+)\.md$/)?.[1] ?? []).sort();
}

/** Stores the calls, and keeps all else that the note holds. Returns the note's path. */
export function saveMacro(name: string, calls: unknown[]): string {
  const file = macroFile(name);
  const data = JSON.stringify({ version: FORMAT_VERSION, calls }, null, 2);
  const block = `\`\`\`json tdmcp-macro\n${data}\n\`\`\``;
  const note = readTextIfPresent(file) ?? `---\ntags: [macro]\n---\n\n# ${name}\n`;
  writeAtomic(
    file,
    CALLS_BLOCK.test(note) ? note.replace(CALLS_BLOCK, () => block) : `${note}\n${block}\n`,
  );
  return file;
}

/** The calls of a macro, which are yet to be checked. */
export function readMacro(name: string): unknown {
  const file = macroFile(name);
  const note = readTextIfPresent(file);
  if (note === undefined) {
    throw badInput("unknown-macro", `There is no macro "${name}".`, {
      hint: didYouMean(name, macroNames()) || 'Record one with "record".',
    });
  }
  try {
    const block = CALLS_BLOCK.exec(note);
    if (!block) throw new Error('it has no "json tdmcp-macro" block');
    const { version, calls } = JSON.parse(block[1]);
    if (version > FORMAT_VERSION) throw new Error("a newer tdmcp wrote it");
    return calls;
  } catch (cause) {
    throw badInput("bad-macro", `Cannot use ${file}: ${messageOf(cause)}.`, { cause });
  }
}
