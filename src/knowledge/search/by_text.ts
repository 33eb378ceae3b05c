/** The ranker for plain descriptions: whole documents and their best phrases, with synonyms. */

import phrasesText from "../../../kb/index/phrases.generated.txt" with { type: "text" };
import synonymsText from "../../../kb/index/synonyms.generated.txt" with { type: "text" };
import termsText from "../../../kb/index/terms.generated.txt" with { type: "text" };
import { slips } from "../../base/nearest.ts";
import { PhraseIndex } from "./phrase_index.ts";
import type { Query } from "./query.ts";
import { Table } from "./table.ts";
import { isStopWord, type Sought, stem } from "./terms.ts";
import { TextIndex } from "./text_index.ts";

/** What a document is, as far as that makes it a likelier answer. */
export type Standing = "daily" | "operator" | "common" | "class" | "glsl" | "guide";

export const TUNING = {
  phrase: 0.6,
  synonym: 0.6,
  operator: 0.85,
  common: 0.85,
  class: 0.75,
  python: 1.4,
  glsl: 0.7,
  guide: 0.6,
};

const documents = new TextIndex(termsText);
const phrases = new PhraseIndex(phrasesText);
/** The header holds each document's standing. */
const synonyms = new Table<string[], Standing[]>(synonymsText);

export interface TextRanking {
  ids: string[];
  sought: Sought[];
  /** The share of the query that the best document holds. */
  coverage: number;
  /** The member of a class that the query is most like. */
  memberOf(id: string): string | undefined;
}

/** Whether the knowledge base uses a word in its prose. */
export function isOrdinary(word: string): boolean {
  const term = stem(word);
  return isStopWord(word) || phrases.has(term) || synonyms.has(term);
}

export function byText(query: Query): TextRanking {
  const sought = soughtIn(query);
  const whole = documents.search(sought);
  const best = phrases.search(sought, (each) => documents.rarity(each));
  const priors = priorsFor(query);
  const ranked = whole.map(([document, score]) => {
    const blend = (1 - TUNING.phrase) * score + TUNING.phrase * (best.get(document)?.score ?? 0);
    return { document, score: blend * priors[synonyms.header[document]] };
  }).sort((a, b) => b.score - a.score);
  return {
    ids: ranked.map(({ document }) => documents.ids[document]),
    sought,
    coverage: ranked.length > 0 ? documents.coverage(ranked[0].document, sought) : 0,
    memberOf(id) {
      const match = best.get(documents.ids.indexOf(id));
      return match && phrases.memberOf(match.phrase);
    },
  };
}

function priorsFor({ wantsPython, wantsGuide, words }: Query): Record<Standing, number> {
  const python = wantsPython ? TUNING.python : 1;
  return {
    daily: 1,
    operator: TUNING.operator,
    common: TUNING.common * python,
    class: TUNING.class * python,
    glsl: words.includes("glsl") || words.includes("shader") ? 0.9 : TUNING.glsl,
    guide: wantsGuide ? 1.1 : TUNING.guide,
  };
}

function soughtIn({ words }: Query): Sought[] {
  const terms = new Set<string>();
  for (const [at, word] of words.entries()) {
    if (!isStopWord(word)) terms.add(corrected(word));
    // "Frame rate" is also written as one word.
    const joined = stem(word + (words[at + 1] ?? ""));
    if (word.length > 2 && words[at + 1]?.length > 1 && isKnown(joined)) terms.add(joined);
  }
  return Array.from(terms, (term) => {
    const others = (synonyms.get(term) ?? []).map((other) => [other, TUNING.synonym] as const);
    return { term, forms: [[term, 1], ...others] };
  });
}

function isKnown(term: string): boolean {
  return documents.table.has(term) || synonyms.has(term);
}

/** A word's term or, for an unknown word that is long enough to tell, a known one a slip away. */
function corrected(word: string): string {
  const term = stem(word);
  if (term.length < 5 || isKnown(term)) return term;
  const isSlip = (known: string) =>
    Math.abs(known.length - term.length) <= 1 && slips(term, known) === 1 && phrases.has(known);
  return documents.table.keys(term.slice(0, 2)).find(isSlip) ?? term;
}
