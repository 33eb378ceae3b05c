/** The ranker for a parameter's name or label. It answers with the operators that have it. */

import { familyOf } from "../facts.ts";
import type { ParameterTable } from "./parameter_table.ts";
import { isFiller, type Query, type Span, spansIn } from "./query.ts";
import type { Ranking } from "./ranking.ts";

const SURE = 6;
const LIKELY = 1.5;
const MENTIONED = 0.4;
const LONGEST_LABEL = 4;

/** Whether a query could be about a parameter. The table is not loaded for any other. */
export function mayNameParameter(query: Query, isOrdinary: (word: string) => boolean): boolean {
  return query.wantsParameter || query.subject.length <= LONGEST_LABEL ||
    / [A-Z][a-z]/.test(query.text) ||
    !query.subject.every(isOrdinary);
}

export function byParameter(
  query: Query,
  table: ParameterTable,
  isOrdinary: (word: string) => boolean,
): Ranking[] {
  // Any block of a sequence is listed as block 0.
  const asListed = (word: string) => table.has(word) ? word : word.replace(/(?<=[a-z])\d+/, "0");
  const spans = spansIn({ ...query, words: query.words.map(asListed) }, table);
  const family = query.words.map((word) => familyOf(word.toUpperCase()) === word.toUpperCase());
  const rankings = spans.map((span) => {
    const { byName, byLabel } = table.owners(span.key);
    const isIdentifier = span.words.length === 1 && byName.length > 0 && !isOrdinary(span.key);
    const isLabel = span.words.length > 1 || isCapitalised(span, query);
    const owners = isLabel ? [...byLabel, ...byName] : [...byName, ...byLabel];
    const named = query.words.find((word, at) => family[at] && !span.words.includes(word));
    const ofFamily = owners.filter((type) => familyOf(type)?.toLowerCase() === named);
    const rest = span.rest - (ofFamily.length > 0 ? 1 : 0);
    const weight = weightOf({ ...span, rest }, query, isIdentifier);
    return { ids: [...new Set([...ofFamily, ...owners])], weight };
  });
  return rankings.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight).slice(
    0,
    1,
  );
}

function weightOf(span: Span, query: Query, isIdentifier: boolean): number {
  const { words, rest } = span;
  if (words.every(isFiller)) return 0;
  const isMarked = isIdentifier || isCapitalised(span, query);
  if (rest === 0) {
    if (query.wantsParameter || isIdentifier || (isMarked && words.length > 1)) return SURE;
    const isAskedAbout = query.words[0] === "what";
    return isMarked || isAskedAbout || words.length > 1 ? LIKELY : MENTIONED;
  }
  if (!isMarked || query.wantsPython) return 0;
  if (query.wantsParameter || (rest <= 2 && (isIdentifier || words.length > 1))) return LIKELY;
  return isIdentifier || words.length > 1 ? MENTIONED : 0;
}

/** Whether the words were typed as labels are: `Black Level`. */
function isCapitalised({ words }: Span, { text }: Query): boolean {
  const [typed = ""] = new RegExp(`\\b${words.join("\\W+")}\\b`, "i").exec(text) ?? [];
  const isSentenceStart = words.length === 1 && text.startsWith(`${typed} `);
  return /^[A-Z](.*\W[A-Z0-9]\w*|[a-z]+)$/.test(typed) && !isSentenceStart;
}
