import mirrors from "../../../kb/shaders/kaleidoscope.frag" with { type: "text" };
import marble from "../../../kb/shaders/marble.frag" with { type: "text" };
import { defineGenerator, slider } from "../kit.ts";
import { addClock } from "./_clock.ts";
import { addShader, addSource, controlsOf } from "./_shader.ts";

export default defineGenerator({
  name: "kaleidoscope",
  description: "Mirror a turning wedge of a picture into a mandala.",
  role: "effect",
  asks: ["kaleidoscope", "kaleidoscopic", "mandala", "mirror", "symmetry", "symmetrical"],
  reacts: "speed",
  controls: {
    ...controlsOf(mirrors),
    speed: slider({ default: 1, min: -8, max: 8, help: "How fast the wedge turns." }),
  },
  options: {},
  build(net, chosen) {
    const source = addSource(net, marble);
    net.group("Mirrors", "A shader folds the picture around its centre.", () => {
      const uTime = addClock(net, chosen.speed);
      const folded = addShader(net, "mirrors", mirrors, { ...chosen, uTime }).from(source);
      net.add("outTOP", "out1").from(folded);
    });
  },
});
