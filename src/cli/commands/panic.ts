import * as z from "zod";
import { count, lines } from "../../base/text.ts";
import { instanceField, warningsText, withBridge } from "../../tools/_live.ts";
import { mastersText } from "../../tools/changing/blackout.ts";
import { defineCommand } from "../command.ts";

export default defineCommand({
  name: "panic",
  description: "Black out, drop all queued work and enter show mode.",
  group: "changing",
  input: z.strictObject(instanceField),
  examples: [{}],
  run: ({ instance }, context) =>
    withBridge({ instance, changes: true }, context, (td) => td.call("panic", {})),
  text: (result) =>
    lines(
      mastersText(result) || "error There is no master output, so nothing went black.",
      `Show mode is on. ${count(result.dropped, "call")} dropped.`,
      warningsText(result),
    ),
  exitCode: ({ masters, failed }) => masters.length > 0 && failed.length === 0 ? 0 : 1,
});
