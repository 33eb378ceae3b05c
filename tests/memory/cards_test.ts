import assert from "node:assert/strict";
import { CARDS, searchCards } from "../../src/memory/cards.ts";
import { permitReadsOnly } from "../../src/tools/context.ts";
import { mcp } from "../support/tdmcp.ts";
import { call, folder, vaultTest } from "./_vault.ts";

const ON = { TDMCP_RAG_ENABLED: "1", TDMCP_PROJECT_RAG_ENABLED: "1", TDMCP_RAG_APPLY_CARD: "1" };

const network = (comment: string) =>
  JSON.stringify({
    format: "tdn",
    version: "2.0",
    network_path: "/show",
    operators: [{
      name: "beatFinder",
      type: "baseCOMP",
      comment,
      children: [{ name: "a", type: "audiofilterCHOP" }, { name: "b", type: "nullCHOP" }],
    }],
  });

vaultTest("every card builds to grade A, and says whose it is", async () => {
  assert.ok(new Set(CARDS.map(({ id }) => id)).size >= 30);
  const faults = [];
  for (const { id, title, summary, technique, tags, source, license, rights } of CARDS) {
    assert.ok([title, summary, technique, tags[0], source, license, rights].every(Boolean), id);
    assert.equal(searchCards(title)[0].id, id);
    const built = await call("apply_creative_card", { card_id: id, dry_run: false })
      .then(({ built }) => built, (error) => ({ findings: [error.text] }));
    if (built.grade !== "A" || built.findings.length > 0) faults.push([id, ...built.findings]);
  }
  assert.deepEqual(faults, []);
}, ON);

vaultTest("a card only plans unless told otherwise", async (_, home) => {
  const args = { card_id: "snowfall", output: home.path("snow.tdn") };
  const readOnly = { permit: permitReadsOnly };
  const plan = await call("apply_creative_card", args, readOnly);
  assert.deepEqual([plan.call.tool, plan.built], ["build_network", undefined]);
  const real = { ...args, dry_run: false };
  await assert.rejects(call("apply_creative_card", real, readOnly), { code: "read-only" });
  assert.throws(() => home.read("snow.tdn"));
  await call("apply_creative_card", real);
  assert.match(home.read("snow.tdn"), /particles/);
  await assert.rejects(call("apply_creative_card", { card_id: "snowfal" }), { hint: /snowfall/ });
}, ON);

vaultTest("both need their switches", async () => {
  await assert.rejects(call("apply_creative_card", { card_id: "snowfall" }), { code: "tool-off" });
  await assert.rejects(call("project_rag_search", { query: "x" }), { code: "tool-off" });
}, { TDMCP_RAG_ENABLED: "1" });

vaultTest("the project index follows the folders that the user names", async () => {
  const shows = folder();
  shows.write("club/show.tdn", network("Finds the kick drum."));
  shows.write("club/LICENSE.txt", "\nMIT License\n\nCopyright");
  shows.write("broken.tdn", "operators: [");
  const search = (query, more = {}) => call("project_rag_search", { query, ...more });
  assert.match((await search("kick")).warnings[0], /No folder/);
  await assert.rejects(search("", { add: shows.path("none") }), { code: "file-not-found" });
  await assert.rejects(call("project_rag_search", { add: shows.root }, { folders: [] }), {
    code: "outside-folders",
  });
  const { results: [top], warnings } = await search("audiofilterCHOP kick", { add: shows.root });
  assert.deepEqual([top.path, top.source, top.license], [
    "/show/beatFinder",
    shows.path("club/show.tdn"),
    "MIT License",
  ]);
  assert.match(warnings[0], /broken\.tdn/);
  shows.write("club/show.tdn", network("Finds the snare."));
  Deno.removeSync(shows.path("club/LICENSE.txt"));
  assert.equal((await search("kick")).total, 0);
  assert.equal((await search("snare")).results[0].license, "unknown");
  const elsewhere = folder();
  elsewhere.write("private.tdn", network("Finds the cowbell."));
  Deno.symlinkSync(elsewhere.path("private.tdn"), shows.path("link.tdn"), { type: "file" });
  assert.equal((await search("cowbell")).total, 0);
  assert.equal((await search("snare", { remove: shows.root })).total, 0);
}, ON);

vaultTest("cards, projects and the brief are resources", async () => {
  const shows = folder();
  shows.write("show.tdn", network("Finds the kick drum."));
  const env = { TDMCP_PROJECT_RAG_FOLDERS: shows.root, TDMCP_PROJECT_ROOT: shows.root };
  await using server = await mcp({ env });
  const read = async (uri: string) =>
    JSON.parse((await server.client.readResource({ uri: `tdmcp://${uri}` })).contents[0].text);
  assert.equal((await read("creative/search")).results.length, CARDS.length);
  const [card] = (await read("creative/search?q=old%20VHS%20look")).results;
  assert.deepEqual([card.id, card.license], ["worn-tape", "MIT"]);
  assert.ok((await read(`creative/cards/${card.id}`)).build.parts);
  const [part] = (await read("project/search?q=beat%20finder")).results;
  assert.deepEqual(await read(`project/cards/${part.id}`), part);
  assert.equal((await read("project/sources")).sources[0].files, 1);
  assert.equal((await read("project/brief")).revision, "absent");
}, ON);
