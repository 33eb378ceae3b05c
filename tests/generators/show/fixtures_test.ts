import assert from "node:assert/strict";
import { generate } from "../../../src/generators/generate.ts";
import { drawFixtures, fixtureSheet, planFixtures } from "../../../src/generators/show/library.ts";
import { refuses } from "./_support.ts";

const addresses = (options) =>
  planFixtures(options).fixtures.map(({ universe, address }) => `${universe}.${address}`).join(" ");

Deno.test("fixtures follow one another, and one that would be split starts the next universe", () => {
  assert.equal(addresses({}), "0.1 0.5 0.9 0.13");
  assert.equal(addresses({ profile: "rgb", count: 3, start_channel: 507 }), "0.507 0.510 1.1");
  assert.equal(
    addresses({ profile: "rgb", count: 2, start_channel: 508, protocol: "sacn" }),
    "1.508 2.1",
  );
  const fixtures = [
    { profile: "moving-wash", count: 2 },
    { channels: ["dimmer", "fan=20"] },
    { profile: "dimmer", start_channel: 512 },
    { profile: "rgb", universe: 7 },
  ];
  assert.equal(addresses({ fixtures }), "0.1 0.13 0.25 0.512 7.1");
});

Deno.test("an impossible rig is refused, with what would work", async () => {
  const overlapping = [{ name: "A", profile: "par" }, {
    name: "B",
    profile: "rgb",
    start_channel: 6,
  }];
  const cases = [
    [{ profile: "rgb", start_channel: 511 }, /511 to 513[^]*between 1 and 510/],
    [{ start_channel: 0 }, /between 1 and 509/],
    [{ fixtures: overlapping }, /"A" \(1 to 6\) and "B" \(6 to 8\) overlap[^]*start_channel 7/],
    [{ protocol: "sacn", universe: 0 }, /Try universe 1/],
    [{ universe: 32767, count: 200 }, /no universe 32768/],
    [{ channels: ["shutter=256"] }, /up to 255/],
    [{ channels: ["__import__('os')"] }, /not a fixture's channel/],
  ];
  for (const [options, pattern] of cases) {
    await refuses(() => generate("dmx-fixture", options), pattern);
  }
});

Deno.test("a fixture's name stays text", () => {
  const plan = planFixtures({ fixtures: [{ name: "=A1<b>", profile: "moving-wash" }] });
  assert.match(fixtureSheet(plan), /\r\n'=A1<b>,0,1,12,/);
  assert.match(drawFixtures(plan), /=A1&#60;b&#62;/);
});
