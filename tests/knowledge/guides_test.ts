import assert from "node:assert/strict";
import { GUIDES } from "../../src/knowledge/guides.ts";
import manifest from "../../src/tools/manifest.generated.json" with { type: "json" };
import { cli } from "../support/tdmcp.ts";

const argumentsOf = new Map(
  manifest.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties ?? {})]),
);
const EXAMPLE_OPERATOR_NAMES = ["trail_decay"];

/** The groups of each match in any guide. A pattern that matches nothing would hold nothing. */
function mentions(pattern) {
  const found = GUIDES.flatMap(({ body }) => [...body.matchAll(pattern)]);
  assert.ok(found.length > 0, `${pattern}`);
  return found.map((match) => match.slice(1));
}

Deno.test("every tool that a guide names exists", () => {
  const known = [...argumentsOf].flat(2).concat(EXAMPLE_OPERATOR_NAMES);
  const named = mentions(/`([a-z]+_[a-z_]+)`/g).flat();
  assert.deepEqual(named.filter((name) => !known.includes(name)), []);
});

Deno.test("every argument that a guide gives a tool is one of its own", () => {
  const calls = mentions(/`(\w+)` with `(\w+)`(?: and `(\w+)`)?/g)
    .filter(([tool]) => argumentsOf.has(tool));
  assert.ok(calls.length >= 10);
  for (const [tool, ...names] of calls) {
    assert.deepEqual(
      names.filter((name) => name && !argumentsOf.get(tool).includes(name)),
      [],
      tool,
    );
  }
});

Deno.test("every command and guide that a guide names exists", async () => {
  for (const [command] of mentions(/`tdmcp ([a-z ]+)`/g)) {
    assert.equal((await cli([...command.split(" "), "--help"])).code, 0, command);
  }
  const others = mentions(/(?:`([a-z-]+)` and )?`([a-z-]+)` guides?\b/g).flat().filter(Boolean);
  assert.deepEqual(others.filter((other) => !GUIDES.some(({ name }) => name === other)), []);
});
