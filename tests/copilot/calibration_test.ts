import assert from "node:assert/strict";
import { join } from "node:path";
import { calibrate } from "../../src/copilot/calibration/calibrate.ts";
import { runTurn } from "../../src/copilot/turn.ts";
import { cli, scratch } from "../support/tdmcp.ts";
import { call, deadAddress, scriptedModel, test, withSettings } from "./_model.ts";

/** Answers every trial rightly, from the conversation alone. */
function able({ messages }) {
  const { role, content } = messages.at(-1);
  if (Array.isArray(content)) return "Red.";
  const quoted = (text) => [...text.matchAll(/"(\w+)"/g)].map(([, word]) => word);
  const read = (lamp) => call("read_lamp", { lamp });
  if (role === "tool") return read(quoted(content).at(-1));
  if (/favourite/.test(content)) return read(quoted(messages[1].content)[0]);
  if (/^Find/.test(content)) return call("find_lamp", { room: "hall" });
  if (!/^Set/.test(content)) return quoted(content).flatMap(read);
  const level = Number(content.match(/\d+/)[0]);
  return call("set_lamp", { lamp: quoted(content)[0], level, mode: "pulse" });
}

function setUp(behaviour) {
  const identity = { digest: "one", capabilities: ["tools"] };
  const model = scriptedModel([behaviour], {
    routes: {
      "/api/tags": () => Response.json({ models: [{ name: "scripted:latest", ...identity }] }),
      "/api/show": () => Response.json(identity),
    },
  });
  const cache = join(scratch(), "cache.json");
  const env = { TDMCP_LLM_CALIBRATION_CACHE: cache, TDMCP_LLM_CALIBRATION_MODE: "enforce" };
  const settings = withSettings(env);
  const usual = { mode: "enforce", samples: 1, needsVision: false, progress() {} };
  return {
    model,
    identity,
    cache,
    run: (options) => calibrate(model.endpoint, { ...usual, ...options }),
    async tierFor(tier) {
      model.play("Hello.");
      const { receipt } = await runTurn("hi", { tier, endpoint: model.endpoint });
      model.play(behaviour);
      return receipt.tier;
    },
    async [Symbol.asyncDispose]() {
      settings[Symbol.dispose]();
      await model[Symbol.asyncDispose]();
    },
  };
}

test("enforce allows what fresh evidence about this very model allows, and no more", async () => {
  await using trial = setUp(able);
  const { model, identity, cache, run, tierFor } = trial;
  assert.equal(await tierFor("creative"), "safe");
  const report = await run({ samples: 2 });
  assert.deepEqual([report.recommended_tier, report.effective_tier], ["creative", "standard"]);
  assert.ok(
    model.requests.every(({ tools }) => tools.every((t) => /_lamp$/.test(t.function.name))),
  );
  for (const tier of ["safe", "standard", "creative"]) assert.equal(await tierFor(tier), tier);

  assert.deepEqual([(await run()).cached, model.requests.length], [true, 0]);
  assert.equal((await run({ refresh: true })).cached, false);
  identity.digest = "another";
  assert.equal(await tierFor("standard"), "safe");
  identity.digest = "one";

  const file = JSON.parse(Deno.readTextFileSync(cache));
  using _ = withSettings({ TDMCP_LLM_CALIBRATION_TTL_MS: String(365 * 86_400_000) });
  for (const [days, tier] of [[29, "standard"], [31, "safe"]]) {
    file.entries[0].at = new Date(Date.now() - days * 86_400_000);
    Deno.writeTextFileSync(cache, JSON.stringify(file));
    assert.equal(await tierFor("standard"), tier);
  }
  Deno.writeTextFileSync(cache, "damaged");
  assert.equal(await tierFor("standard"), "safe");
});

test("a weaker model gets a weaker tier, but only under enforce", async () => {
  for (
    const [behaviour, tier] of [[(body) => able(body).slice(0, 1), "standard"], ["Ok!", "safe"]]
  ) {
    await using trial = setUp(behaviour);
    assert.equal((await trial.run()).recommended_tier, tier);
    assert.equal(await trial.tierFor("creative"), tier);
    using _ = withSettings({ TDMCP_LLM_CALIBRATION_MODE: "recommend" });
    assert.equal(await trial.tierFor("creative"), "creative");
  }
});

test("vision counts only if the server lists it", async () => {
  await using trial = setUp(able);
  const unlisted = await trial.run({ needsVision: true });
  assert.deepEqual([unlisted.probes.at(-1).status, unlisted.effective_tier], [
    "UNVERIFIED",
    "safe",
  ]);
  trial.identity.capabilities.push("vision");
  assert.equal((await trial.run({ needsVision: true, refresh: true })).status, "PASS");
});

test("the command reports, and a dead endpoint leaves no evidence", async () => {
  await using trial = setUp("Ok!");
  const dead = { TDMCP_LLM_BASE_URL: `${deadAddress()}/v1` };
  const failed = await cli(["copilot-calibrate", "--json"], { env: dead });
  assert.equal(failed.json.error.code, "llm-unreachable");
  assert.throws(() => Deno.statSync(trial.cache));
  const { code, stdout } = await cli(["copilot-calibrate", "--samples=1"], {
    env: trial.model.env,
  });
  assert.equal(code, 1);
  assert.match(stdout, /FAIL +tool_choice +0 of 1[^]*turns run in safe/);
});

test("a cache that a newer tdmcp wrote is left alone, and a damaged one replaced", async () => {
  await using trial = setUp(able);
  const newer = JSON.stringify({ version: 2, entries: [] });
  Deno.writeTextFileSync(trial.cache, newer);
  await assert.rejects(trial.run(), { code: "version", message: /a newer tdmcp wrote it/ });
  assert.equal(Deno.readTextFileSync(trial.cache), newer);
  Deno.writeTextFileSync(trial.cache, "damaged");
  await trial.run();
  assert.equal((await trial.run()).cached, true);
});
