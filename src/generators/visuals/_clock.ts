/** Time that can be sped up, slowed and stopped without a jump. */

import type { Builder, Expression } from "../kit.ts";

/**
 * Adds up `rate` each second, and gives the total. Multiplying `absTime.seconds` by a rate would
 * make the picture leap whenever a fader or the music moved that rate.
 */
export function addClock(net: Builder, rate: Expression, reset?: Expression): Expression {
  const pace = net.add("constantCHOP", "pace").blocks("const", [{ name: "time", value: rate }]);
  return net.add("speedCHOP", "clock", { reset }).from(pace).channel("time");
}
