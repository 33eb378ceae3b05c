/** Reading the user's help: a page's sections, and one of them in full. */

import { Table } from "../search/table.ts";
import { squash } from "../search/terms.ts";
import { helpEntries, type HelpEntry, helpEntry, helpIndex } from "./store.ts";

/** A section's text, with the page and section that it is cited as. */
export interface HelpText {
  id: string;
  title: string;
  url?: string;
  text: string;
}

/** Where the help says more about something. */
export interface Citation {
  title: string;
  url?: string;
  summary: string;
  /** Ids for `get_guide`. */
  sections: string[];
}

/** The sections of a page, in order. Its name may be in any case, with or without spaces. */
export async function sectionsOf(page: string): Promise<HelpEntry[]> {
  const pages = await helpIndex()?.part("pages", (text) => new Table<string[]>(text));
  const ids = pages?.get(squash(page)) ?? [];
  const entries = ids.length > 0 ? await helpEntries() : undefined;
  return ids.flatMap((id) => helpEntry(entries, id) ?? []);
}

/** A page's first section, and the ids of them all. */
export async function citePage(page: string): Promise<Citation | undefined> {
  const sections = await sectionsOf(page);
  if (sections.length === 0) return undefined;
  const [{ title, url, summary }] = sections;
  return { title, url, summary, sections: sections.map(({ id }) => id) };
}

/** One section, given as `Page#anchor`, or every section of a page. */
export async function readHelp(id: string): Promise<HelpText[]> {
  const [page, ...rest] = id.split("#");
  const anchor = rest.join("#");
  const sections = await sectionsOf(page);
  const anchorOf = (section: HelpEntry) => section.id.slice(section.id.indexOf("#") + 1);
  const exact = sections.filter((section) => !anchor || anchorOf(section) === anchor);
  const wanted = exact.length > 0
    ? exact
    : sections.filter((section) => squash(anchorOf(section)) === squash(anchor));
  // The texts are most of the index, so they are not kept in memory.
  const texts = wanted.length > 0 ? await helpIndex()?.read(textPartOf(wanted[0].id)) : undefined;
  if (!texts) return [];
  const table = new Table<string>(texts);
  return wanted.map(({ id, title, url }) => ({ id, title, url, text: table.get(id) ?? "" }));
}

/** The texts are stored in this many parts, so that reading a page reads only one of them. */
export const TEXT_PARTS = 32;

export function textPartOf(id: string): string {
  const sum = [...id.split("#")[0]].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return `texts-${sum % TEXT_PARTS}`;
}
