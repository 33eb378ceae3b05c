import * as z from "zod";
import { switchedOn } from "../../base/settings.ts";
import { serveStdio } from "../../mcp/stdio.ts";
import { permitReadsOnly } from "../../tools/context.ts";
import { defineCommand } from "../command.ts";

export default defineCommand({
  name: "serve",
  description: "Serve MCP on standard input and output.",
  input: z.strictObject({
    read_only: z.boolean().optional().describe("Refuse every call that changes something"),
  }),
  examples: [{}],
  async run({ read_only = switchedOn("TDMCP_READ_ONLY") }) {
    await serveStdio({ permit: read_only ? permitReadsOnly : undefined });
  },
  text: () => "",
});
