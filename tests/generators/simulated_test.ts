/** Every generator goes into the simulated TouchDesigner with no error, and comes out the same. */

import assert from "node:assert/strict";
import { call, compose, generate } from "../../mod.ts";
import { GENERATORS } from "../../src/generators/list.ts";
import { simulator } from "../support/simulator.ts";

async function assertApplies({ network }, name: string) {
  const { path, edit } = await call("apply_network", { network, name });
  assert.deepEqual(edit.findings.filter(({ kind }) => kind !== "warning"), []);
  const { document } = await call("export_network", { path });
  for (const again of [network, document]) {
    const { changes } = await call("apply_network", { network: again, name, dry_run: true });
    assert.deepEqual(changes, []);
  }
  const { changes } = await call("diff_networks", { a: network, b: document });
  assert.deepEqual(changes, []);
}

Deno.test("in the simulator", async (t) => {
  await using _td = await simulator();
  for (const [at, name] of Object.keys(GENERATORS).entries()) {
    await t.step(name, async () => await assertApplies(await generate(name), `part${at}`));
  }
  for (const direction of ["send", "receive"]) {
    await t.step(`MIDI timecode, to ${direction}`, async () => {
      await assertApplies(
        await generate("show-control", { protocol: "mtc", direction }),
        direction,
      );
    });
  }
  await t.step("a composition", async () => {
    const show = await compose({
      wires: ["particles > feedback > bloom > led-wall"],
      drive: { "particles.birth_rate": "audio-reactive.bass" },
    });
    await assertApplies(show, "show");
  });
});
