import { nearest } from "../../base/nearest.ts";
import { shorten } from "../../base/text.ts";
import { defineRule } from "../rule.ts";
import { once, type Scope } from "../scope.ts";
import { remember } from "../remember.ts";
import { isRetired, typesInside, typesMeant } from "../type_names.ts";

const nearTypes = once(({ catalog }: Scope) =>
  remember((type) => nearest(type.replace(/\W/g, ""), catalog.types()))
);

export default defineRule({
  id: "unknown-type",
  stage: "types",
  severity: "error",
  finds: "A type that TouchDesigner does not have",
  heals: "Turns a title, a short name or a slip into the type",
  hint: "Search the documentation for what it should do.",
  *check(node, scope) {
    const { type: typed, operator, parent } = node;
    if (!typed || scope.catalog.has(typed)) return;
    const type = parent
      ? typesInside(parent, scope).get(node)
      : typesMeant(typed, scope.catalog).find((each) => each.endsWith("COMP"));
    yield {
      message: isRetired(typed)
        ? `A ${typed} cannot be created in current TouchDesigner.`
        : `There is no operator type "${shorten(typed, 60)}".`,
      parameter: "type",
      suggestions: type ? [type] : nearTypes(scope)(typed),
      fix: type === undefined ? undefined : {
        summary: `the type ${typed} is now ${type}`,
        edits: [{ kind: "assign", operator, fields: { type } }],
      },
    };
  },
});
