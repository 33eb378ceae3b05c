import { plainlyMeant } from "../intent.ts";
import { codeOf } from "../python/code.ts";
import { MATH_FUNCTIONS } from "../python/plain.ts";
import { type Token, tokenize } from "../python/tokens.ts";
import { remember } from "../remember.ts";
import { defineRule } from "../rule.ts";

/** The names that expressions use most. One that is near none of them is not judged. */
const GLOBALS = `absTime parent project root app ui monitors sysinfo licenses runs families math tdu
  mod ext iop ipar op ops opex me var run debug passive True False None abs min max round int float
  bool str len sum any all list dict set tuple range sorted map zip chr ord pow format repr type
  print next iter filter eval hex bin oct dir hash vars id re sys os time random numpy td`
  .split(/\s+/);
const KNOWN = new Set(GLOBALS);
const CLOCK = ["seconds", "frame", "step", "stepSeconds"];

/** What a name in an expression should have been, if it is plainly not what it is. */
function meantBy(tokens: readonly Token[], at: number): string | undefined {
  const { kind, text } = tokens[at];
  if (kind !== "name" || tokens[at + 1]?.text === "=") return undefined;
  if (tokens[at - 1]?.text === ".") {
    const isOfClock = tokens[at - 2]?.text === "absTime" && !CLOCK.includes(text);
    return isOfClock ? plainlyMeant(text, CLOCK) : undefined;
  }
  if (KNOWN.has(text) || text.startsWith("_")) return undefined;
  // Classes such as OP and Project are real names too.
  if (/^[A-Z]/.test(text) && tokens[at + 1]?.text !== ".") return undefined;
  return MATH_FUNCTIONS.has(text) || text === "pi" ? `math.${text}` : plainlyMeant(text, GLOBALS);
}

const slipsIn = remember((code) => {
  // These bind names of their own.
  if (/\b(for|lambda)\b|:=/.test(code)) return [];
  const tokens = tokenize(code).lines[0]?.tokens ?? [];
  return tokens.flatMap((token, at) => {
    const meant = meantBy(tokens, at);
    return meant ? [{ ...token, meant }] : [];
  });
});

export default defineRule({
  id: "python-name",
  stage: "code",
  severity: "warning",
  finds: "A misspelt global in an expression, such as `abstime`, or `sin` without `math.`",
  heals: "Mends letter case and slips",
  hint: "Names in Python are case-sensitive.",
  *check(node, scope) {
    for (const { code, parameter, place, offset } of codeOf(node, scope)) {
      for (const { text, from, meant } of parameter ? slipsIn(code) : []) {
        const range = { from: from + offset, to: from + offset + text.length };
        const edit = { kind: "rewrite", operator: node.operator, place, text: meant } as const;
        // Short names are too near each other for a slip to be plain.
        const isPlain = meant.length > 4 || meant.toLowerCase() === text.toLowerCase();
        const fix = { summary: `${text} is now ${meant}`, edits: [{ ...edit, ...range }] };
        yield {
          message: `${parameter} uses the unknown name ${text}.`,
          parameter,
          suggestions: [meant],
          fix: isPlain ? fix : undefined,
        };
      }
    }
  },
});
