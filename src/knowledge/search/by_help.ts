/** The ranker for the user's own help pages. */

import type { HelpIndex } from "../help/store.ts";
import type { TextRanking } from "./by_text.ts";
import { credit, type Ranking } from "./ranking.ts";
import { best, TextIndex } from "./text_index.ts";

export const HELP = { margin: 0.05, sure: 0.3 };
const LEADERS = 2;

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
  const lead = index.coverage(found[0], sought) - coverage();
  const all = { ids, weight: weightToBeat(5) };
  if (lead < HELP.margin) return [all];
  const weight = weightToBeat(lead < HELP.sure ? 1 : 0) - all.weight;
  return [all, { ids: ids.slice(0, LEADERS), weight }];
}
