/** The size of the picture, for every generator that makes one from nothing. */

import { type Control, integer } from "../kit.ts";

const side = { min: 16, max: 16384, unit: "pixels", page: "Output" };

/** The default fits the 1280 pixels that a non-commercial licence allows. */
export const canvasControls = {
  width: integer({ ...side, default: 1280, help: "Width of the picture." }),
  height: integer({ ...side, default: 720, help: "Height of the picture." }),
};

export type Canvas = Record<keyof typeof canvasControls, Control<number>>;

/** Settings that give a TOP the canvas's size. */
export function sizedTo({ width, height }: Canvas) {
  return { outputresolution: "custom", resolutionw: width, resolutionh: height } as const;
}

/** The size of the picture that an effect shows until something is wired into it. */
export const STAND_IN_SIZE = {
  outputresolution: "custom",
  resolutionw: 1280,
  resolutionh: 720,
} as const;
