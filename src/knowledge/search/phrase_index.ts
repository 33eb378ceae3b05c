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
  /** Each document's first phrase. */
  starts: number[];
  /** The summed rarity of each phrase's terms. */
  masses: number[];
  /** Each member's first phrase, and its name; an empty name ends the member before. */
  members: [phrase: number, name: string][];
}

export interface PhraseMatch {
  score: number;
  /** The summed rarity of the query's terms in it. */
  matched: number;
  phrase: number;
}

/** How far a phrase's unmatched words count against it. */
const SLACK = 0.35;

/** Phrases must come in the order of their documents, and each document must have one. */
export function writePhrases(phrases: Phrase[], rarityOf: (term: string) => number): string {
  const postings = new Map<string, number[]>();
  const header: Header = {
    starts: [],
    masses: [],
    members: [],
  };
  for (const [number, { document, terms, member }] of phrases.entries()) {
    header.starts[document] ??= number;
    for (const term of terms) append(postings, term, number);
    const mass = [...new Set(terms)].reduce((sum, term) => sum + rarityOf(term), 0);
    header.masses.push(Math.round(mass));
    if (member !== phrases[number - 1]?.member) header.members.push([number, member ?? ""]);
  }
  return writeTable(Array.from(postings, ([term, list]) => [term, toSteps(list)]), header);
}

export class PhraseIndex {
  readonly #table: Table<number[], Header>;

  constructor(text: string) {
    this.#table = new Table(text);
  }

  /** Whether a term is in any phrase, which makes it an ordinary word. */
  has(term: string): boolean {
    return this.#table.has(term);
  }

  /** A way to find any document's phrase that is most like the query. */
  matcher(
    sought: readonly Sought[],
    rarityOf: (each: Sought) => number,
  ): (document: number) => PhraseMatch {
    const { starts, masses } = this.#table.header;
    const matched = this.#matchedMass(sought, rarityOf);
    return (document) => {
      let best = { score: 0, matched: 0, phrase: starts[document] };
      for (let phrase = best.phrase; phrase < (starts[document + 1] ?? masses.length); phrase++) {
        if (matched[phrase] <= best.score) continue;
        const score = matched[phrase] *
          Math.min(1, matched[phrase] / masses[phrase]) ** SLACK;
        if (score > best.score) best = { score, matched: matched[phrase], phrase };
      }
      return best;
    };
  }

  memberOf(phrase: number): string | undefined {
    return this.#table.header.members.findLast(([first]) => first <= phrase)?.[1] || undefined;
  }

  /** For each phrase, the summed rarity of the query's terms in it. */
  #matchedMass(sought: readonly Sought[], rarityOf: (each: Sought) => number): Float32Array {
    const { length } = this.#table.header.masses;
    const matched = new Float32Array(length);
    const lastCounted = new Uint8Array(length);
    sought.forEach((each, at) => {
      const weight = rarityOf(each);
      for (const [form, likeness] of each.forms) {
        fromSteps(this.#table.get(form) ?? []).forEach((phrase) => {
          if (lastCounted[phrase] !== at + 1) matched[phrase] += weight * likeness;
          lastCounted[phrase] = at + 1;
        });
      }
    });
    return matched;
  }
}
