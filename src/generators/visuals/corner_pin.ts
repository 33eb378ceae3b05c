import { defineGenerator, slider } from "../kit.ts";
import { canvasControls, sizedTo } from "./_canvas.ts";
import { addGridOrInput, showGrid } from "./_test_grid.ts";

const range = { min: -1, max: 2, page: "Corners" };
const across = (start: number) =>
  slider({ ...range, default: start, help: "0 is the output's left edge and 1 its right." });
const up = (start: number) =>
  slider({ ...range, default: start, help: "0 is the output's bottom edge and 1 its top." });

export default defineGenerator({
  name: "corner-pin",
  description: "Fit a projected picture to a flat surface by its four corners, with a test grid.",
  role: "output",
  asks: ["corner pin", "keystone", "projection mapping", "projection map", "quad warp", "facade"],
  controls: {
    show_grid: showGrid,
    bottom_left_x: across(0),
    bottom_left_y: up(0),
    bottom_right_x: across(1),
    bottom_right_y: up(0),
    top_left_x: across(0),
    top_left_y: up(1),
    top_right_x: across(1),
    top_right_y: up(1),
    ...canvasControls,
  },
  options: {},
  build(net, chosen) {
    const source = addGridOrInput(net, chosen.show_grid);
    net.group("Pin", "Warped in perspective, so that straight lines stay straight.", () => {
      const pinned = net.add("cornerpinTOP", "pinned", {
        pinbotleftx: chosen.bottom_left_x,
        pinbotlefty: chosen.bottom_left_y,
        pinbotrightx: chosen.bottom_right_x,
        pinbotrighty: chosen.bottom_right_y,
        pintopleftx: chosen.top_left_x,
        pintoplefty: chosen.top_left_y,
        pintoprightx: chosen.top_right_x,
        pintoprighty: chosen.top_right_y,
        mapping: "perspective",
        bgcolora: 1,
        ...sizedTo(chosen),
      });
      net.add("outTOP", "out1").from(pinned.from(source));
    });
    net.note("Set Width and Height to the projector's, switch Show Grid on, and move the corners.");
  },
});
