import { defineRule } from "../rule.ts";
import { Floor, isAtOrigin, takesRoom } from "../tiles.ts";

export default defineRule({
  id: "overlap",
  stage: "design",
  severity: "info",
  finds: "A tile that covers another",
  hint: "Move one, or lay the network out with convert.",
  on: "networks",
  *check({ children }) {
    const floor = new Floor();
    const firstAtOrigin = children.find((node) => takesRoom(node) && isAtOrigin(node));
    for (const node of children) {
      if (!takesRoom(node) || isAtOrigin(node) && node !== firstAtOrigin) continue;
      const other = floor.under(node.operator);
      if (other) yield { at: node, message: `It overlaps ${other.name}.`, parameter: "position" };
      floor.add(node.operator);
    }
  },
});
