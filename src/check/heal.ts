/** Healing: validate, make the repairs whose intent is plain, and repeat. Nothing is deleted. */

import type { Network } from "../network/network.ts";
import { applyFixes } from "./edits.ts";
import { inspect, type Observation } from "./inspect.ts";
import type { Rule } from "./rule.ts";
import { type Report, reportOn, type ValidateOptions } from "./validate.ts";

export interface Repair {
  rule: string;
  /** As it was before the repair. */
  path: string;
  message: string;
}

export interface Healing {
  /** A copy: the network that was given is not changed. */
  network: Network;
  repairs: Repair[];
  before: Report;
  /** What remains. Its `suggestions` are the repairs that were too unsure to make. */
  after: Report;
}

const MOST_PASSES = 16;

/** Each phase waits for those before it: wires need families, and layout needs every operator. */
const PHASES: Rule["stage"][][] = [
  ["types"],
  ["shape"],
  ["parameters", "wires", "references", "code"],
  ["design"],
];

export async function heal(original: Network, given: ValidateOptions): Promise<Healing> {
  // Copied together, so that the problems point at the copy's operators.
  const { network, problems } = structuredClone({ network: original, problems: given.problems });
  const options = { ...given, problems, lineOf: undefined };
  const repairs: Repair[] = [];
  let inspection = await inspect(network, options);
  const before = reportOn(inspection, options);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const due = nextPhase(inspection.observations);
    if (due.length === 0) break;
    const applied = applyFixes(due.flatMap(({ problem }) => problem.fix ?? []));
    for (const { rule, node, problem: { fix } } of due) {
      if (!fix || !applied.has(fix)) continue;
      repairs.push({ rule: rule.id, path: node.path, message: fix.summary });
    }
    inspection = await inspect(network, options);
  }
  return { network, repairs, before, after: reportOn(inspection, options) };
}

function nextPhase(observations: Observation[]): Observation[] {
  const fixable = observations.filter(({ problem }) => problem.fix);
  const phases = PHASES.map((stages) => fixable.filter(({ rule }) => stages.includes(rule.stage)));
  return phases.find((phase) => phase.length > 0) ?? [];
}
