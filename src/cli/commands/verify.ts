import { verify } from "../../install/lifecycle.ts";
import { thisMachine } from "../../install/machine.ts";
import { defineCommand } from "../command.ts";
import { asReport, question } from "./_installer.ts";

export default defineCommand({
  name: "verify",
  description:
    "Check that tdmcp is ready to use, up to an answer from TouchDesigner. Exits with 40 if not.",
  input: question,
  examples: [{}, { client: ["codex"], json: true }],
  run: (options) => verify(options, thisMachine(options.project)),
  ...asReport,
});
