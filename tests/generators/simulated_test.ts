/** Every generator goes into the simulated TouchDesigner with no error, and comes out the same. */

import assert from "node:assert/strict";
import { call, compose, generate } from "../../mod.ts";
import { GENERATORS } from "../../src/generators/list.ts";
import { simulator } from "../support/simulator.ts";

/**
 * An export has the operators and references that TD adds by itself, and lacks values that a new
 * operator has anyway. The dry runs show that those values are right.
 */
function isTouchDesignersOwn({ kind, field, before, after }): boolean {
  return kind === "added" || (/^par\.[a-z]/.test(field) && [before, after].includes(undefined));
}

async function assertApplies({ network }, name: string) {
  const { path, edit } = await call("apply_network", { network, name });
  assert.deepEqual(edit.findings.filter(({ kind }) => kind !== "warning"), []);
  const { document } = await call("export_network", { path });
  for (const again of [network, document]) {
    const { changes } = await call("apply_network", { network: again, name, dry_run: true });
    assert.deepEqual(changes, []);
  }
  const { changes } = await call("diff_networks", { a: network, b: document });
  assert.deepEqual(changes.filter((change) => !isTouchDesignersOwn(change)), []);
}

Deno.test("in the simulator", async (t) => {
  await using _td = await simulator();
  for (const [at, name] of Object.keys(GENERATORS).entries()) {
    await t.step(name, async () => await assertApplies(await generate(name), `part${at}`));
  }
  await t.step("a composition", async () => {
    const show = await compose({
      wires: ["particles > feedback > bloom > led-wall"],
      drive: { "particles.birth_rate": "audio-reactive.bass" },
    });
    await assertApplies(show, "show");
  });
});
