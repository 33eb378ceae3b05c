/** Pieces shared by the outputs that take a picture. */

import { type Builder, expr, menu, type Source } from "../kit.ts";
import { STAND_IN_SIZE } from "../visuals/_canvas.ts";

/** Adds `in1`, with slow clouds of colour standing in until a picture is wired to it. */
export function pictureInput(net: Builder): Source<"TOP"> {
  const clouds = net.add("noiseTOP", "stand_in", {
    ...STAND_IN_SIZE,
    mono: false,
    period: 1.5,
    tz: expr`absTime.seconds * 0.2`,
  });
  return net.add("inTOP", "in1").from(clouds);
}

/** How a picture meets an output of another shape. Its words are the Fit TOP's own. */
export function fitControl(start: "fitoutside" | "fitbest") {
  return menu({
    choices: ["fitoutside", "fitbest", "fill"],
    default: start,
    help: "Crop the picture (fitoutside), show all of it (fitbest) or stretch it (fill).",
  });
}
