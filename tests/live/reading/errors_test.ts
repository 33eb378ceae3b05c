import assert from "node:assert/strict";
import { client, liveTest, script } from "../_session.ts";
import { build, pathsOf, short } from "./_project.ts";

const errors = (more = {}) => client.ok("get_errors", { path: "/project1", ...more });

liveTest("all four surfaces are read, though nothing had cooked", async (sim) => {
  await build(
    sim,
    `
    make(noiseTOP, "clean")
    make(levelTOP, "unwired")
    make(noiseTOP, "misspelt", period="=me.nothing")
    make(moviefileinTOP, "movie", file="gone.mov")
    make(glslTOP, "shader").par.pixeldat.eval().text = "void main() {\\n gl_FragColor = vec4(1);\\n}"
    make(textDAT, "code").addScriptError("Traceback:\\n  line 2\\nValueError: böse")`,
  );
  const { findings, total } = await errors();
  assert.deepEqual(findings.map(({ kind, path }) => `${kind} ${short(path)}`).sort(), [
    "error misspelt",
    "error unwired",
    "script code",
    "shader shader",
    "warning movie",
  ]);
  assert.deepEqual(total, { errors: 4, warnings: 1, unchecked: 0 });
  const on = (name) => findings.find(({ path }) => short(path) === name);
  assert.equal(on("unwired").message, "Not enough sources specified");
  assert.match(on("unwired").hint, /Wire/);
  assert.match(on("misspelt").message, /AttributeError.*\nContext/s);
  assert.match(on("shader").message, /shader_pixel:2/);

  assert.ok(pathsOf((await errors()).findings).includes("code"), "a traceback stays");
  assert.ok(!pathsOf((await errors({ clear: true })).findings).includes("code"));
});

liveTest("a script that fails when it cooks is not reported clean", async (sim) => {
  await build(
    sim,
    `
    failing = make(scriptCHOP, "failing")
    failing.par.callbacks.eval().text = "def onCook(scriptOp):\\n    raise ValueError('boom')"`,
  );
  for (const _ of ["first", "again"]) {
    const { text } = await errors({ path: "/project1/failing" });
    assert.match(text, /script \/project1\/failing.*ValueError: boom/s);
  }
}, { dies: true });

liveTest("what may not be cooked is not checked, and the Textport can be read", async (sim) => {
  await build(
    sim,
    `
    make(levelTOP, "after", make(videodeviceinTOP, "camera"))
    make(baseCOMP, "asleep").allowCooking = False
    make(levelTOP, "unwired", inside="/project1/asleep")
    print("cue 1"); print("cue 2 é")`,
  );
  const { findings, unchecked, textport } = await script("get_errors", {
    path: "/project1",
    textport: 2,
  });
  assert.deepEqual(findings, []);
  assert.deepEqual(pathsOf(unchecked), ["/project1", "after", "asleep/unwired", "camera"]);
  await client.refused("not-cooking", "observe", { path: "/project1/asleep/unwired" });
  assert.deepEqual(textport, ["cue 1", "cue 2 é"]);
  assert.match(sim.textport, /cue 2/);
});

liveTest("the pre-show check finds what only a running project can tell", async (sim) => {
  await build(
    sim,
    `
    open(project.folder + "/here.mov", "w").close()
    make(moviefileinTOP, "present", file="here.mov")
    make(moviefileinTOP, "missing", file="media/gone.mov")
    make(moviefileinTOP, "worked_out", file="=project.folder + '/gone.mov'")
    wide = make(constantTOP, "wide", outputresolution="custom", resolutionw=1920, resolutionh=1080)
    make(ndioutTOP, "send", wide, active=False)
    make(nullTOP, "skipped", wide).bypass = True`,
  );
  const validate = (more) =>
    client.ok("validate_network", { network: "td:/project1", all: true, ...more });
  const { findings, ok } = await validate({ preshow: true });
  const under = (rule) => pathsOf(findings.filter((finding) => finding.rule === rule));
  assert.equal(ok, false);
  assert.deepEqual(under("missing-media"), ["missing", "worked_out"]);
  assert.deepEqual(under("licence-resolution"), ["wide"]);
  assert.deepEqual(under("preshow"), ["skipped"]);
  assert.deepEqual(under("not-checked"), ["/project1", "send"]);
  assert.doesNotMatch((await validate({})).text, /missing-media/);
  assert.deepEqual(await sim.python("sim.cooked_devices()"), []);
}, { args: ["--licence", "Non-Commercial"], quirks: [] });

liveTest("the Python reference adds the running build's own help", async () => {
  const help = async (name) => (await client.ok("get_python_api", { name })).text;
  assert.match(await help("TOP.numpyArray"), /help\(\):\n.*numpyArray\(self, delayed=False/);
  assert.match(await help("tdAttributeError"), /help\(\):\nclass tdAttributeError/);
  await client.refused("unknown-name", "get_python_api", { name: "OP.nothingAtAll" });
}, { quirks: [] });
