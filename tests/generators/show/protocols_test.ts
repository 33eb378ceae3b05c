import assert from "node:assert/strict";
import {
  artNetAddress,
  dmxFrameRate,
  megabitsPerSecond,
  pixelFrameRate,
  sacnGroup,
} from "../../../src/generators/show/library.ts";
import { refuses } from "./_support.ts";

Deno.test("a Port-Address is 7 bits of net, 4 of subnet and 4 of universe", () => {
  const cases = [[0, 0, 0, 0], [15, 0, 0, 15], [16, 0, 1, 0], [255, 0, 15, 15], [256, 1, 0, 0], [
    0x1234,
    0x12,
    3,
    4,
  ], [32767, 127, 15, 15]];
  for (const [address, net, subnet, universe] of cases) {
    assert.deepEqual(artNetAddress(address), { net, subnet, universe });
  }
});

Deno.test("an sACN group ends in the universe's high byte and low byte", () => {
  assert.deepEqual([1, 255, 256, 63999].map(sacnGroup), [
    "239.255.0.1",
    "239.255.0.255",
    "239.255.1.0",
    "239.255.249.255",
  ]);
});

Deno.test("a universe that a protocol lacks is refused, with those that it has", async () => {
  await refuses(() => sacnGroup(0), /no universe 0[^]*1 to 63999/);
  await refuses(() => sacnGroup(64000), /no universe 64000/);
  await refuses(() => artNetAddress(32768), /0 to 32767/);
  await refuses(() => artNetAddress(-1), /0 to 32767/);
});

Deno.test("frame rates follow from the timing on the wire", () => {
  assert.equal(Math.round(1e6 / dmxFrameRate(512)), 22676);
  assert.equal(Math.round(1e6 / dmxFrameRate(1)), 1204);
  assert.equal(Math.round(1e6 / pixelFrameRate(1000, 3)), 30280);
  assert.equal(Math.round(1e6 / pixelFrameRate(1000, 4)), 40280);
});

Deno.test("bandwidth counts an ArtDmx of 530 bytes and an E1.31 packet of 638, on Ethernet", () => {
  assert.equal(megabitsPerSecond("artnet", 100, 40), 100 * 40 * (530 + 66) * 8 / 1e6);
  assert.equal(megabitsPerSecond("sacn", 100, 40), 100 * 40 * (638 + 66) * 8 / 1e6);
});
