import * as z from "zod";
import { defineCommand } from "../command.ts";
import { answerOnce, printsAnswer, turnFlags, turnOptions } from "./_copilot.ts";

export default defineCommand({
  name: "ask",
  description: "Ask the local copilot for one thing, and get a checked answer.",
  group: "memory",
  input: z.strictObject({ prompt: z.string(), ...turnFlags.shape }),
  positionals: ["prompt"],
  sentence: true,
  stdin: ["prompt"],
  aliases: { "with-creative": "creative" },
  examples: [{ prompt: "why is the selected operator black?" }],
  run: ({ prompt, ...flags }, context) => answerOnce(prompt, turnOptions(flags), context),
  ...printsAnswer,
});
