import { status } from "../../install/lifecycle.ts";
import { thisMachine } from "../../install/machine.ts";
import { defineCommand } from "../command.ts";
import { asReport, question } from "./_installer.ts";

export default defineCommand({
  name: "status",
  description: "Say whether tdmcp is installed, drifted, outdated or absent.",
  input: question,
  examples: [{}, { client: ["codex"], json: true }],
  run: (options) => status(options, thisMachine(options.project)),
  ...asReport,
});
