/** Pieces shared by the outputs that take a picture. */

import { type Builder, expr, type Expression, menu, type Source } from "../kit.ts";

/** Settings that give a TOP a size of its own. */
export function sized(width: number | Expression, height: number | Expression) {
  return { outputresolution: "custom", resolutionw: width, resolutionh: height } as const;
}

/** Adds `in1`, with slow clouds of colour standing in until a picture is wired to it. */
export function pictureInput(net: Builder): Source<"TOP"> {
  const clouds = net.add("noiseTOP", "stand_in", {
    ...sized(1280, 720),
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
