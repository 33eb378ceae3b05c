/**
 * Edits of TOML. A server is usually a table of its own, which is added or cut out as whole lines.
 * The patcher serves for the other spellings, such as an inline table, but may move comments.
 */

import { parse, patch, stringify } from "@decimalturn/toml-patch";
import { messageOf } from "../../base/errors.ts";
import { lineEndOf } from "../../base/text.ts";
import { type Format, isTable, splice, valueAt, withValue } from "./data.ts";

export const toml: Format = {
  parse: parseToml,
  *edits(text, keys, value) {
    yield editTable(text, keys, value);
    yield patch(text, withValue(parse(text), keys, value));
  },
};

/** The parser's own message quotes the line, which may hold a key. */
function parseToml(text: string): unknown {
  try {
    return parse(text);
  } catch (cause) {
    const [heading, _quotedLine, _pointer, explanation = ""] = messageOf(cause).split("\n");
    const line = heading.match(/\((\d+),/)?.[1];
    const [problem] = explanation.split(/, found|:| "\w/);
    throw new Error(line ? `${problem.trim().toLowerCase()} on line ${line}` : "it is not TOML");
  }
}

function editTable(text: string, keys: string[], value: unknown): string {
  const lineEnd = lineEndOf(text);
  const table = isTable(value) ? writeTable(keys, value).replaceAll("\n", lineEnd) : "";
  const [first, ...others] = tablesUnder(text, keys);
  if (!first) {
    const gap = text === "" ? "" : text.endsWith("\n") ? lineEnd : lineEnd + lineEnd;
    return text + gap + table + (/(^|\n)$/.test(text) ? lineEnd : "");
  }
  const rest = others.reduceRight(cut, text);
  return table ? splice(rest, first.start, first.end, table) : cut(rest, first);
}

function writeTable(keys: string[], value: object): string {
  const name = keys.map((key) => /^[\w-]+$/.test(key) ? key : JSON.stringify(key)).join(".");
  return `[${name}]\n${stringify(value, { inlineTableStart: 0, trailingNewline: 0 })}`;
}

interface Span {
  start: number;
  end: number;
}

/** Each table at or under `keys`, from its header to its last value. */
function tablesUnder(text: string, keys: string[]): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const { 0: line, index } of text.matchAll(/^[ \t]*[^#\s].*/gm)) {
    const header = parseHeader(line);
    if (header) {
      open = valueAt(header, keys) ? { start: index, end: index } : undefined;
      if (open) spans.push(open);
    }
    if (open) open.end = index + line.length;
  }
  return spans;
}

function parseHeader(line: string): unknown {
  try {
    return line.trimStart().startsWith("[") ? parse(line) : undefined;
  } catch {
    // A line of a long array or string.
    return undefined;
  }
}

/** Cuts a table out, with its line end and the blank line that set it apart. */
function cut(text: string, { start, end }: Span): string {
  const before = text.slice(0, start).replace(/(?<=\n)\r?\n$/, "");
  if (end === text.length) return before.replace(/\r?\n$/, "");
  return before + text.slice(end).replace(/^\r?\n/, "");
}
