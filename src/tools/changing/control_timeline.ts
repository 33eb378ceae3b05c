import * as z from "zod";
import { lines } from "../../base/text.ts";
import { instanceField, warningsText, withBridge } from "../_live.ts";
import { defineTool } from "../tool.ts";

const frame = z.int().min(1).optional();

const asksForChange = ({ instance: _, ...settings }: Record<string, unknown>) =>
  Object.values(settings).some((value) => value !== undefined);

export default defineTool({
  name: "control_timeline",
  description: "Play, pause or seek the timeline, or set its range and rate.",
  group: "changing",
  effect: "checkpoint",
  effectOf: (args) => asksForChange(args) ? "checkpoint" : "read",
  input: z.strictObject({
    play: z.boolean().optional(),
    frame,
    start: frame,
    end: frame,
    rate: z.number().positive().max(1000).optional(),
    loop: z.boolean().optional(),
    ...instanceField,
  }).refine(({ start = 0, end = Infinity }) => start <= end, "start must not be after end"),
  command: { name: "timeline" },
  examples: [{ play: false, frame: 1 }, { play: true }],
  run(args, context) {
    const { instance, ...settings } = args;
    const changes = asksForChange(args);
    return withBridge({ instance, changes }, context, async (td) => {
      if (!changes) return (await td.call("status", {})).timeline;
      return await td.call("timeline", { ...settings, rangeStart: args.start, rangeEnd: args.end });
    });
  },
  text: ({ play, frame, start, end, rate, warnings }) =>
    lines(
      `${play ? "Playing" : "Paused"} at frame ${frame} of ${start} to ${end}, at ${rate} fps.`,
      warningsText({ warnings }),
    ),
});
