import * as z from "zod";
import { type Digest, digest, reportText } from "../../check/summary.ts";
import { defineTool } from "../tool.ts";
import { checkFields, validateSource } from "./_checks.ts";
import { networkSource } from "./_networks.ts";

export default defineTool({
  name: "validate_network",
  description: "Check and score a network or a live path: names, wires, Python, GLSL.",
  group: "authoring",
  effect: "read",
  input: z.strictObject({
    network: networkSource,
    ...checkFields,
    all: z.boolean().optional().describe("List every finding"),
  }),
  examples: [{ network: "[{name: soft, type: blurTOP, parameters: {Size: 8}}]" }],
  async run({ network, all, ...fields }, context): Promise<Digest> {
    const report = await validateSource(network, fields, context);
    return context.brief && !all ? digest(report) : report;
  },
  text: (report) => reportText(report),
  exitCode: ({ ok }) => ok ? 0 : 1,
});
