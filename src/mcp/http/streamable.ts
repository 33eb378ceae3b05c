/** Stateless Streamable HTTP: each request has a server of its own. */

// @ts-types="@modelcontextprotocol/sdk/server/webStandardStreamableHttp"
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import type { Caller } from "../../tools/context.ts";
import { createServer } from "../server.ts";

/** Answers in plain JSON, or as an event stream if the request asks to hear of progress. */
export async function answerPost(
  request: Request,
  body: unknown,
  caller: Caller,
): Promise<Response> {
  const wantsProgress = [body].flat().some((message) => progressTokenOf(message) !== undefined);
  const transport = new WebStandardStreamableHTTPServerTransport({
    enableJsonResponse: !wantsProgress,
  });
  await createServer(caller).connect(transport);
  return await transport.handleRequest(request, { parsedBody: body });
}

function progressTokenOf(message: unknown): unknown {
  return (message as { params?: { _meta?: { progressToken?: unknown } } } | null)?.params?._meta
    ?.progressToken;
}
