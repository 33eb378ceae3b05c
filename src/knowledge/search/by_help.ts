/** The ranker for the user's own help pages. */

import type { HelpIndex } from "../help/store.ts";
import type { Coverage, TextRanking } from "./by_text.ts";
import { credit, type Ranking } from "./ranking.ts";
import { best, TextIndex } from "./text_index.ts";

/** By how much help must cover more of a query than the built-in answer, to take each place. */
const LEADS = { first: 0.6, second: 0.2, third: 0.1 };
/** The share of a query that a section must hold to come third without such a lead. */
const NEARLY_ALL = 0.85;
/** The first place that help takes otherwise, which is past an answer of the usual length. */
const LAST = 5;

/** The weight that puts a ranker's first result just ahead of this place of the full-text ranker. */
const weightToBeat = (place: number) => 1.01 * credit(place) / credit(0);

/**
 * Help is long, and matches many queries by chance. So its best sections go near the top only if
 * they hold more of the query than the best built-in answer does.
 */
export async function byHelp(
  help: HelpIndex,
  { sought, coverage }: TextRanking,
  most: number,
): Promise<Ranking[]> {
  const index = await help.part("terms", (text) => new TextIndex(text));
  const found = index ? best(index.search(sought), most) : [];
  if (!index || found.length === 0) return [];
  const ids = found.map((document) => index.ids[document]);
  const place = placeFor(index.coverage(found[0], sought), coverage());
  // The sections that fill the top three from that place on are each a ranking of their own.
  const leaders = ids.slice(0, Math.max(0, 3 - place));
  return [
    ...leaders.map((id) => ({ ids: [id], weight: weightToBeat(place) })),
    { ids: ids.slice(leaders.length), weight: weightToBeat(LAST) },
  ];
}

function placeFor(help: number, { whole, phrase }: Coverage): number {
  if (help >= whole + LEADS.first) return 0;
  if (help >= whole + LEADS.second) return 1;
  return help >= (help >= NEARLY_ALL ? Math.min(whole, phrase) : whole) + LEADS.third ? 2 : LAST;
}
