/** From spawn to the first search answer over stdio, against an empty SDK server on Node. */

import { join } from "node:path";
import { fail, succeeds } from "../../.ci/tasks/_project.ts";
import config from "../../deno.json" with { type: "json" };
import { scratch } from "../support/tdmcp.ts";
import { atMost } from "./_shapes.ts";

const RUNS = 21;
const EMPTY_SERVER = `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
const server = new McpServer({ name: "empty", version: "1" });
server.registerTool("search_docs", {}, () => ({ content: [] }));
await server.connect(new StdioServerTransport());`;

async function emptyServer() {
  const cwd = scratch();
  const sdk = config.imports["@modelcontextprotocol/sdk"].replace("npm:", "");
  if (!await succeeds("npm", ["install", "--silent", "--prefix", cwd, sdk])) fail("npm failed.");
  Deno.writeTextFileSync(join(cwd, "empty.mjs"), EMPTY_SERVER);
  return ["node", join(cwd, "empty.mjs")];
}

/** One client's whole start: the handshake, the tool list, and a search. */
async function firstAnswer([program, ...args], query) {
  const started = performance.now();
  const child = new Deno.Command(program, { args, stdin: "piped", stdout: "piped" }).spawn();
  const [input, output] = [child.stdin.getWriter(), child.stdout.getReader()];
  async function send(message) {
    await input.write(
      new TextEncoder().encode(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`),
    );
    while (message.id && (await output.read()).value.at(-1) !== 10);
  }
  const clientInfo = { name: "bench", version: "1" };
  await send({
    id: 1,
    method: "initialize",
    params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo },
  });
  await send({ method: "notifications/initialized" });
  await send({ id: 2, method: "tools/list" });
  await send({
    id: 3,
    method: "tools/call",
    params: { name: "search_docs", arguments: { query } },
  });
  const ms = performance.now() - started;
  const status = Deno.build.os === "linux"
    ? Deno.readTextFileSync(`/proc/${child.pid}/status`)
    : "";
  await input.close();
  await output.cancel();
  await child.status;
  return { ms, mib: Number(status.match(/VmHWM:\s*(\d+)/)?.[1]) / 1024 };
}

export default async function ({ executable }) {
  const empty = await emptyServer();
  const cases = [[empty, ""], [[executable], "noise top"], [
    [executable],
    "make the picture wobble like water",
  ]];
  const runs = cases.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [at, [command, query]] of cases.entries()) {
      runs[at].push(await firstAnswer(command, query));
    }
  }
  const [node, name, task] = runs.map((all) => all.toSorted((a, b) => a.ms - b.ms)[RUNS >> 1]);
  return [
    { name: "An empty SDK server on Node, to its first answer", value: node.ms, unit: "ms" },
    { name: "tdmcp, to its first answer for a task", value: task.ms, unit: "ms" },
    atMost("For a name, against the empty server", name.ms / node.ms, "times", 0.75),
    atMost("For a task, against the empty server", task.ms / node.ms, "times", 0.75),
    atMost("Peak memory by then", task.mib, "MiB", 100),
  ];
}
