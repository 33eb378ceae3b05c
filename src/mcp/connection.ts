/** A connection that stays open: what stdio, SSE and WebSocket share. */

import type { Caller } from "../tools/context.ts";
import {
  ErrorCode,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  type JSONRPCRequest,
  type RequestId,
  type Transport,
} from "./_sdk.ts";
import { createServer } from "./server.ts";

/** A JSON-RPC error. The `id` is null if that of the request could not be read. */
export function errorReply(code: number, message: string, id: RequestId | null = null): object {
  return { jsonrpc: "2.0", id, error: { code, message } };
}

/**
 * A server for one client. It adds what the SDK leaves out: batches, an answer to a malformed
 * request, and the cancelling of a request whose id is 0, for which it numbers requests itself.
 */
export class Connection {
  readonly #send: (json: string) => void;
  readonly #transport: Transport;
  readonly #ready: Promise<void>;
  readonly #waiting = new Map<RequestId, { id: RequestId; settle(reply?: object): void }>();
  #requests = 0;

  /** Messages to the client go out through `send`, as JSON text. */
  constructor(caller: Caller, send: (json: string) => void) {
    this.#send = send;
    this.#transport = {
      start: () => Promise.resolve(),
      close: () => Promise.resolve(this.close()),
      send: (message) => Promise.resolve(this.#fromServer(message)),
    };
    this.#ready = createServer(caller).connect(this.#transport);
  }

  /** Takes one message or a batch. It resolves once each request is answered or cancelled. */
  async receive(text: string): Promise<void> {
    await this.#ready;
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      return this.refuse("That message is not JSON.");
    }
    const batch = Array.isArray(json) && json.length > 0 ? json : undefined;
    const outcomes = await Promise.all((batch ?? [json]).map((each) => this.#answer(each)));
    const replies = outcomes.filter(Boolean);
    if (replies.length > 0) this.#send(JSON.stringify(batch ? replies : replies[0]));
  }

  /** Tells the client that what it sent could not be read. */
  refuse(problem: string): void {
    this.#send(JSON.stringify(errorReply(ErrorCode.ParseError, problem)));
  }

  /** The client has left: its calls are cancelled. */
  close(): void {
    for (const number of this.#waiting.keys()) this.#settle(number);
    this.#transport.onclose?.();
  }

  #answer(json: unknown): object | undefined | Promise<object | undefined> {
    const { data: message } = JSONRPCMessageSchema.safeParse(json);
    if (!message) {
      const { id } = Object(json);
      const known = typeof id === "string" || typeof id === "number" ? id : null;
      return errorReply(ErrorCode.InvalidRequest, "That is not a JSON-RPC 2.0 request.", known);
    }
    if (!("method" in message)) return;
    if ("id" in message) return this.#ask(message);
    if (message.method === "notifications/cancelled") this.#cancel(message.params?.requestId);
    else this.#transport.onmessage?.(message);
  }

  #ask(request: JSONRPCRequest): Promise<object | undefined> {
    return new Promise((settle) => {
      this.#waiting.set(++this.#requests, { id: request.id, settle });
      this.#transport.onmessage?.({ ...request, id: this.#requests });
    });
  }

  #cancel(wanted: unknown): void {
    for (const [number, { id }] of this.#waiting) {
      if (id !== wanted) continue;
      const params = { requestId: number };
      this.#transport.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params });
      this.#settle(number);
    }
  }

  #fromServer(message: JSONRPCMessage): void {
    if ("method" in message) this.#send(JSON.stringify(message));
    else if (message.id !== undefined) this.#settle(message.id, message);
  }

  #settle(number: RequestId, reply?: object): void {
    const request = this.#waiting.get(number);
    this.#waiting.delete(number);
    request?.settle(reply && { ...reply, id: request.id });
  }
}
