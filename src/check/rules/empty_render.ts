import { familyOf, startingValue } from "../../knowledge/facts.ts";
import { resolveReference } from "../../network/references.ts";
import type { Node } from "../../network/tree.ts";
import { settingOf } from "../../network/values.ts";
import { defineRule } from "../rule.ts";
import { once, type Scope } from "../scope.ts";
import { isListedWhole } from "../targets.ts";

const CAMERA = /^(camera|camerablend|light)COMP$/;
const GEOMETRY = /^(geometry|geotext|fbx|usd|actor|bulletsolver|nvidia\w+|bone|handle)COMP$/;

/** The operators that a Render TOP's parameter names, or undefined if that cannot be told here. */
function named(node: Node, name: string, { catalog }: Scope): readonly Node[] | undefined {
  const facts = catalog.parameter(node.type, name);
  const stated = node.operator.parameters[name];
  const value = String(stated ?? (facts && startingValue(facts)) ?? "");
  if (settingOf(value).mode !== "constant") return undefined;
  const { status, nodes } = resolveReference(node, value);
  const isUnknown = status === "unknown" || nodes.some(({ type }) => !catalog.has(type));
  return isUnknown ? undefined : nodes;
}

const mayDraw: (geometry: Node) => boolean = once((geometry: Node) => {
  const { type, children, operator: { flags, parameters } } = geometry;
  if (flags.render === false || parameters.render === false) return false;
  // A new Geometry COMP holds a torus, which a file that lists no children leaves in place.
  if (type !== "geometryCOMP" || children.length === 0 || !isListedWhole(geometry)) return true;
  return children.some((child) => GEOMETRY.test(child.type) ? mayDraw(child) : isRendered(child));
});

function isRendered({ type, operator }: Node): boolean {
  return operator.flags.render === true && ["SOP", "POP", undefined].includes(familyOf(type));
}

export default defineRule({
  id: "empty-render",
  stage: "references",
  severity: "warning",
  finds: "A Render TOP with no camera, no geometry, or geometry with nothing flagged to render",
  hint: "Cameras and geometry are linked by parameter, not by wire.",
  on: (type) => type === "renderTOP",
  *check(node, scope) {
    if (named(node, "camera", scope)?.some(({ type }) => CAMERA.test(type)) === false) {
      yield { message: "It has no camera, so it renders nothing.", parameter: "camera" };
    }
    const geometry = named(node, "geometry", scope)?.filter(({ type }) => GEOMETRY.test(type));
    if (geometry?.length === 0) {
      yield { message: "It has no Geometry COMP, so it renders nothing.", parameter: "geometry" };
    } else if (geometry && !geometry.some(mayDraw)) {
      yield {
        message: `Nothing in ${geometry[0].name} is flagged to render, so the image is empty.`,
        hint: "Give the last SOP or POP inside it the flags render and display.",
      };
    }
  },
});
