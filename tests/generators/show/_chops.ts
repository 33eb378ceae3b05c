/**
 * Works out what a wall's CHOPs hold, from TouchDesigner's documentation of each and with no
 * knowledge of the plan. Script CHOPs run their own Python.
 */

import assert from "node:assert/strict";
import { PYTHON } from "../../support/python.ts";
import { child } from "./_support.ts";

type Channels = { name: string; samples: number[] }[];

const RUN_SCRIPT = `
import json, sys, types, numpy
given = json.load(sys.stdin)
simple = types.SimpleNamespace
def copy(array):
    assert array.dtype == numpy.float32 and array.flags.c_contiguous
    print(json.dumps(array.tolist()))
scope = {}
exec(given["code"], scope)
scope["onCook"](simple(
    parent=lambda: simple(op=lambda name: simple(text=given["texts"][name])),
    inputs=[simple(numpyArray=lambda: numpy.array(given["input"], dtype=numpy.float32))],
    clear=lambda: None,
    copyNumpyArray=copy,
))
`;

async function runScript(given): Promise<number[][]> {
  const python = new Deno.Command(PYTHON, {
    args: ["-c", RUN_SCRIPT],
    stdin: "piped",
    stdout: "piped",
  })
    .spawn();
  await new Response(JSON.stringify(given)).body.pipeTo(python.stdin);
  return JSON.parse(new TextDecoder().decode((await python.output()).stdout));
}

const unnamed = (rows: number[][]) =>
  rows.map((samples, at) => ({ name: `chan${at + 1}`, samples }));

function shuffle({ method, nval }, input: Channels): Channels {
  const [{ samples }] = input;
  if (method === "swap") {
    return unnamed(samples.map((_, at) => input.map((one) => one.samples[at])));
  }
  if (method === "seqall") return unnamed([input.flatMap((one) => one.samples)]);
  assert.equal(method, "splitn");
  assert.equal(samples.length % nval, 0, "what Shuffle does with a remainder is not documented");
  return unnamed(
    Array.from(
      { length: samples.length / nval },
      (_, at) => samples.slice(at * nval, (at + 1) * nval),
    ),
  );
}

function math({ chopop, integer }, sources: Channels[]): Channels {
  const [input, second] = sources;
  const each = (change) =>
    input.map(({ name, samples }) => ({ name, samples: samples.map(change) }));
  if (chopop === "min") {
    return each((_, at) => Math.min(...sources.map(([one]) => one.samples[at])));
  }
  if (chopop === "sub") return each((value, at) => value - second[0].samples[at]);
  assert.equal(integer, "round");
  return each(Math.round);
}

/** `colorAt(x, y)` is the sampled picture, from its top left, with colours from 0 to 255. */
export function chopReader(network, { width, height }, colorAt) {
  const cooked = new Map<string, Promise<Channels>>();
  const read = (name: string) => {
    if (!cooked.has(name)) cooked.set(name, cook(child(network, name)));
    return cooked.get(name);
  };

  function sample(parameters, [u, v]: Channels): Channels {
    assert.equal(parameters.imageleft, "default");
    const outside = [parameters.defcolorr, parameters.defcolorg, parameters.defcolorb];
    const colors = u.samples.map((across, at) =>
      across < 0
        ? outside
        : colorAt(Math.floor(across * width), height - 1 - Math.floor(v.samples[at] * height))
    );
    return [..."rgba"].map((name, at) => ({
      name,
      samples: colors.map((color) => color[at] ?? 255),
    }));
  }

  async function cook({ type, parameters, inputs }): Promise<Channels> {
    const sources = await Promise.all(inputs.map(read));
    const [input] = sources;
    switch (type) {
      case "dattoCHOP": {
        const [names, ...rows] = child(network, parameters.dat).content;
        return names.map((name, at) => ({ name, samples: rows.map((row) => Number(row[at])) }));
      }
      case "scriptCHOP":
        return unnamed(
          await runScript({
            code: child(network, parameters.callbacks).content,
            texts: { runs: child(network, "runs").content },
            input: input?.map(({ samples }) => samples),
          }),
        );
      case "toptoCHOP":
        return sample(parameters, input);
      case "selectCHOP":
        return input.filter(({ name }) => name.startsWith(parameters.channames.replace("*", "")));
      case "mergeCHOP":
        return sources.flat();
      case "mathCHOP":
        return math(parameters, sources);
      case "trimCHOP":
        return unnamed(
          input.map(({ samples }) => samples.slice(parameters.start, parameters.end + 1)),
        );
      case "shuffleCHOP":
        return shuffle(parameters, input);
      default:
        assert.fail(`${type} is not modelled`);
    }
  }
  return read;
}
