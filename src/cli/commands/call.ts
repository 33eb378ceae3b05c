import * as z from "zod";
import { invoke } from "../../tools/invoke.ts";
import { defineCommand } from "../command.ts";

export default defineCommand({
  name: "call",
  description: "Run any tool. Its arguments are a JSON object, key=value pairs, or - for stdin.",
  positionals: ["tool", "arguments"],
  stdin: ["arguments"],
  input: z.strictObject({
    tool: z.string(),
    arguments: z.record(z.string(), z.unknown()).default({}),
    instance: z.string().optional().describe("Which TouchDesigner, for a live tool"),
  }),
  examples: [{ tool: "get_operator", arguments: { type: "blurTOP" } }],
  async run({ tool: name, arguments: args, instance }, context) {
    const { tool, result } = await invoke(name, instance ? { ...args, instance } : args, context);
    // `--json` prints the tool's own result, and not this wrapper.
    return { tool, result, toJSON: () => result };
  },
  text: ({ tool, result }) => tool.text(result),
  document: ({ tool, result }) => tool.document?.(result),
  exitCode: ({ tool, result }) => tool.exitCode?.(result) ?? 0,
});
