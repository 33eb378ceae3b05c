/** A seeded share runs by default. `TDMCP_TEST_BATCHES=1000` runs the full thousand. */

import assert from "node:assert/strict";
import { create, liveTest, script, step } from "./_session.ts";

const BATCHES = Number(Deno.env.get("TDMCP_TEST_BATCHES") ?? 80) / 2;

const at = (name: string) => `/project1/${name}`;

const START = [
  create("noiseTOP", "a", { parameters: { amp: "=me.digits or 2" } }),
  create("noiseTOP", "b", { parameters: { amp: "~op('a').par.period" } }),
  create("glslTOP", "c", { inputs: ["a"], parameters: { vec1name: "uTime" } }),
  create("compositeTOP", "d", { inputs: ["a", "b", "c"] }),
  create("baseCOMP", "e"),
  create("inTOP", "in1", { parent: at("e") }),
  create("outTOP", "out1", { parent: at("e"), inputs: ["in1"] }),
  step("connect_operators", { from: at("d"), to: at("e") }),
  create("levelTOP", "f", { inputs: ["e"] }),
  create("tableDAT", "table"),
  step("edit_dat", { path: at("table"), rows: [["x", "y"], ["1", "2"]] }),
  step("set_parameters", {
    path: at("e"),
    custom: [{ name: "Speed", style: "Float", value: 3 }, {
      name: "Tint",
      style: "RGB",
      values: [1, 0, 1],
    }],
  }),
];

/** Batches that are mostly sound, from a linear congruential sequence. */
function batchMaker(seed: number) {
  const below = (limit: number) =>
    Math.floor((seed = (seed * 48271) % 2147483647) / 2147483647 * limit);
  const pick = (items) => items[below(items.length)];
  const top = () => at(pick([..."abcdef"]));
  const fresh = () => `new${below(1000)}`;
  const makers = [
    () => create(pick(["levelTOP", "glslTOP", "rampTOP"]), fresh()),
    () => create("blurTOP", fresh(), { inputs: [top()], parameters: { size: below(9) } }),
    () => create(pick(["ndioutTOP", "geometryCOMP", "annotateCOMP"]), fresh()),
    () =>
      step("set_parameters", {
        path: at(pick([..."ab"])),
        parameters: { amp: pick([below(5), "=1+1", "~op('f').par.opacity"]), tx: 1 },
        replace: true,
      }),
    () => step("set_parameters", { path: at("c"), blocks: { vec: 1 + below(4) } }),
    () =>
      step("set_parameters", {
        path: at("e"),
        custom: [{
          name: pick(["Speed", "Tint", "Other"]),
          style: pick(["Float", "Int", "XYZ"]),
          label: "L",
          page: pick(["Custom", "More"]),
        }],
      }),
    () =>
      step("set_parameters", {
        path: at("e"),
        custom: [{ name: pick(["Speed", "Tint"]), style: "Float", remove: true }],
      }),
    () =>
      step("connect_operators", { from: at(pick([..."abc"])), to: at(pick([..."df"])), input: 0 }),
    () => step("connect_operators", { to: at(pick([..."cdef"])), disconnect: true }),
    () => step("connect_operators", { to: at("d"), input: 1, disconnect: true }),
    () =>
      step("update_operator", {
        path: top(),
        position: [below(900), 5],
        color: [1, 0, 0],
        tags: ["t"],
        flags: { bypass: true },
      }),
    () => step("update_operator", { path: top(), name: fresh() }),
    () =>
      step("update_operator", {
        path: at(pick([..."abcd"])),
        [pick(["move_to", "copy_to"])]: at("e"),
      }),
    () => step("edit_dat", { path: at("c_pixel"), text: `// ${below(99)}` }),
    () => step("edit_dat", { path: at("table"), rows: [["3", "4"]], append: true }),
    () =>
      step("delete_operator", {
        path: pick([top(), top(), at("c_pixel"), at("e/in1"), at("e/out1")]),
      }),
  ];
  return { below, calls: () => Array.from({ length: 1 + below(6) }, () => pick(makers)()) };
}

liveTest(
  `${BATCHES} random batches with a fault end exactly as before, or exactly as wanted`,
  async (sim) => {
    const random = batchMaker(await sim.python("len(sim.quirks)") + 2027);
    const lands = (calls) => script("batch", { calls }).then(() => true, () => false);
    const tally = { landed: 0, faulted: 0 };
    await script("batch", { calls: START });
    const before = await sim.snapshot();

    async function undo(label: string) {
      await sim.python("ui.undo.undo()");
      await sim.frames(8);
      assert.deepEqual(await sim.snapshot(), before, `after undoing ${label}`);
    }

    for (let round = 0; round < BATCHES; round++) {
      const calls = random.calls();
      const label = JSON.stringify(calls);
      const start = await sim.python("ui.undo.clear(); sim.mutations");
      const isSound = await lands(calls);
      const [wanted, end] = [await sim.snapshot(), await sim.python("sim.mutations")];
      if (!isSound) {
        assert.deepEqual(wanted, before, label);
        continue;
      }
      await undo(label);
      tally.landed++;

      await sim.python(`ui.undo.clear(); sim.fail_mutation(${1 + random.below(end - start)})`);
      const landed = await lands(calls);
      await sim.python("sim.fail_mutation(None)");
      assert.deepEqual(await sim.snapshot(), landed ? wanted : before, label);
      if (landed) await undo(label);
      else tally.faulted++;
    }
    assert.ok(
      tally.landed > BATCHES / 2 && tally.faulted > tally.landed / 2,
      JSON.stringify(tally),
    );
  },
  { fps: 3000 },
);
