import assert from "node:assert/strict";
import { scratch } from "../../support/tdmcp.ts";
import { client, liveTest, script } from "../_session.ts";
import { build } from "./_project.ts";

const at = (names: string) => names.split(" ").map((name) => `/project1/${name}`).join(" ");
const observe = (names: string, more = {}) => client.call("observe", { path: at(names), ...more });

/** Python for the image that some Base64 holds. */
const decoded = (data: string) =>
  `import base64, cv2, numpy
image = cv2.imdecode(numpy.frombuffer(base64.b64decode("${data}"), numpy.uint8), 1)\n`;

liveTest("pictures are judged black, flat, static or moving", async (sim) => {
  await build(
    sim,
    `
    make(constantTOP, "black", colorr=0, colorg=0, colorb=0)
    make(constantTOP, "dim", colorr=0.2, colorg=0, colorb=0)
    make(constantTOP, "mono", format="mono8fixed")
    make(noiseTOP, "still")
    make(noiseTOP, "drifting", tz="=absTime.seconds")`,
  );
  const { views } = await script("observe", { path: at("black dim mono still drifting") });
  assert.deepEqual(views.map(({ black, flat, motion }) => [black, flat, motion]), [
    [true, true, "static"],
    [false, true, "static"],
    [false, true, "static"],
    [false, false, "static"],
    [false, false, "moving"],
  ]);
  assert.deepEqual(views[1].color, [0.2, 0, 0]);
  assert.deepEqual(views[1].histogram, [100, 0, 0, 0, 0, 0, 0, 0]);
  await sim.control("pause");
  assert.match((await observe("drifting")).text, /motion unknown/);
});

liveTest(
  "a picture is upright, in its own colours, and small enough for any client",
  async (sim) => {
    await build(
      sim,
      `
    import numpy
    halves = numpy.zeros((64, 64, 4), numpy.float32)
    halves[32:, :, 0] = halves[:32, :, 2] = halves[..., 3] = 1
    halves[0, 0] = float("nan")
    make(scriptTOP, "red_above").copyNumpyArray(halves)
    size = {"outputresolution": "custom", "resolutionw": 1920, "resolutionh": 1080}
    make(noiseTOP, "large", **size)`,
    );
    const { content: [, image], text } = await observe("red_above");
    assert.match(text, /NaN/);
    const strongest = "[int(image[row, 32].argmax()) for row in (8, 56)]";
    assert.deepEqual(await sim.python(decoded(image.data) + strongest), [2, 0], "blue comes first");

    const { content: [, large] } = await observe("large");
    assert.ok(large.mimeType === "image/jpeg" && large.data.length < 700_000);
    assert.deepEqual(await sim.python(`${decoded(large.data)}image.shape`), [540, 960, 3]);
  },
);

liveTest("any operator, and any moments, go on a sheet or into a file", async (sim) => {
  await build(
    sim,
    `
    make(lfoCHOP, "lfo")
    look = make(baseCOMP, "look")
    make(outTOP, "out1", make(rampTOP, "ramp", inside=look.path), inside=look.path)`,
  );
  const before = await sim.snapshot("/");
  const { text, content } = await observe("lfo look", { moments: 2, seconds: 0.1 });
  assert.match(text, /lfo: its viewer; (?!black)/);
  assert.match(text, /look \(through \/project1\/look\/out1\)/);
  assert.equal(await sim.python(`${decoded(content[1].data)}image.shape[1]`), 1024);
  assert.deepEqual(await sim.snapshot("/"), before);

  const output = scratch();
  await observe("look", { output });
  assert.match((await observe("look", { output })).data.file, /look_2\.jpg$/);
  const png = (await observe("look", { output: `${output}/look.png` })).data.file;
  assert.equal(new TextDecoder().decode(Deno.readFileSync(png).slice(1, 4)), "PNG");
  await client.refused("file-exists", "observe", { path: at("look"), output: png });
});
