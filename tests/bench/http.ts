/** Many clients at once over HTTP: nothing lost, and memory level. */

import { httpClient, httpServer, TRANSPORTS } from "../support/http.ts";
import { mibOf } from "./_measure.ts";

const CLIENTS = 50;
const CALLS = 10_000;
const QUERIES = ["lag chop", "wobbly text", "send dmx", "play a movie", "Par.eval", "blurr top"];

export default async function () {
  await using server = await httpServer();
  const clients = await Promise.all(
    Array.from({ length: CLIENTS }, (_, n) => httpClient(server.origin, TRANSPORTS[n % 3])),
  );
  async function round() {
    let answered = 0;
    await Promise.all(clients.map(async (client) => {
      for (let n = 0; n < CALLS / CLIENTS; n++) {
        const call = { name: "search_docs", arguments: { query: QUERIES[n % QUERIES.length] } };
        const answer = await client.callTool(call).catch(() => undefined);
        if (answer?.structuredContent?.results?.length > 0) answered++;
      }
    }));
    return { lost: CALLS - answered, memory: mibOf(server.pid, "RSS") };
  }
  const started = performance.now();
  const rounds = [await round(), await round(), await round()];
  const seconds = (performance.now() - started) / 1000;
  await Promise.all(clients.map((client) => client.close()));
  const lost = rounds.reduce((sum, { lost }) => sum + lost, 0);
  const [first, , last] = rounds.map(({ memory }) => memory);
  return [
    {
      name: "50 clients on three transports, 3 rounds of 10,000 calls: lost",
      value: lost,
      unit: "calls",
      target: "0",
      met: lost === 0,
    },
    { name: "Their rate", value: 3 * CALLS / seconds, unit: "calls/s" },
    { name: "Server memory after 10,000 calls", value: first, unit: "MiB" },
    {
      name: "Server memory after 30,000 calls",
      value: last,
      unit: "MiB",
      target: "within 15%",
      met: last <= first * 1.15,
    },
  ];
}
