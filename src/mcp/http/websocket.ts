/** MCP over a WebSocket, one message a frame. */

import { fromJson } from "../../base/arguments.ts";
import type { Caller } from "../../tools/context.ts";
import { openConnection } from "./connection.ts";
import { refusal, type Visitor } from "./guard.ts";

const POLICY_VIOLATION = 1008;

export function upgrade(request: Request, visitor: Visitor, caller: Caller): Response {
  if (request.headers.get("upgrade")?.toLowerCase() !== "websocket") {
    return refusal(426, "This address is for WebSocket clients.", { upgrade: "websocket" });
  }
  const offered = request.headers.get("sec-websocket-protocol")?.split(/,\s*/);
  const protocol = offered?.find((name) => name === "mcp");
  const { socket, response } = Deno.upgradeWebSocket(request, { protocol });
  const connection = openConnection(caller, (json) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(json);
  });
  // Checking a token takes a varying time, so a chain keeps the messages in order.
  let turn = Promise.resolve();
  socket.onmessage = ({ data }) => {
    turn = turn.then(async () => {
      const refused = await visitor.recheck();
      if (refused) socket.close(POLICY_VIOLATION, (await refused.json()).error.message);
      else connection.receive(fromJson(data));
    }).catch(() => socket.close());
  };
  socket.onclose = connection.close;
  return response;
}
