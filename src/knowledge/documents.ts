/** The documents behind search, for a ranker that keeps an index of its own. */

import asksText from "../../kb/index/asks.generated.txt" with { type: "text" };
import { helpEntries } from "./help/store.ts";
import { ENTRIES } from "./search/entries.ts";
import type { Hit, Kind } from "./search/ranking.ts";
import { Table } from "./search/table.ts";

export interface SearchDocument extends Hit {
  kind: Kind;
  /** Nicknames, and the phrases that it is asked for by. */
  phrases: string[];
}

/** Every built-in document and, if asked for, every section of the user's help. */
export async function documentsToEmbed({ help = false } = {}): Promise<SearchDocument[]> {
  const asks = new Table<string[]>(asksText);
  const sections = help ? await helpEntries() : undefined;
  return [
    ...asks.keys().map((id) => ({ id, ...ENTRIES.get(id)!, phrases: asks.get(id)! })),
    ...(sections?.keys() ?? []).map((id) => (
      { id, ...sections!.get(id)!, kind: "help" as const, phrases: [] }
    )),
  ];
}
