import tunnel from "../../../kb/shaders/tunnel.frag" with { type: "text" };
import { defineGenerator, expr, slider } from "../kit.ts";
import { flipped, inkOption } from "./_ink.ts";
import { addSource } from "./_shader.ts";

export default defineGenerator({
  name: "bloom",
  description: "Make the bright parts of a picture glow.",
  role: "effect",
  asks: ["bloom", "glow", "halo", "halation", "luminous", "soft light", "radiant"],
  reacts: "intensity",
  controls: {
    intensity: slider({ default: 1.2, min: 0, max: 8, help: "Brightness of the glow." }),
    threshold: slider({ default: 0.35, min: 0, max: 1, help: "Darker parts do not glow." }),
    radius: slider({ default: 0.8, min: 0, max: 1, help: "How far the glow spreads." }),
  },
  options: inkOption,
  build(net, { intensity, threshold, radius, ink }) {
    const source = addSource(net, tunnel);
    net.group("Glow", "Bright parts are spread and added back, with room above white.", () => {
      const glow = net.add("bloomTOP", "glow", {
        preblacklevel: threshold,
        minbloomradius: expr`${radius} * 0.25`,
        maxbloomradius: radius,
        bloomintensity: intensity,
        format: "rgba16float",
      }).from(flipped(net, { ink }, "negative", source));
      net.add("outTOP", "out1").from(flipped(net, { ink }, "positive", glow));
    });
  },
});
