/** The bridge's files under `TDMCP_HOME`, and the line that loads them into TD. */

import { join } from "node:path";
import { readTextIfPresent, writeTogether } from "../base/files.ts";
import { statePath } from "../base/paths.ts";

export const WHERE_TO_PASTE = "TouchDesigner's Textport (Dialogs > Textport and DATs, or Alt+T)";

export function bridgeFolder(): string {
  return statePath("bridge");
}

/** The text of each file that belongs in {@link bridgeFolder}, by its name. */
export async function bridgeFiles(): Promise<Record<string, string>> {
  const { SOURCES } = await import("./sources.generated.ts");
  return Object.fromEntries(Object.entries(SOURCES).map(([name, text]) => [`${name}.py`, text]));
}

/** Writes what differs, and removes modules of another version, which would be loaded too. */
export async function stageBridge(): Promise<{ folder: string; line: string }> {
  const [folder, files] = [bridgeFolder(), await bridgeFiles()];
  Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const wanted = Object.entries(files)
    .map(([name, data]) => ({ path: join(folder, name), data, durable: false }));
  writeTogether(wanted.filter(({ path, data }) => readTextIfPresent(path) !== data));
  for (const { name } of Deno.readDirSync(folder)) {
    if (name.endsWith(".py") && !Object.hasOwn(files, name)) Deno.removeSync(join(folder, name));
  }
  return { folder, line: pasteLine() };
}

/** The one line that the user pastes. It is ASCII, whatever the folder is called. */
export function pasteLine(folder = bridgeFolder()): string {
  const forward = Deno.build.os === "windows" ? folder.replaceAll("\\", "/") : folder;
  const [script, home] = [`${forward}/bootstrap.py`, forward].map(asciiLiteral);
  return `exec(open(${script}, encoding='utf-8').read(), {'folder': ${home}})`;
}

/** Text as a Python literal in ASCII, which survives any locale's default encoding. */
export function asciiLiteral(text: string): string {
  const escaped = text.replace(/[\\']|[^ -~]/gu, (character) => {
    if (character === "\n") return "\\n";
    if (character === "\\" || character === "'") return `\\${character}`;
    const code = character.codePointAt(0)!.toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
  return `'${escaped}'`;
}
