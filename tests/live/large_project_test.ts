import assert from "node:assert/strict";
import { client, liveTest } from "./_session.ts";

liveTest("a project of 20,000 operators gives valid, bounded answers", async (sim) => {
  await sim.python(`
big = op('/project1').create(baseCOMP, 'big')
for part in [big.create(baseCOMP) for _ in range(20)]:
    for index in range(1000): part.create(nullDAT, f'n{index}')`);
  const { handle, operators, text } = await client.ok("export_network", { path: "/project1/big" });
  assert.equal(operators, 20_020);
  assert.ok(handle && text.length < 20_000);
  const { breaks } = await client.ok("delete_operator", { path: "/project1/big/base1/n5" });
  assert.ok(breaks.length <= 1);
  assert.equal(
    (await client.ok("update_operator", { path: "/project1/big", comment: "x" })).checked,
    0,
  );
}, { quirks: [], fps: 3000 });
