import assert from "node:assert/strict";
import { join } from "node:path";
import { httpClient } from "../support/http.ts";
import { simulator } from "../support/simulator.ts";
import { HOME, TDMCP } from "../support/tdmcp.ts";

async function eventually(attempt) {
  for (let tries = 0;; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 200) throw error;
      await new Promise((resume) => setTimeout(resume, 100));
    }
  }
}

Deno.test("the component serves MCP over HTTP for as long as its toggle is on", async () => {
  await using td = await simulator();
  const status = () => td.python("op('/tdmcp').par.Servestatus.eval()");
  const holder = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = holder.addr;

  await td.setControls({ Serveport: port, Servehttp: true });
  assert.match(await status(), /tdmcp install/);

  Deno.writeTextFileSync(
    join(HOME, "receipt.json"),
    JSON.stringify({ program: { command: TDMCP } }),
  );
  await td.setControls({ Servehttp: false });
  await td.setControls({ Servehttp: true });
  await eventually(async () => assert.match(await status(), /Cannot listen/));

  holder.close();
  await td.setControls({ Servehttp: false });
  await td.setControls({ Servehttp: true });
  const token = Deno.readTextFileSync(join(HOME, "http-token"));
  const client = await eventually(() => httpClient(`http://127.0.0.1:${port}`, "mcp", token));
  assert.deepEqual(await client.ping(), {});
  await client.close();

  await td.setControls({ Servehttp: false });
  await eventually(() => Deno.listen({ hostname: "127.0.0.1", port }).close());
});
