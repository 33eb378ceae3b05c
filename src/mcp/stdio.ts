/** MCP over standard input and output. */

import { Buffer } from "node:buffer";
import type { Caller } from "../tools/context.ts";
import {
  ErrorCode,
  type JSONRPCMessage,
  ReadBuffer,
  serializeMessage,
  type Transport,
} from "./_sdk.ts";
import { createServer } from "./server.ts";

/** Room for the largest network that can be passed inline. */
const MOST_BYTES = 80e6;

/**
 * The SDK's framing on Deno's own streams. Unlike the SDK's transport, it answers a line that is
 * not a message, and lets calls that are under way finish when the input ends.
 */
class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  readonly #unanswered = new Set<unknown>();
  #onIdle?: () => void;

  start(): Promise<void> {
    return Promise.resolve();
  }

  close(): Promise<void> {
    return Promise.resolve(this.onclose?.());
  }

  send(message: JSONRPCMessage): Promise<void> {
    const bytes = new TextEncoder().encode(serializeMessage(message));
    for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent));
    if (!("method" in message)) this.#settle(message.id);
    return Promise.resolve();
  }

  /** Reads until the input ends and every request has its answer. */
  async listen(): Promise<void> {
    const buffer = new ReadBuffer({ maxBufferSize: MOST_BYTES });
    const pending: Uint8Array[] = [];
    for await (const chunk of Deno.stdin.readable) {
      // The buffer copies itself for each piece, so it is given whole lines.
      pending.push(chunk);
      if (!chunk.includes(10)) continue;
      try {
        buffer.append(Buffer.concat(pending.splice(0)));
      } catch {
        this.#refuse(`A message may be ${MOST_BYTES / 1e6} MB at most. Pass a file's path.`);
      }
      this.#drain(buffer);
    }
    if (this.#unanswered.size > 0) await new Promise<void>((done) => this.#onIdle = done);
  }

  #drain(buffer: ReadBuffer): void {
    while (true) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        this.#receive(message);
      } catch {
        this.#refuse("That line is not a JSON-RPC message.");
      }
    }
  }

  #receive(message: JSONRPCMessage): void {
    if ("method" in message && "id" in message) this.#unanswered.add(message.id);
    if ("method" in message && message.method === "notifications/cancelled") {
      this.#settle(message.params?.requestId);
    }
    this.onmessage?.(message);
  }

  #settle(id: unknown): void {
    this.#unanswered.delete(id);
    if (this.#unanswered.size === 0) this.#onIdle?.();
  }

  #refuse(message: string): void {
    this.send({ jsonrpc: "2.0", error: { code: ErrorCode.ParseError, message } });
  }
}

/** Serves one client until it closes the input. */
export async function serveStdio(caller: Caller): Promise<void> {
  // Only protocol may reach stdout, whatever a library logs.
  console.log = console.info = console.debug = console.error;
  const transport = new StdioTransport();
  await createServer(caller).connect(transport);
  await transport.listen();
}
