/** A wall's patch as sheets, and its load in words. */

import { count } from "../../../base/text.ts";
import { type Cell, writeCsv } from "../dmx/csv.ts";
import { megabitsPerSecond, pixelFrameRate, routeOf, SPECIFICATIONS } from "../dmx/protocols.ts";
import { pixelsOf, universesOf, type WallPlan } from "./plan.ts";

/** One row for each pixel, as CSV. It can be edited and read back as positions. */
export function pixelSheet(plan: WallPlan): string {
  return writeCsv(pixelRows(plan));
}

function* pixelRows(plan: WallPlan): Generator<Cell[]> {
  yield [
    "pixel",
    "x",
    "y",
    "universe",
    "channel",
    "colors",
    "controller",
    "address",
    "port",
    "state",
  ];
  for (const { pixel, x, y, universe, channel, controller, port, dark } of pixelsOf(plan)) {
    const { name, address = "" } = controller;
    const state = dark ? "dark" : "lit";
    yield [pixel, x, y, universe, channel, plan.colorOrder, name, address, port, state];
  }
}

/** One row for each universe, as CSV: what is typed into the controllers. */
export function universeSheet({ controllers, protocol, colorOrder }: WallPlan): string {
  const rows = controllers.flatMap(({ name, address = "", universes }) =>
    universes.map(({ universe, port, first, pixels, lead }) => [
      name,
      address,
      port,
      universe,
      routeOf(protocol, universe),
      first + 1,
      first + pixels,
      lead * colorOrder.length + 1,
      (lead + pixels) * colorOrder.length,
    ])
  );
  const places = ["first_pixel", "last_pixel", "first_channel", "last_channel"];
  return writeCsv([["controller", "address", "port", "universe", "route", ...places], ...rows]);
}

/** "256 RGB pixels in 2 Art-Net universes". */
export function summaryOf(plan: WallPlan): string {
  const pixels = count(plan.layout.x.length, `${plan.colorOrder} pixel`);
  const { label } = SPECIFICATIONS[plan.protocol];
  return `${pixels} in ${count(universesOf(plan).length, `${label} universe`)}`;
}

export interface Load {
  packetsPerSecond: number;
  megabitsPerSecond: number;
  /** The most frames a second that the longest output can show, with 800 kHz pixels. */
  pixelFrameRate: number;
}

/** What a wall asks of the network and of its controllers at a frame rate. */
export function loadOf(plan: WallPlan, rate: number): Load {
  const universes = universesOf(plan).length;
  return {
    packetsPerSecond: universes * rate,
    megabitsPerSecond: megabitsPerSecond(plan.protocol, universes, rate),
    pixelFrameRate: pixelFrameRate(plan.longestPort, plan.colorOrder.length),
  };
}
