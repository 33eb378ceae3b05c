/** Spells arguments as the command line that gives them, for help and the reference. */

import type { Command } from "./command.ts";
import { dashed, flagsOf, kindOf } from "./flags.ts";

/** Quotes a word for a POSIX shell, if it needs it. */
function quote(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function asWord(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The words for one argument's value: one for each item of a list or pair of a mapping. */
function wordsFor(value: unknown): string[] {
  if (Array.isArray(value)) return value.some(Array.isArray) ? [asWord(value)] : value.map(asWord);
  if (typeof value !== "object" || value === null) return [asWord(value)];
  return Object.entries(value).map(([key, item]) => `${key}=${asWord(item)}`);
}

/** `tdmcp build feedback --set decay=0.9`. */
export function commandLine(command: Command, example: Record<string, unknown>): string {
  const positionals = command.positionals ?? [];
  const gap = positionals.findIndex((name) => !(name in example));
  const leading = gap < 0 ? positionals : positionals.slice(0, gap);
  const words = leading.flatMap((name) => wordsFor(example[name]));
  for (const [name, value] of Object.entries(example)) {
    if (leading.includes(name)) continue;
    const [flag] = [...flagsOf(command)].findLast(([, argument]) => argument === name)!;
    if (kindOf(command, name) === "boolean") words.push(dashed(value ? flag : `no-${flag}`));
    else words.push(...wordsFor(value).flatMap((word) => [dashed(flag), word]));
  }
  return ["tdmcp", command.name, ...words.map(quote)].join(" ");
}

/** `tdmcp call search_docs '{"query":"blur"}'`. */
export function callLine(tool: string, example: Record<string, unknown>): string {
  const json = JSON.stringify(example);
  return json === "{}" ? `tdmcp call ${tool}` : `tdmcp call ${tool} ${quote(json)}`;
}

/** `tdmcp validate FILES… [flags]`. */
export function synopsis(command: Command): string {
  const positionals = (command.positionals ?? []).map((name) => {
    const many = ["array", "record"].includes(kindOf(command, name));
    const word = name.toUpperCase() + (many ? "…" : "");
    return command.input.shape[name].safeParse(undefined).success ? `[${word}]` : word;
  });
  return ["tdmcp", command.name, ...positionals, "[flags]"].join(" ");
}
