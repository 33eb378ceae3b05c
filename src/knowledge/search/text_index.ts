/**
 * Full-text search by Orama's BM25. Loading a whole Orama index takes longer than a search may, so
 * it is stored as a table of terms, and Orama is given each term when a query first needs it.
 */

import type { AnyOrama } from "@orama/orama";
import { index as orama, internalDocumentIDStore, tokenizer } from "@orama/orama/components";
import { fromSteps, Table, tableLine, tableOfLines, toSteps } from "./table.ts";
import type { Sought } from "./terms.ts";

/** A document's terms, each with a count in which more telling places weigh more. */
export interface TextDocument {
  id: string;
  counts: ReadonlyMap<string, number>;
}

/** `all` is how many documents have the term, if not all of them are listed. */
type Postings = [steps: number[], counts: number[], all?: number];
interface Header {
  ids: string[];
  lengths: number[];
}

/** Counts are stored as whole numbers of this unit. */
const COUNT_UNIT = 0.1;
export const BM25 = { k: 1.2, b: 0.5, d: 0 };

/** Orama also matches longer terms that begin with the one sought, unless each has an end mark. */
const marked = (term: string) => `${term}.`;
const SPLIT_AT_SPACES = {
  ...tokenizer.createTokenizer(),
  tokenize: (text: string) => text.split(" "),
};

/** Gathers documents one at a time, keeping only their postings. */
export class TextIndexWriter {
  readonly #header: Header = { ids: [], lengths: [] };
  readonly #postings = new Map<string, [documents: number[], counts: number[]]>();

  add({ id, counts }: TextDocument): void {
    let length = 0;
    for (const [term, count] of counts) {
      if (!this.#postings.has(term)) this.#postings.set(term, [[], []]);
      const [documents, units] = this.#postings.get(term)!;
      documents.push(this.#header.ids.length);
      units.push(Math.ceil(count / COUNT_UNIT - 1e-6));
      length += count;
    }
    this.#header.ids.push(id);
    this.#header.lengths.push(Math.round(length));
  }

  /** A term keeps at most `mostPostings` documents: those in which it matters most. */
  text({ mostPostings = Infinity } = {}): string {
    const { lengths } = this.#header;
    const average = averageOf(lengths);
    const lines = Array.from(this.#postings, ([term, [documents, counts]]) => {
      if (documents.length <= mostPostings) return tableLine(term, [toSteps(documents), counts]);
      const impacts = Float32Array.from(
        documents,
        (document, at) => counts[at] / (average + lengths[document]),
      );
      const least = impacts.toSorted().at(-mostPostings)!;
      let ties = mostPostings - impacts.filter((impact) => impact > least).length;
      const kept = [...documents.keys()].filter((at) =>
        impacts[at] > least || (impacts[at] === least && ties-- > 0)
      );
      const pick = (list: number[]) => kept.map((at) => list[at]);
      return tableLine(term, [toSteps(pick(documents)), pick(counts), documents.length]);
    });
    return tableOfLines(lines, this.#header);
  }
}

function averageOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
}

export class TextIndex {
  readonly table: Table<Postings, Header>;
  /** Orama needs no more of a database than its index, if the documents are kept elsewhere. */
  readonly #index = orama.create(
    {} as AnyOrama,
    internalDocumentIDStore.createInternalDocumentIDStore(),
    { text: "string" },
  );

  constructor(text: string) {
    this.table = new Table(text);
    const { lengths } = this.table.header;
    this.#index.fieldLengths.text = lengths;
    this.#index.avgFieldLength.text = averageOf(lengths);
  }

  /** The documents' ids. Elsewhere a document is known by its place in this list. */
  get ids(): readonly string[] {
    return this.table.header.ids;
  }

  /** Every document that has any of the terms, with its score, best first. */
  search(sought: readonly Sought[]): [document: number, score: number][] {
    const known = sought.filter((each) => this.#load(each) > 0).map(({ term }) => marked(term));
    if (known.length === 0) return [];
    const [exact, tolerance, boosts, where, anyTerm] = [false, 0, {}, undefined, 1];
    return orama.search(
      this.#index,
      known.join(" "),
      SPLIT_AT_SPACES,
      undefined,
      ["text"],
      exact,
      tolerance,
      boosts,
      BM25,
      this.ids.length,
      where,
      anyTerm,
    );
  }

  /** How much finding this term tells. */
  rarity(sought: Sought): number {
    return rarity(this.#load(sought), this.ids.length);
  }

  /** The share of a query that a document holds, from 0 to 1, where rare terms weigh more. */
  coverage(document: number, sought: readonly Sought[]): number {
    let [held, all] = [0, 0];
    for (const each of sought) {
      const weight = this.rarity(each);
      all += weight;
      held += weight *
        Math.min(1, this.#index.frequencies.text[document]?.[marked(each.term)] ?? 0);
    }
    return held / all;
  }

  /** Gives Orama a term, with its other forms counted in. Returns how many documents have it. */
  #load({ term, forms }: Sought): number {
    const key = marked(term);
    const { frequencies, tokenOccurrences, indexes } = this.#index;
    if (key in tokenOccurrences.text) return tokenOccurrences.text[key];
    const tree = indexes.text;
    let found = 0;
    for (const [form, likeness] of forms) {
      const [steps, counts, all = steps.length] = this.table.get(form) ?? [[], []];
      found += (all - steps.length) * likeness;
      for (const [at, document] of fromSteps(steps).entries()) {
        const ofDocument = frequencies.text[document] ??= Object.create(null);
        if (!ofDocument[key] && tree.type === "Radix") {
          tree.node.insert(key, document);
          found += likeness;
        }
        ofDocument[key] = (ofDocument[key] ?? 0) + counts[at] * COUNT_UNIT * likeness;
      }
    }
    if (found === 0) return 0;
    return tokenOccurrences.text[key] = Math.min(found, this.ids.length);
  }
}

/** BM25's inverse document frequency. */
export function rarity(having: number, documents: number): number {
  return Math.log(1 + (documents - having + 0.5) / (having + 0.5));
}
