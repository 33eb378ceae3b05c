import * as z from "zod";
import { uninstall } from "../../install/lifecycle.ts";
import { defineCommand } from "../command.ts";
import { asReport, lifecycleFlags, sessionFor } from "./_installer.ts";

export default defineCommand({
  name: "uninstall",
  description: "Remove tdmcp from some clients, or altogether. Your vault and settings stay.",
  input: z.strictObject(lifecycleFlags),
  examples: [{}, { client: ["cursor"], yes: true }],
  run: (options, context) => uninstall(options, sessionFor("uninstall", options, context)),
  ...asReport,
});
