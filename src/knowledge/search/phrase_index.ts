/**
 * Finds the one phrase of each document that is most like the query. Words that stand together in
 * a phrase say more than the same words scattered over a document.
 */

import { append, fromSteps, Table, toSteps, writeTable } from "./table.ts";
import type { Sought } from "./terms.ts";

export interface Phrase {
  /** Its document's place in the text index. */
  document: number;
  /** The Python member that it describes, if any. */
  member?: string;
  terms: string[];
}

interface Header {
  documentSteps: number[];
  /** The summed rarity of each phrase's terms. */
  masses: number[];
  /** Each member's first phrase, and its name; an empty name ends the member before. */
  members: [phrase: number, name: string][];
}

export interface PhraseMatch {
  score: number;
  phrase: number;
}

/** How far a phrase's unmatched words count against it. */
export const PHRASE = { slack: 0.5 };

/** Phrases must come in the order of their documents. */
export function writePhrases(phrases: Phrase[], rarityOf: (term: string) => number): string {
  const postings = new Map<string, number[]>();
  const header: Header = {
    documentSteps: toSteps(phrases.map(({ document }) => document)),
    masses: [],
    members: [],
  };
  for (const [number, { terms, member }] of phrases.entries()) {
    for (const term of terms) append(postings, term, number);
    const mass = [...new Set(terms)].reduce((sum, term) => sum + rarityOf(term), 0);
    header.masses.push(Math.round(mass));
    if (member !== phrases[number - 1]?.member) header.members.push([number, member ?? ""]);
  }
  return writeTable(Array.from(postings, ([term, list]) => [term, toSteps(list)]), header);
}

export class PhraseIndex {
  readonly #table: Table<number[], Header>;
  readonly #documents: number[];

  constructor(text: string) {
    this.#table = new Table(text);
    this.#documents = fromSteps(this.#table.header.documentSteps);
  }

  /** Whether a term is in any phrase, which makes it an ordinary word. */
  has(term: string): boolean {
    return this.#table.has(term);
  }

  /** The best phrase of each document that has one. */
  search(sought: readonly Sought[], rarityOf: (each: Sought) => number): Map<number, PhraseMatch> {
    const { masses } = this.#table.header;
    const best = new Map<number, PhraseMatch>();
    this.#matchedMass(sought, rarityOf).forEach((matched, phrase) => {
      const score = matched * Math.min(1, matched / masses[phrase]) ** PHRASE.slack;
      const document = this.#documents[phrase];
      if (score > (best.get(document)?.score ?? 0)) best.set(document, { score, phrase });
    });
    return best;
  }

  memberOf(phrase: number): string | undefined {
    return this.#table.header.members.findLast(([first]) => first <= phrase)?.[1] || undefined;
  }

  #matchedMass(sought: readonly Sought[], rarityOf: (each: Sought) => number): Map<number, number> {
    const matched = new Map<number, number>();
    for (const each of sought) {
      const weight = rarityOf(each);
      const counted = new Set<number>();
      for (const [form, likeness] of each.forms) {
        for (const phrase of fromSteps(this.#table.get(form) ?? [])) {
          if (counted.has(phrase)) continue;
          counted.add(phrase);
          matched.set(phrase, (matched.get(phrase) ?? 0) + weight * likeness);
        }
      }
    }
    return matched;
  }
}
