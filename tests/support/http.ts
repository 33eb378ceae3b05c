/** Starts `tdmcp serve --http`, and connects the official client to it. */

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { WebSocketClientTransport } from "@modelcontextprotocol/sdk/client/websocket.js";
import { TDMCP } from "./tdmcp.ts";

export const TOKEN = "a-token-for-tests";
export const TRANSPORTS = ["mcp", "sse", "ws"];

/** Use with `await using`. */
export async function httpServer(args: string[] = [], env = { TDMCP_HTTP_TOKEN: TOKEN }) {
  const child = new Deno.Command(TDMCP[0], {
    args: [...TDMCP.slice(1), "serve", "--http", "--port=0", "--until-stdin-closes", ...args],
    env,
    stdin: "piped",
    stderr: "piped",
  }).spawn();
  const reader = child.stderr.pipeThrough(new TextDecoderStream()).getReader();
  let log = "";
  while (!/listening on \S+\n/.test(log)) {
    const { value, done } = await reader.read();
    if (done) throw new Error(`The server did not start:\n${log}`);
    log += value;
  }
  return {
    origin: log.match(/listening on (\S+)\/mcp/)[1],
    pid: child.pid,
    async [Symbol.asyncDispose]() {
      await child.stdin.close();
      while (!(await reader.read()).done);
      await child.status;
    },
  };
}

/** A client on one of the three transports. Use with `await using`. */
export async function httpClient(origin: string, path: string, token = TOKEN) {
  const url = new URL(`${origin}/${path}`);
  const headers = { authorization: `Bearer ${token}` };
  const client = new Client({ name: "tdmcp-tests", version: "1" });
  if (path === "ws") {
    // The SDK's transport cannot be given headers, so it is handed a socket that adds them.
    const Plain = WebSocket;
    globalThis.WebSocket = class extends Plain {
      constructor(address, protocols) {
        super(address, { protocols: [protocols], headers });
        globalThis.WebSocket = Plain;
      }
    };
    await client.connect(new WebSocketClientTransport(new URL(url.href.replace(/^http/, "ws"))));
  } else {
    const Transport = path === "sse" ? SSEClientTransport : StreamableHTTPClientTransport;
    await client.connect(new Transport(url, { requestInit: { headers } }));
  }
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.close() });
}

/** The status of the request that opens a transport, sent with exactly these headers. */
export async function statusOf(origin: string, path: string, headers: Record<string, string>) {
  const { host, hostname, port } = new URL(origin);
  const body = path === "mcp" ? '{"jsonrpc":"2.0","id":1,"method":"ping"}' : "";
  const all = {
    host,
    accept: "application/json, text/event-stream",
    ...body && { "content-type": "application/json", "content-length": body.length },
    ...path === "ws" && {
      connection: "upgrade",
      upgrade: "websocket",
      "sec-websocket-version": 13,
      "sec-websocket-key": "dGhlIHNhbXBsZSBub25jZQ==",
    },
    ...headers,
  };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`).join("");
  using socket = await Deno.connect({ hostname, port: Number(port) });
  await socket.write(
    new TextEncoder().encode(`${body ? "POST" : "GET"} /${path} HTTP/1.1\r\n${head}\r\n${body}`),
  );
  const start = new Uint8Array(12);
  await socket.read(start);
  return Number(new TextDecoder().decode(start).slice(9));
}
