/** The input of a projection tool: the show, or a grid to line the projector up with. */

import { type Builder, type Expression, type Source, toggle } from "../kit.ts";
import { STAND_IN_SIZE } from "./_canvas.ts";
import { addShader } from "./_shader.ts";
import grid from "./shaders/test_grid.frag" with { type: "text" };

export const showGrid = toggle({ default: false, help: "Show a grid in place of the picture." });

/** Adds `in1`. The grid is shown while nothing is wired in, or while `shown` is on. */
export function addGridOrInput(net: Builder, shown: Expression): Source<"TOP"> {
  return net.group("Source", "A grid stands in, and can be called up for lining up.", () => {
    const source = net.add("inTOP", "in1").from(
      addShader(net, "stand_in", grid, {}, STAND_IN_SIZE),
    );
    // Wired only to take the picture's size, so that the grid's cells are square on it.
    const card = addShader(net, "grid", grid, {}).from(source);
    return net.add("switchTOP", "picture_or_grid", { index: shown }).from(source, card);
  });
}
