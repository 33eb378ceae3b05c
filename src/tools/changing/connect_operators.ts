import * as z from "zod";
import { badInput } from "../../base/errors.ts";
import { instanceField, operatorPath } from "../_live.ts";
import { defineEdit } from "./_edits.ts";

export default defineEdit({
  name: "connect_operators",
  description: "Wire two operators in one network, or disconnect inputs.",
  effect: "checkpoint",
  input: z.strictObject({
    from: operatorPath.optional().describe("Full path"),
    to: operatorPath.describe("Full path"),
    input: z.int().min(0).optional().describe("From 0. Default: first free"),
    output: z.int().min(0).optional(),
    disconnect: z.boolean().optional(),
    parenting: z.boolean().optional().describe("COMPs' top and bottom"),
    ...instanceField,
  }),
  command: { name: "connect", positionals: ["from", "to"] },
  examples: [
    { from: "/project1/clouds", to: "/project1/mix", input: 1 },
    { to: "/project1/mix", input: 1, disconnect: true },
  ],
  plan({ from: source, to: path, input: index, output, disconnect, parenting }) {
    const kind = parenting ? "compInputs" : "inputs";
    if (disconnect) return [{ do: "disconnect", path, kind, source, index }];
    if (source) return [{ do: "connect", path, kind, source, index, output }];
    throw badInput("bad-arguments", 'connect_operators: "from" is required.');
  },
});
