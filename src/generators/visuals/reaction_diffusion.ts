import { button, defineGenerator, expr, integer } from "../kit.ts";
import { addTransparent, canvasControls, sizedTo } from "./_canvas.ts";
import { flipped, inkOption } from "./_ink.ts";
import { addShader, controlsOf } from "./_shader.ts";
import paint from "./shaders/reaction_paint.frag" with { type: "text" };
import step from "./shaders/reaction_step.frag" with { type: "text" };

export default defineGenerator({
  name: "reaction-diffusion",
  description: "Grow coral-like Gray-Scott patterns, planted by any picture that is wired in.",
  role: "source",
  asks: [
    "reaction diffusion",
    "gray scott",
    "turing pattern",
    "coral",
    "bacteria",
    "organic growth",
  ],
  reacts: "steps",
  controls: {
    ...controlsOf(step),
    steps: integer({ default: 10, min: 1, max: 40, help: "Steps of growth in each frame." }),
    cell_size: integer({
      default: 3,
      min: 1,
      max: 8,
      unit: "pixels",
      help: "Larger cells make a coarser pattern, and cost less.",
    }),
    ...controlsOf(paint),
    reset: button({ held: true, help: "Start again from a few spores." }),
    ...canvasControls,
  },
  options: inkOption,
  build(net, chosen) {
    const { width, height, cell_size, steps, reset } = chosen;
    // Each step changes a cell by less than 16 bits can hold.
    const format = "rgba32float";
    const grown = net.group("Growth", "The state is fed back, and stepped once a pass.", () => {
      const seeds = net.add("inTOP", "in1").from(addTransparent(net, "no_seeds"));
      const dish = net.add("constantTOP", "empty_dish", {
        ...sizedTo({
          width: expr`${width} // ${cell_size}`,
          height: expr`${height} // ${cell_size}`,
        }),
        colorr: 0,
        colorg: 0,
        colorb: 0,
        alpha: 0,
        format,
      });
      const previous = net.add("feedbackTOP", "previous", { reset, format }).from(dish);
      const grown = addShader(net, "grow", step, chosen, { npasses: steps, format })
        .from(previous, seeds);
      previous.set({ top: grown });
      return grown;
    });
    net.group("Paint", "The state is coloured and lit at full size.", () => {
      const painted = addShader(net, "paint", paint, chosen, {
        ...sizedTo(chosen),
        format: "rgba8fixed",
      });
      net.add("outTOP", "out1").from(flipped(net, chosen, "positive", painted.from(grown)));
    });
  },
});
