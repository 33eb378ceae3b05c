import { resolveWire } from "../../network/references.ts";
import { type Node, WIRE_KINDS } from "../../network/tree.ts";
import { defineRule } from "../rule.ts";
import { mendPath } from "../siblings.ts";
import { canFeed } from "../targets.ts";

export default defineRule({
  id: "missing-source",
  stage: "wires",
  severity: "error",
  finds: "A wire from nowhere, from the operator itself, or from another network",
  heals: "Mends a slip in the source's name",
  hint: "Wire it from an operator in the same COMP. A Select operator reaches others.",
  *check(node) {
    if (!node.parent) return;
    for (const kind of WIRE_KINDS) {
      for (const [index, source] of node.operator[kind].entries()) {
        if (source === null) continue;
        const { status, node: from } = resolveWire(node, source);
        if (from && from !== node && isWithinReach(from, node)) continue;
        const parameter = kind === "inputs" ? kind : "comp_inputs";
        const wire = `Input ${index} comes from "${source}"`;
        if (from === node) yield { parameter, message: `${wire}, which is this operator itself.` };
        else if (from) yield { parameter, message: `${wire}, which is in another network.` };
        else if (status === "unknown") {
          yield { parameter, severity: "info", message: `${wire}, which is outside this file.` };
        } else {
          const mend = mendPath({
            owner: node,
            place: { kind, index },
            path: { text: source, from: 0, to: source.length },
            home: node.parent,
            fits: (candidate) => kind === "compInputs" || canFeed(candidate, node),
          });
          yield { parameter, message: `${wire}, which does not exist.`, ...mend };
        }
      }
    }
  },
});

/** An export may name the Out inside a sibling COMP, or what feeds the COMP around an In. */
function isWithinReach(from: Node, to: Node): boolean {
  return from.parent === to.parent ||
    /^out[A-Z]/.test(from.type) && from.parent?.parent === to.parent ||
    /^in[A-Z]/.test(to.type) && from.parent === to.parent?.parent;
}
