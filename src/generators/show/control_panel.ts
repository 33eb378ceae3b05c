/** An operator's panel. It shows the parameters themselves, so it never falls out of step. */

import { defineGenerator, expr, field, integer } from "../kit.ts";
import { targetControl } from "./_channels.ts";
import { pictureInput } from "./_picture.ts";
import { windowControls, windowSettings } from "./_window.ts";

const side = { min: 240, max: 4096, unit: "pixels" };

export default defineGenerator({
  name: "control-panel",
  description: "Show any COMP's controls in a window of their own, under a preview.",
  role: "output",
  asks: ["control panel", "user interface", "ui", "gui", "dashboard", "sliders", "touch screen"],
  controls: {
    target: targetControl("The COMP whose custom parameters are shown."),
    pages: field({ default: "*", help: "The pages to show, separated by spaces; * is all." }),
    ...windowControls(0),
    width: integer({ ...side, default: 480, help: "Width of the panel." }),
    height: integer({ ...side, default: 800, help: "Height of the panel." }),
  },
  options: {},
  build(net, chosen) {
    const { target, pages, width, height } = chosen;
    const picture = net.group("Preview", "The picture passes through unchanged.", () => {
      const picture = pictureInput(net);
      net.add("outTOP", "out1").from(picture);
      return picture;
    });
    net.group("Panel", "The preview, above the target's parameters.", () => {
      const panel = net.add("containerCOMP", "panel", { w: width, h: height, align: "verttb" });
      const inside = net.inside(panel);
      const previewHeight = expr`min(${width} * 9 // 16, ${height} // 2)`;
      inside.add("containerCOMP", "preview", {
        w: width,
        h: previewHeight,
        top: picture,
        topfill: "best",
        bgalpha: 1,
      });
      inside.add("parameterCOMP", "parameters", {
        op: expr`${target} or parent(2)`,
        header: false,
        builtin: false,
        custom: true,
        pagescope: pages,
        w: width,
        h: expr`${height} - ${previewHeight}`,
        alignorder: 1,
      });
      net.add("windowCOMP", "window", { ...windowSettings(chosen), winop: panel, interact: true });
    });
    if (!target.value) net.note("Drag the COMP to control onto Target.");
    net.note("Press Open to show the panel.");
  },
});
