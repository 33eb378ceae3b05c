/** Generated calls to every tool, and the scratch world in which they are made. */

import { join } from "node:path";
import * as fc from "fast-check";
import { allGenerators, controlsFor } from "../../src/generators/generate.ts";
import { inputOf } from "../../src/generators/generator.ts";
import { loadTool } from "../../src/tools/invoke.ts";
import { TOOLS } from "../../src/tools/list.ts";
import { scratch } from "../support/tdmcp.ts";
import { BUILD_FILE, CHAINS, LOOSE_NETWORKS, NETWORK, POSITIONS } from "./_samples.ts";
import { damagedData, type Hints, mapping, mostly, oddValue, oneOf, someOf } from "./_values.ts";

const words = (text: string) => oneOf(text.trim().split(/\s+/));
const numbers = (length: number) =>
  fc.array(mostly([5, fc.nat(9)], [1, oddValue]), { minLength: length, maxLength: length });

const operatorName = words("clouds dim knobs cues note inner out1 box fresh");
const operatorPath = mostly(
  [8, operatorName.map((name) => `/project1/look/${name}`)],
  [3, words("/project1/look /project1/look/inner /project1 / /tdmcp *here *this")],
);
const network = mostly(
  [3, oneOf(["look.tdn", CHAINS, "/project1/look/inner", "td:/project1/look"])],
  [4, damagedData(NETWORK, ...LOOSE_NETWORKS).map((data) => JSON.stringify(data))],
);
const fileName = words("a.tdn a.json a.svg a.py a.png a.tox a.toe made/b look.tdn look.tdn/a ../a");
const buildFile = damagedData(BUILD_FILE).map((data) => JSON.stringify(data));
const phrase = oneOf(["blur", "noiseTOP period", "Par.eval", "red text with trails on a led wall"]);
const parameterName = words("period tx t type opacity top const0value const9name Speed Mode Tint");
const freeData = mapping(words("palettes banned naming layout default_energy remove a"), oddValue);

// deno-fmt-ignore
const HINTS: Hints = {
  path: operatorPath, from: operatorPath, to: operatorPath, parent: operatorPath,
  move_to: operatorPath, copy_to: operatorPath, checkpoint: operatorPath,
  name: mostly([3, operatorName], [1, words("Speed Par Par.eval glossary text Looks/Sea")]),
  type: words("noiseTOP blurTOP lfoCHOP baseCOMP textDAT boxSOP TOP noiseTOP,blurTOP Noise"),
  network, a: network, b: network,
  output: fileName, file: fileName, snapshot: fileName, tox: fileName, "add[]": words(". made"),
  generator: mostly([1, oneOf(["text > bloom", "feedback", CHAINS])], [2, buildFile]),
  recipe: buildFile, query: phrase, description: phrase, build: words("2023 2025.30000"),
  "parameters{}": parameterName, "pulse[]": parameterName, "reset[]": parameterName,
  parameter: parameterName, "blocks{}": words("const"), "flags{}": words("bypass display lock"),
  "inputs[]": operatorName, style: words("Float Int Menu RGB Str Toggle Pulse OP"),
  position: numbers(2), color: numbers(3), "cells[]": numbers(3),
  patch: freeData, brief: freeData, values: freeData, revision: words("absent"),
  record: words("one two"), macro: words("one two"), card_id: words("worn-tape"),
  positions: oneOf(POSITIONS), instance: oneOf([null]),
};

/** Arguments that are never odd: what runs as Python, and how long a call is asked to take. */
const TAMED: Record<string, (value: unknown) => unknown> = {
  code: (value) =>
    [
      "1 + 1",
      "print('a' * 30000)",
      "op('/project1')",
    ][typeof value === "string" ? value.length % 3 : 0],
  method: () => "__str__",
  seconds: (value) => typeof value === "number" && value > 0 && value < 600 ? 0.02 : value,
};

function tamed(args: Record<string, unknown>) {
  const entries = Object.entries(args);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, Object.hasOwn(TAMED, key) ? TAMED[key](value) : value]),
  );
}

export interface Call {
  tool: string;
  arguments: Record<string, unknown>;
}

async function callsTo(name: string, hints: Hints): Promise<fc.Arbitrary<Call>> {
  const { input, examples } = await loadTool(name);
  const varied = someOf(input.shape, hints);
  const fromExample = fc.tuple(oneOf(examples), varied).map((parts) => Object.assign({}, ...parts));
  return mostly([3, varied], [1, fromExample])
    .map((args) => ({ tool: name, arguments: tamed(args) }));
}

/** Each generator's options are arguments of `build_network` too. */
async function generatorCalls(): Promise<fc.Arbitrary<Call>> {
  return fc.oneof(
    ...(await allGenerators()).map((generator) =>
      someOf(inputOf(generator.options, controlsFor(generator, {})).shape, HINTS).map((options) => (
        { tool: "build_network", arguments: { generator: generator.name, options } }
      ))
    ),
  );
}

/** A call to any tool. */
export async function anyCall(): Promise<fc.Arbitrary<Call>> {
  const names = Object.keys(TOOLS).filter((name) => name !== "batch");
  const single = fc.oneof(...await Promise.all(names.map((name) => callsTo(name, HINTS))));
  const edits = await Promise.all(
    names.filter((name) => /^(create|set|connect|update|edit|delete|inspect)_/.test(name))
      .map((name) => callsTo(name, HINTS)),
  );
  const batch = await callsTo("batch", { ...HINTS, "calls[]": fc.oneof(...edits) });
  return fc.noBias(mostly([40, single], [2, batch], [5, await generatorCalls()]));
}

/**
 * Makes a scratch folder the working folder, the home and the project, switches every tool on, and
 * stands in for the language model. Use with `await using`.
 */
export function scratchWorld() {
  const folder = join(scratch(), "a", "b");
  Deno.mkdirSync(folder, { recursive: true });
  const model = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response("No model here.", { status: 400 }),
  );
  const env = {
    TDMCP_PROJECT_ROOT: folder,
    TDMCP_VAULT_PATH: join(folder, "vault"),
    TDMCP_LLM_BASE_URL: `http://127.0.0.1:${model.addr.port}/v1`,
    TDMCP_RAG_ENABLED: "1",
    TDMCP_RAG_APPLY_CARD: "1",
    TDMCP_PROJECT_RAG_ENABLED: "1",
    HOME: folder,
    USERPROFILE: folder,
  };
  const before = { cwd: Deno.cwd(), env: Deno.env.toObject() };
  for (const [name, value] of Object.entries(env)) Deno.env.set(name, value);
  Deno.chdir(folder);
  return {
    folder,
    /** Throws away what the calls have written. */
    clear() {
      for (const { name } of [...Deno.readDirSync(folder)]) {
        Deno.removeSync(join(folder, name), { recursive: true });
      }
      Deno.writeTextFileSync(join(folder, "look.tdn"), JSON.stringify(NETWORK));
    },
    async [Symbol.asyncDispose]() {
      Deno.chdir(before.cwd);
      for (const name of Object.keys(env)) {
        if (name in before.env) Deno.env.set(name, before.env[name]);
        else Deno.env.delete(name);
      }
      await model.shutdown();
    },
  };
}
