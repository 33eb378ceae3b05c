/** A scripted model behind a bare OpenAI-compatible endpoint, and the page's server as a process. */

import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { TDMCP } from "../support/tdmcp.ts";

/** A step that calls one tool. Arguments given as text are sent as they are. */
export const call = (name: string, args: object | string = {}) => [{ name, args }];

/** A step that never answers. */
export const silence = () => new Promise(() => {});

export const pause = (milliseconds: number) =>
  new Promise((resume) => setTimeout(resume, milliseconds));

export async function eventually(attempt, tries = 300) {
  while (true) {
    try {
      return await attempt();
    } catch (error) {
      if (--tries === 0) throw error;
      await pause(50);
    }
  }
}

/** A loopback server on a free port. Use with `await using`. */
export function listen(handler: (request: Request) => Response | Promise<Response>) {
  const stop = new AbortController();
  const options = { hostname: "127.0.0.1", port: 0, signal: stop.signal, onListen() {} };
  const server = Deno.serve(options, handler);
  return {
    origin: `http://127.0.0.1:${server.addr.port}`,
    [Symbol.asyncDispose]: () => Promise.resolve(stop.abort()),
  };
}

function messageOf(step) {
  if (typeof step === "string") return { role: "assistant", content: step };
  const tool_calls = step.map(({ name, args }) => ({
    id: `call_${crypto.randomUUID()}`,
    type: "function",
    function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
  }));
  return { role: "assistant", content: null, tool_calls };
}

/** Text comes a few letters at a time, and each call in two pieces that all have the index 0. */
async function* eventsOf({ content, tool_calls = [] }, pace) {
  const deltas = [
    ...(content?.match(/.{1,7}/gsu) ?? []).map((content) => ({ content })),
    ...tool_calls.flatMap(({ id, function: { name, arguments: text } }) => [
      { tool_calls: [{ index: 0, id, function: { name, arguments: text.slice(0, 5) } }] },
      { tool_calls: [{ index: 0, function: { arguments: text.slice(5) } }] },
    ]),
  ];
  for (const delta of deltas) {
    yield `data: ${JSON.stringify({ choices: [{ index: 0, delta }] })}\n\n`;
    await pace?.(delta);
  }
  yield `data: {"choices": [], "usage": {}}\n\ndata: [DONE]\n\n`;
}

/**
 * Each step is text, tool calls, a Response, or a function of the request that gives one. The last
 * step repeats. `streams` makes it stream, or not, whatever is asked. `pace` is awaited after each
 * piece, and `routes` adds other paths.
 */
export function scriptedModel(
  steps = [],
  { streams = undefined, pace = undefined, routes = {} } = {},
) {
  const requests = [];
  let at = 0;
  const server = listen(async (request) => {
    const { pathname } = new URL(request.url);
    if (routes[pathname]) return routes[pathname](request);
    if (pathname !== "/v1/chat/completions") return new Response("", { status: 404 });
    const body = await request.json();
    requests.push({ ...body, headers: Object.fromEntries(request.headers) });
    const next = steps[Math.min(at++, steps.length - 1)];
    const step = typeof next === "function" ? await next(body) : next;
    if (step instanceof Response) return step;
    const message = messageOf(step);
    if (!(streams ?? body.stream)) return Response.json({ choices: [{ index: 0, message }] });
    const events = ReadableStream.from(eventsOf(message, pace)).pipeThrough(
      new TextEncoderStream(),
    );
    return new Response(events, { headers: { "content-type": "text/event-stream" } });
  });
  const baseUrl = `${server.origin}/v1`;
  return {
    ...server,
    requests,
    endpoint: { baseUrl, model: "scripted" },
    env: { TDMCP_LLM_BASE_URL: baseUrl, TDMCP_LLM_MODEL: "scripted" },
    /** Starts another script, and forgets the requests so far. */
    play(...script) {
      [steps, at, requests.length] = [script, 0, 0];
    },
  };
}

/** An address on which this test has just stopped listening. */
export function deadAddress(): string {
  using holder = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return `http://127.0.0.1:${holder.addr.port}`;
}

/** Starts a command that serves, and waits until it says that it is listening. */
export async function serving(args: string[], env: Record<string, string>) {
  const child = new Deno.Command(TDMCP[0], {
    args: [...TDMCP.slice(1), ...args],
    env,
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const log: string[] = [];
  for (const stream of [child.stdout, child.stderr]) {
    createInterface(Readable.fromWeb(stream)).on("line", (line) => log.push(line));
  }
  const stop = async () => {
    child.kill();
    await child.status;
  };
  const line = await eventually(() => {
    const found = log.find((line) => line.includes("listening"));
    if (!found) throw new Error(`It did not start:\n${log.join("\n")}`);
    return found;
  }, 1200).catch((error) => stop().catch(() => {}).then(() => Promise.reject(error)));
  return { log, url: line.match(/http\S+/)?.[0], [Symbol.asyncDispose]: stop };
}

/** `tdmcp chat`, on a free port, with no browser and no Ollama. */
export const chatServer = (env, ...flags) =>
  serving(["chat", "--no-open", "--no-ollama", ...flags], { TDMCP_CHAT_PORT: "0", ...env });

/** For tests whose servers and processes outlive single steps. */
export const test = (name: string, body) =>
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, body);

/** Sets variables in this process. Use with `using`. */
export function withSettings(values: Record<string, string>) {
  const before = Object.keys(values).map((name) => [name, Deno.env.get(name)]);
  for (const [name, value] of Object.entries(values)) Deno.env.set(name, value);
  return {
    [Symbol.dispose]() {
      for (const [name, value] of before) value ? Deno.env.set(name, value) : Deno.env.delete(name);
    },
  };
}
