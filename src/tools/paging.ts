/** Keeps any answer to a model within a size that clients pass on whole. */

import { keep } from "../base/handles.ts";

/** Leaves room under 20,000 characters for the footer and for JSON's escapes. */
const PAGE_SIZE = 16_000;

/** `text` if it fits, or else its first page and the way to the rest. */
export async function firstPage(text: string): Promise<string> {
  return text.length <= PAGE_SIZE ? text : pageAt(text, await keep("answer", text), 0);
}

/** The page of `text` that starts at `offset`. It ends with a line where it can. */
export function pageAt(text: string, handle: string, offset: number): string {
  if (text.length - offset <= PAGE_SIZE) return text.slice(offset);
  const limit = offset + PAGE_SIZE - 200;
  const lineEnd = text.lastIndexOf("\n", limit) + 1;
  const end = lineEnd > offset + PAGE_SIZE / 2 ? lineEnd : limit;
  const next = JSON.stringify({ handle, offset: end });
  return `${text.slice(offset, end)}\n[${text.length - end} more characters: read_more ${next}]`;
}
