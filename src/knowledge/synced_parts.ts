/** What is stored for a synced build: its facts, and the tables that let search find them. */

import { builtInCatalog } from "./built_in_catalog.ts";
import type { OperatorFacts } from "./facts.ts";
import type { Meanings } from "./search/by_name.ts";
import { builtInParameters, writeParameterTable } from "./search/parameter_table.ts";
import type { Entry } from "./search/ranking.ts";
import { writeTable } from "./search/table.ts";
import { squash } from "./search/terms.ts";
import type { SyncSummary } from "./synced_catalog.ts";

export async function syncedParts(
  build: string,
  read: readonly OperatorFacts[],
  types: ReadonlySet<string>,
): Promise<{ summary: SyncSummary; parts: Record<string, string> }> {
  const exact = read.map(withHistory);
  const catalog = builtInCatalog.with(exact);
  const added = exact.filter(({ type }) => !builtInCatalog.has(type));
  const likeliestFirst = [...(await builtInParameters()).header, ...added.map(({ type }) => type)];
  const present = likeliestFirst.filter((type) => types.has(type));
  return {
    summary: {
      build,
      operators: exact.length,
      added: added.map(({ type }) => type),
      absent: builtInCatalog.types().filter((type) => !types.has(type)),
    },
    parts: {
      operators: exact.map((facts) => JSON.stringify(facts)).join("\n"),
      parameters: writeParameterTable(present.map((type) => catalog.operator(type)!)),
      names: writeTable(namesOf(added), added.map((facts) => entryOf(facts, build))),
    },
  };
}

/** A running TD does not tell when a type came, or where it runs. */
function withHistory({ type, ...facts }: OperatorFacts): OperatorFacts {
  const { label = facts.label, sinceYear, in2023, windowsOnly, multiInput } =
    builtInCatalog.operator(type) ?? {};
  return { type, sinceYear, in2023, windowsOnly, multiInput, ...facts, label };
}

function entryOf({ type, label, pars }: OperatorFacts, build: string): Entry {
  const labels = new Set(
    pars.filter(({ page }) => page !== "Common").map((par) => par.label ?? par.name),
  );
  const summary = `In your build ${build}. Parameters: ${[...labels].slice(0, 8).join(", ")}.`;
  return { id: type, kind: "operator", title: label, summary };
}

function namesOf(operators: readonly OperatorFacts[]): Map<string, Meanings> {
  const names = new Map<string, Meanings>();
  for (const { type, label, family } of operators) {
    for (const full of new Set([type, label].map(squash))) {
      const bare = full.replace(new RegExp(`${family}$`, "i"), "");
      names.set(bare, { bare: [...names.get(bare)?.bare ?? [], type] });
      names.set(full, { full: [type] });
    }
  }
  return names;
}
