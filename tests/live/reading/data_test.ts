import assert from "node:assert/strict";
import { join } from "node:path";
import { cli, scratch } from "../../support/tdmcp.ts";
import { client, liveTest, script } from "../_session.ts";
import { build, pathsOf } from "./_project.ts";

const read = (name: string, more = {}) =>
  client.ok("read_data", { path: `/project1/${name}`, ...more });

liveTest("a CHOP is read now, over time, and against its last read", async (sim) => {
  await build(
    sim,
    `
    levels = make(constantCHOP, "levels", const0name="low", const0value=0.1)
    levels.seq.const.numBlocks = 2
    levels.par.const1name, levels.par.const1value.expr = "odd", "float('nan')"
    make(constantCHOP, "clock", const0value="=absTime.frame")`,
  );
  assert.match((await read("levels", { compare: true })).text, /no earlier read/);
  assert.deepEqual((await read("levels")).channels, [
    { name: "low", last: 0.1, min: 0.1, max: 0.1, mean: 0.1 },
    { name: "odd", last: "NaN", notFinite: 1 },
  ]);
  await sim.python("levels.par.const0value = 4");
  assert.deepEqual((await read("levels", { compare: true })).changes, [
    { name: "low", from: 0.1, to: 4 },
  ]);
  assert.deepEqual((await read("levels", { channels: "l*", raw: 5 })).channels[0].values, [4]);
  assert.deepEqual((await read("levels", { compare: true })).changes, [], "after a part was read");

  const { frames, channels: [clock] } = await read("clock", { seconds: 0.3 });
  assert.ok(frames > 1);
  assert.ok(clock.max - clock.min >= frames - 1);
  assert.deepEqual([clock.series[0], clock.series.at(-1)], [clock.min, clock.max]);
});

liveTest("tables, text, points and pixels are reduced, or given raw", async (sim) => {
  await build(
    sim,
    `
    cues = make(tableDAT, "cues")
    cues.clear()
    cues.appendRows([["name", "time"]] + [[f'é, "{n}"', n] for n in range(100)])
    make(textDAT, "poem").text = "".join(f"line {n}\\n" for n in range(200))
    make(boxSOP, "box")
    make(gridPOP, "few", rows=2, cols=2)
    make(gridPOP, "many", rows=100, cols=100)
    make(constantTOP, "red", colorg=0, colorb=0)
    make(phongMAT, "paint")`,
  );
  const table = await read("cues");
  assert.deepEqual([table.rows, table.tail.at(-1)], [101, ['é, "99"', "99"]]);
  assert.match(table.text, /time: 100 filled.*0 to 99, mean 49.5/);
  assert.deepEqual((await read("cues", { raw: 1, offset: 51 })).head, [['é, "50"', "50"]]);
  assert.match((await read("poem")).text, /200 lines, in part/);
  assert.match((await read("poem", { raw: 1, offset: 150 })).text, /\nline 150\n$/);

  const box = await read("box");
  assert.deepEqual([box.points, box.ranges.P[0]], [8, { min: -0.5, max: 0.5, mean: 0 }]);
  assert.equal((await read("few", { raw: 2, offset: 1 })).values.P.length, 2);
  const many = await read("many", { raw: 2 });
  assert.deepEqual([many.points, many.values], [10_000, {}], "asking for two would download all");

  assert.deepEqual((await read("red", { raw: 1 })).pixels, [[1, 0, 0, 1]]);
  await client.refused("wrong-family", "read_data", { path: "/project1/paint" });
  await client.refused("wrong-family", "read_data", { path: "/project1/red", seconds: 1 });
});

liveTest("a bottleneck is named, also from a saved snapshot", async (sim) => {
  await build(
    sim,
    `
    size = {"outputresolution": "custom", "resolutionw": 1280, "resolutionh": 720}
    slow = make(noiseTOP, "slow", type="sparse", tz="=absTime.seconds", **size)
    make(ndioutTOP, "send", slow)
    make(constantTOP, "idle").cook()`,
  );
  const output = join(scratch(), "rehearsal.json");
  const live = await script("get_performance", { output });
  assert.deepEqual(pathsOf(live.costs.bottlenecks), ["slow"]);
  assert.match(live.costs.bottlenecks[0].hint, /GPU/);
  assert.equal(live.costs.operators.find(({ path }) => path.endsWith("idle")).cooksPerFrame, 0);
  await client.refused("file-exists", "get_performance", { output });
  const saved = await cli(["performance", "--snapshot", output, "--json"], {
    env: { TDMCP_HOME: scratch() },
  });
  assert.deepEqual(saved.json.costs.bottlenecks, live.costs.bottlenecks);
  Deno.writeTextFileSync(output, '{"format": 2}');
  await client.refused("bad-snapshot", "get_performance", { snapshot: output });
}, { quirks: [] });
