/** LED and DMX planning for scripts. These are pure functions, and need no TD. */

export { drawFixtures, fixtureSheet } from "./dmx/fixture_sheets.ts";
export {
  findClashes,
  type Fixture,
  type FixtureOptions,
  type FixturePlan,
  planFixtures,
  PROFILES as FIXTURE_PROFILES,
} from "./dmx/fixtures.ts";
export {
  artNetAddress,
  dmxFrameRate,
  megabitsPerSecond,
  pixelFrameRate,
  sacnGroup,
} from "./dmx/protocols.ts";
export type { WallOptions } from "./led/options.ts";
export { type PatchedPixel, pixelsOf, planWall, universesOf, type WallPlan } from "./led/plan.ts";
export { loadOf, pixelSheet, universeSheet } from "./led/sheets.ts";
export { drawWiring } from "./led/wiring_picture.ts";
