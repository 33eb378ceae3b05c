/** A connection that stays open: what SSE and WebSocket share. */

import type { Caller } from "../../tools/context.ts";
import { ErrorCode, type JSONRPCMessage, JSONRPCMessageSchema, type Transport } from "../_sdk.ts";
import { createServer } from "../server.ts";

export interface Connection {
  /** Hands over one message from the client, as parsed JSON. */
  receive(message: unknown): void;
  /** The client has left: its calls are cancelled. */
  close(): void;
}

/** Starts a server whose messages go out through `send`, as JSON text. */
export function openConnection(caller: Caller, send: (json: string) => void): Connection {
  const transport: Transport = {
    start: () => Promise.resolve(),
    close: () => Promise.resolve(transport.onclose?.()),
    send: (message: JSONRPCMessage) => Promise.resolve(send(JSON.stringify(message))),
  };
  const connected = createServer(caller).connect(transport);
  return {
    receive(json) {
      const { data: message } = JSONRPCMessageSchema.safeParse(json);
      const error = { code: ErrorCode.ParseError, message: "That is not a JSON-RPC message." };
      if (message) connected.then(() => transport.onmessage?.(message));
      else transport.send({ jsonrpc: "2.0", error });
    },
    close: () => transport.onclose?.(),
  };
}
