import assert from "node:assert/strict";
import { client, liveTest, script } from "../_session.ts";
import { build, pathsOf, short } from "./_project.ts";

const find = (args: object) => client.ok("find_operators", args);
const inspect = (name: string, more = {}) =>
  client.ok("inspect_operator", { path: `/project1/${name}`, ...more });

const PROJECT = `
  lfo = make(lfoCHOP, "lfo")
  speed = make(constantCHOP, "speed", const0value=2)
  look = make(baseCOMP, "look")
  look.tags = {"hero"}
  way_in = make(inTOP, "in1", inside=look.path)
  level = make(levelTOP, "level", way_in, inside=look.path, opacity="=op('../lfo')[0] * 0 + 0.25")
  make(outTOP, "out1", level, inside=look.path)
  noise = make(noiseTOP, "noise")
  noise.par.period.bindExpr = "op('speed').par.const0value"
  drive = make(constantCHOP, "drive", const0name="noise:tx", const0value=3, exportmethod="autoname")
  drive.export = True
  make(cameraCOMP, "camera", tz=0)
  make(textDAT, "notes").text = "first\\nGröße 日本語 \\ud83d"
`;

async function buildProject(sim) {
  await build(sim, PROJECT);
  await build(
    sim,
    `
    look.inputConnectors[0].connect(noise.outputConnectors[0])
    over = make(overTOP, "over", None, look)
    make(selectTOP, "pick", top="over")`,
  );
}

liveTest("operators are listed, mapped, searched and summed up", async (sim) => {
  await buildProject(sim);
  const listed = await find({ path: "/project1/look" });
  assert.deepEqual(listed.operators[0], { path: "/project1/look/in1", type: "inTOP" });
  assert.equal(listed.total, 3);
  const { operators } = await find({ path: "/project1", view: "map", name: "over" });
  assert.deepEqual(operators[0].inputs, [null, "look"]);

  const search = async (args) => pathsOf((await find(args)).operators);
  assert.deepEqual(await search({ type: "levelTOP" }), ["look/level"], "at any depth");
  assert.deepEqual(await search({ type: "in" }), ["look/in1"]);
  assert.deepEqual(await search({ name: "L*", family: "CHOP" }), ["lfo"]);
  assert.deepEqual(await search({ tag: "hero" }), ["look"]);
  assert.deepEqual(await search({ text: "../lfo" }), ["look/level"]);
  assert.deepEqual(await search({ name: "tdmcp" }), [], "the bridge is not the user's");
  assert.match((await find({ text: "GRÖßE" })).text, /line 2: Größe 日本語/);
  const camera = await find({ name: "camera" });
  assert.equal(camera.operators[0].type, "cameraCOMP", "a type that can be created");

  const { comps } = await find({ path: "/project1", view: "overview" });
  assert.equal(comps.find(({ path }) => path === "/project1/look").operators, 3);

  await sim.python("ui.panes.current.owner = look; level.selected = True");
  assert.equal((await find({ path: "*here" })).total, 3);
  assert.deepEqual(await search({ path: "*this" }), ["look/level"]);
  await client.refused("bad-path", "find_operators", { path: "/project1/l*" });
  assert.match(
    await client.refused("not-found", "find_operators", { path: "/project1/lok" }),
    /look/,
  );
});

liveTest("an operator is shown with its wires and what its parameters come to", async (sim) => {
  await buildProject(sim);
  assert.deepEqual((await inspect("over")).inputs, [null, "/project1/look"]);
  assert.deepEqual((await inspect("look")).outputs, ["/project1/over"]);
  const values = async (name, more?) =>
    Object.fromEntries((await inspect(name, more)).parameters.map((p) => [p.name, p.value]));
  assert.deepEqual(await values("look/level"), { opacity: 0.25 });
  assert.deepEqual(await values("noise", { parameters: "period tx" }), { period: 2, tx: 3 });
  assert.deepEqual(await values("camera"), { tz: 0 }, "its default, but not where it starts");
  assert.match((await inspect("noise", { parameters: "type" })).text, /sparse/);
  assert.match((await inspect("noise", { parameters: "*" })).text, /resolutionw/);
  const typo = { path: "/project1/noise", parameters: "perod" };
  assert.match(await client.refused("not-found", "inspect_operator", typo), /period/);

  await sim.python("level.par.gamma1.expr = 'nothing'; level.par.contrast.expr = 'float(\"nan\")'");
  const { text } = await inspect("look/level");
  assert.match(text, /gamma1: =nothing -> error: .*NameError/);
  assert.match(text, /contrast: .* -> "NaN"/);
});

liveTest("a trace crosses COMPs, references, expressions, binds and exports", async (sim) => {
  await buildProject(sim);
  const trace = async (name, way) =>
    (await inspect(name, { trace: way })).trace.links
      .map(({ from, to, kind }) => `${short(from)} ${kind} ${short(to)}`);
  const toPick = ["look/level wire look/out1", "look/out1 wire over", "over reference pick"];
  assert.deepEqual(await trace("lfo", "down"), ["lfo expression look/level", ...toPick]);
  assert.deepEqual(
    (await trace("pick", "up")).sort(),
    [
      ...toPick,
      "drive export noise",
      "lfo expression look/level",
      "look/in1 wire look/level",
      "noise wire look/in1",
      "speed bind noise",
    ].sort(),
  );
});

liveTest("one broken operator stops no scan", async (sim) => {
  await buildProject(sim);
  await sim.python("lfo.cook(); sim.break_operator('/project1/speed')");
  const found = await find({ path: "/project1", text: "lfo" });
  assert.deepEqual([found.total, found.unreadable], [1, ["/project1/speed"]]);
  assert.deepEqual((await find({ view: "overview" })).unreadable, ["/project1/speed"]);
  const errors = await client.ok("get_errors", { path: "/project1" });
  assert.ok(errors.checked > 0 && pathsOf(errors.unchecked).includes("speed"));
  assert.match((await client.ok("get_performance")).text, /project1\/lfo/);
  assert.match((await inspect("lfo", { trace: "down" })).text, /pick/);
}, { quirks: [] });

liveTest("20,000 operators give a model a page, and a script everything", async (sim) => {
  await build(
    sim,
    `
    for group in range(100):
        comp = make(baseCOMP, f"group{group}")
        for number in range(199):
            comp.create(nullCHOP, f"n{number}")`,
  );
  const page = await find({ family: "CHOP", offset: 100 });
  assert.deepEqual([page.total, page.operators.length, page.next], [19_900, 100, 200]);
  const all = await script("find_operators", { path: "/project1", depth: 9 });
  assert.equal(all.operators.length, 20_000);
}, { quirks: [] });
