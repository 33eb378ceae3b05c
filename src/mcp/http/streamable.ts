/** Stateless Streamable HTTP: each request has a server of its own. */

// @ts-types="@modelcontextprotocol/sdk/server/webStandardStreamableHttp"
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import type { Caller } from "../../tools/context.ts";
import { ErrorCode } from "../_sdk.ts";
import { errorReply } from "../connection.ts";
import { createServer } from "../server.ts";

/**
 * Answers in plain JSON, or as an event stream if the request asks to hear of progress. With no
 * session, an id does not tell whose call it is, so a call is cancelled only by leaving its stream.
 */
export async function answerPost(request: Request, caller: Caller): Promise<Response> {
  const body = await request.json().catch(() => undefined);
  if (body === undefined) {
    const reply = errorReply(ErrorCode.ParseError, "The body is not JSON.");
    return Response.json(reply, { status: 400 });
  }
  const takesStream = /text\/event-stream|\*\/\*/.test(request.headers.get("accept") ?? "*/*");
  const wantsProgress = takesStream &&
    [body].flat().some((message) => progressTokenOf(message) !== undefined);
  const transport = new WebStandardStreamableHTTPServerTransport({
    enableJsonResponse: !wantsProgress,
  });
  await createServer(caller).connect(transport);
  const response = await transport.handleRequest(acceptingBoth(request), { parsedBody: body });
  if (!wantsProgress || !response.body) return response;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  response.body.pipeTo(writable).catch(() => transport.close());
  return new Response(readable, response);
}

/** The SDK refuses a client that does not name both forms, such as curl or a show controller. */
function acceptingBoth({ url, method, headers }: Request): Request {
  const copy = new Request(url, { method, headers });
  copy.headers.set("accept", "application/json, text/event-stream");
  return copy;
}

function progressTokenOf(message: unknown): unknown {
  return (message as { params?: { _meta?: { progressToken?: unknown } } } | null)?.params?._meta
    ?.progressToken;
}
