import { defineRule } from "../rule.ts";
import { isAtOrigin, takesRoom } from "../tiles.ts";

export default defineRule({
  id: "origin-pile",
  stage: "design",
  severity: "info",
  finds: "Operators piled at the origin",
  heals: "Lays them out",
  hint: "Heal lays them out.",
  on: "networks",
  *check({ children, operator }) {
    const piled = children.filter((node) => takesRoom(node) && isAtOrigin(node)).length;
    if (piled < 2) return;
    yield {
      message: `${piled} operators are piled at the origin.`,
      fix: { summary: `laid out ${piled} operators`, edits: [{ kind: "lay-out", operator }] },
    };
  },
});
