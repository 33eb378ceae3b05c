import * as z from "zod";
import { badInput } from "../../base/errors.ts";
import { lines } from "../../base/text.ts";
import { instanceField, operatorPath, warningsText, withBridge } from "../_live.ts";
import { defineTool } from "../tool.ts";
import { fileForTd } from "./_edits.ts";

export default defineTool({
  name: "save_project",
  description:
    "Save the project as its next numbered version or as a new file, or a COMP as a .tox.",
  group: "changing",
  effect: "destructive",
  effectOf: ({ overwrite }) => overwrite ? "destructive" : "additive",
  input: z.strictObject({
    file: z.string().min(1).optional().describe("A .toe or .tox"),
    path: operatorPath.optional().describe("The COMP"),
    overwrite: z.boolean().optional().describe("For a .tox"),
    ...instanceField,
  }),
  command: { name: "save", positionals: ["file"] },
  examples: [{}, { path: "/project1/look", file: "look.tox" }],
  run({ file: given, path, overwrite, instance }, context) {
    const file = given && fileForTd(given, context);
    if (path && !file) throw badInput("bad-arguments", 'save_project: a COMP needs a "file".');
    return withBridge(
      { instance, changes: true },
      context,
      (td) =>
        path && file
          ? td.call("save_tox", { path, file, overwrite })
          : td.call("save_project", { file }),
    );
  },
  text: (result) => lines(`Saved ${result.file}`, warningsText(result)),
});
