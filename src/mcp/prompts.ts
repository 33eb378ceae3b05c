/** The guides as MCP prompts. They are loaded when a client first asks. */

import { toTdmcpError } from "../base/errors.ts";
import {
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  McpError,
  type Server,
} from "./_sdk.ts";

const loadGuides = () => import("../knowledge/guides.ts");

export function offerPrompts(server: Server): void {
  server.setRequestHandler(ListPromptsRequestSchema, async () => ({
    prompts: (await loadGuides()).GUIDES.map(({ body: _, ...prompt }) => prompt),
  }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }) => {
    const { fillGuide, findGuide } = await loadGuides();
    try {
      const guide = findGuide(params.name);
      const content = { type: "text" as const, text: fillGuide(guide, params.arguments) };
      return { description: guide.description, messages: [{ role: "user" as const, content }] };
    } catch (thrown) {
      throw new McpError(ErrorCode.InvalidParams, toTdmcpError(thrown).text);
    }
  });
}
