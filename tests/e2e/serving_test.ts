/** The network server, against the official conformance suite and over real TLS. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { httpServer, TOKEN } from "../support/http.ts";
import { scratch } from "../support/tdmcp.ts";

const SUITE = ["run", "-A", "--no-config", "npm:@modelcontextprotocol/conformance@0.1.16"];

/** The suite's other scenarios call fixture tools of its own, or need what we do not advertise. */
const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "resources-list",
  "prompts-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
];

async function run(program, args, cwd) {
  const { success, stdout, stderr } = await new Deno.Command(program, { args, cwd }).output();
  const output = new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr);
  assert.ok(success, output);
  return output;
}

Deno.test("the official conformance suite passes", async (t) => {
  // The suite cannot send a token.
  await using server = await httpServer(["--auth", "none"]);
  for (const scenario of SCENARIOS) {
    await t.step(scenario, async () => {
      const args = [...SUITE, "server", "--url", `${server.origin}/mcp`, "--scenario", scenario];
      assert.match(await run(Deno.execPath(), args, scratch()), /, 0 failed/);
    });
  }
});

Deno.test("TLS serves from the given certificate, over HTTP/1.1 and HTTP/2", async () => {
  const folder = scratch();
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  await run("openssl", [
    ...["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-subj", "/CN=tdmcp"],
    ...["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"],
    ...["-out", cert, "-keyout", key],
  ], folder);
  await using server = await httpServer(["--cert", cert, "--key", key]);
  assert.match(server.origin, /^https:/);
  for (const http2 of [false, true]) {
    using client = Deno.createHttpClient({
      caCerts: [Deno.readTextFileSync(cert)],
      http1: !http2,
      http2,
    });
    const ping = async (headers) => {
      const response = await fetch(`${server.origin}/mcp`, {
        client,
        method: "POST",
        headers: {
          accept: "application/json, text/event-stream",
          "content-type": "application/json",
          ...headers,
        },
        body: '{"jsonrpc":"2.0","id":1,"method":"ping"}',
      });
      return [response.status, (await response.json()).result];
    };
    assert.deepEqual(await ping({ authorization: `Bearer ${TOKEN}` }), [200, {}]);
    assert.deepEqual(await ping({}), [401, undefined]);
    assert.deepEqual(await ping({ origin: "https://evil.example" }), [403, undefined]);
  }
});
