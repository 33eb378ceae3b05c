import type { ParameterFacts } from "../../knowledge/facts.ts";
import { getParameter } from "../../network/parameters.ts";
import type { Node } from "../../network/tree.ts";
import type { Fix } from "../edits.ts";
import { checkValue } from "../parameter.ts";
import { moving, setting, spread } from "../parameter_names.ts";
import { defineRule } from "../rule.ts";
import type { Scope, Stated } from "../scope.ts";

export default defineRule({
  id: "value-type",
  stage: "parameters",
  severity: "error",
  finds: "Text for a number or a toggle, or a list for one value. A warning for one out of range",
  heals: "Spreads a list over a tuplet, and adds the `=` that an expression lacks",
  hint: "Give a value of the parameter's kind.",
  *check(node, scope) {
    for (const stated of scope.stated(node)) {
      const { name, value, facts } = stated;
      const objection = facts && checkValue(name, value, facts);
      if (!objection) continue;
      const fix = setting(node.operator, name, objection.meant) ??
        spreadFromFirst(node, stated, facts, scope);
      yield { ...objection, parameter: name, fix };
    }
  },
});

/** A list given to a tuplet's first component is meant for all of them. */
function spreadFromFirst(
  { operator, type }: Node,
  { name, value }: Stated,
  { tuplet }: ParameterFacts,
  { catalog }: Scope,
): Fix | undefined {
  const facts = catalog.operator(type);
  if (!facts || !tuplet || !Array.isArray(value)) return undefined;
  const group = facts.pars.filter((each) => each.tuplet === tuplet);
  const values = group[0].name === name ? spread(value, group, facts) : undefined;
  const others = Object.keys(values ?? {}).slice(1);
  const isFree = others.every((other) => getParameter(operator, other) === undefined);
  return values && isFree ? moving(operator, name, values) : undefined;
}
