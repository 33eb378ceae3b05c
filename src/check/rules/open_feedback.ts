import { familyOf } from "../../knowledge/facts.ts";
import { own } from "../../network/records.ts";
import type { Node } from "../../network/tree.ts";
import { loopsIn } from "../cycles.ts";
import { referenceMentions } from "../mentions.ts";
import { defineRule } from "../rule.ts";
import { once, type Scope } from "../scope.ts";
import { targetsOf } from "../targets.ts";

const TARGET_PARAMETERS: Record<string, string> = {
  feedbackTOP: "top",
  feedbackPOP: "targetpop",
  particlePOP: "targetpop",
};

/** Whatever an operator may draw on. It errs towards more, so that no real loop is missed. */
function upstream(node: Node, scope: Scope): Node[] {
  const named = Array.from(referenceMentions(node, scope), ({ target }) => target);
  const around = /^in[A-Z]/.test(node.type) ? [node.parent] : [];
  const seen = /^render/.test(node.type) ? node.parent?.children.filter(isComp) ?? [] : [];
  return [...node.sources, ...named, ...node.children, ...around, ...seen]
    .filter((each) => each !== undefined);
}

const isComp = ({ type }: Node) => familyOf(type) === "COMP";

/** Each operator that is in a loop, with that loop. */
const loopsOf = once((scope: Scope) => {
  const starts = scope.tree.nodes.filter(({ type }) => own(TARGET_PARAMETERS, type));
  const loops = loopsIn(starts, (node) => upstream(node, scope));
  return new Map(loops.flatMap((loop) => loop.map((node) => [node, loop])));
});

export default defineRule({
  id: "open-feedback",
  stage: "references",
  severity: "warning",
  finds: "Feedback with no target, or with one that it does not feed",
  hint: "Set it to the last operator of the loop.",
  on: (type) => Object.hasOwn(TARGET_PARAMETERS, type),
  *check(node, scope) {
    const parameter = TARGET_PARAMETERS[node.type];
    const { parameters } = node.operator;
    if (!parameters[parameter]) {
      // Particles need a loop only for forces.
      const severity = node.type === "particlePOP" ? "info" : "warning";
      return yield { severity, message: `${parameter} is not set, so nothing is fed back.` };
    }
    const [target] = targetsOf(node, parameter);
    const loop = loopsOf(scope).get(node);
    if (!target || target !== node && loop && loopsOf(scope).get(target) === loop) return;
    const message = `${parameter} is ${target.name}, which is not downstream, so there is no loop.`;
    yield { message, parameter };
  },
});
