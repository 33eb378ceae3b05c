/** A BERT encoder, such as MiniLM, read from a folder in Hugging Face's layout. */

import { join } from "node:path";
import { readText } from "../../base/files.ts";
import { FLOAT_BYTES, Kernels, type Quantized } from "./kernels.ts";
import { Tensors } from "./safetensors.ts";

/** One text, or a pair of them, as the tokenizer numbers it. */
export interface Tokens {
  ids: number[];
  token_type_ids: number[];
}

interface Config {
  model_type: string;
  hidden_act: string;
  hidden_size: number;
  intermediate_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
}

type Linear = (input: Quantized, output: number, rows: number) => void;
type Normalize = (rows: number) => void;
type Layer =
  & Record<"query" | "key" | "value" | "mix" | "widen" | "narrow", Linear>
  & Record<"afterAttention" | "afterFeeding", Normalize>;

/** Texts are encoded together up to this many tokens, which stay in the processor's cache. */
export const MOST_TOKENS = 192;

export class Bert {
  readonly tensors: Tensors;
  readonly width: number;
  readonly #config: Config;
  readonly #kernels: Kernels;
  readonly #room: Record<
    "state" | "change" | "query" | "key" | "value" | "wide" | "shares",
    number
  >;
  readonly #input: Quantized;
  readonly #positions: Float32Array;
  readonly #types: Float32Array;
  readonly #afterEmbedding: Normalize;
  readonly #layers: Layer[];

  constructor(folder: string) {
    const config = this.#config = readConfig(folder);
    const width = this.width = config.hidden_size;
    this.tensors = new Tensors(join(folder, "model.safetensors"));
    const kernels = this.#kernels = new Kernels(this.tensors.bytes + 2 ** 24);
    const rows = () => kernels.allocate(MOST_TOKENS * width);
    this.#room = {
      ...{ state: rows(), change: rows(), query: rows(), key: rows(), value: rows() },
      wide: kernels.allocate(Math.max(MOST_TOKENS, width) * config.intermediate_size),
      shares: kernels.allocate(MOST_TOKENS),
    };
    this.#input = kernels.allocateQuantized(MOST_TOKENS, config.intermediate_size);
    this.#positions = this.tensors.read("embeddings.position_embeddings.weight");
    this.#types = this.tensors.read("embeddings.token_type_embeddings.weight");
    this.#afterEmbedding = this.#loadNormalize("embeddings.LayerNorm");
    this.#layers = Array.from(
      { length: config.num_hidden_layers },
      (_, number) => this.#loadLayer(`encoder.layer.${number}`),
    );
  }

  /** For each text, the last layer's state: `width` floats for each of its tokens. */
  encode(texts: readonly Tokens[]): Float32Array[] {
    return batchesOf(texts).flatMap((batch) => {
      const rows = this.#embed(batch);
      for (const layer of this.#layers) this.#pass(layer, batch, rows);
      const state = this.#kernels.floats(this.#room.state, rows * this.width);
      let end = 0;
      return batch.map(({ ids }) => state.slice(end, end += ids.length * this.width));
    });
  }

  /** The table of words is half of the model, so only the rows in use are read. */
  #embed(batch: readonly Tokens[]): number {
    const { width } = this;
    const state = this.#kernels.floats(this.#room.state, MOST_TOKENS * width);
    const change = this.#kernels.floats(this.#room.change, MOST_TOKENS * width);
    let rows = 0;
    for (const { ids, token_type_ids: types } of batch) {
      for (const [place, id] of ids.entries()) {
        const start = width * rows++;
        state.set(this.tensors.read("embeddings.word_embeddings.weight", id * width, width), start);
        for (let at = 0; at < width; at++) {
          change[start + at] = this.#positions[place * width + at] +
            this.#types[types[place] * width + at];
        }
      }
    }
    this.#afterEmbedding(rows);
    return rows;
  }

  #pass(layer: Layer, batch: readonly Tokens[], rows: number): void {
    const { state, change, query, key, value, wide, shares } = this.#room;
    const { hidden_size: width, intermediate_size: wider, num_attention_heads: heads } =
      this.#config;
    const { attend, gelu } = this.#kernels.run;
    const quantized = (from: number, across = width) =>
      this.#quantize(from, this.#input, rows, across);

    const input = quantized(state);
    layer.query(input, query, rows);
    layer.key(input, key, rows);
    layer.value(input, value, rows);
    let at = 0;
    for (const { ids } of batch) {
      attend(query + at, key + at, value + at, change + at, shares, ids.length, width, heads);
      at += ids.length * width * FLOAT_BYTES;
    }
    layer.mix(quantized(change), change, rows);
    layer.afterAttention(rows);

    layer.widen(quantized(state), wide, rows);
    gelu(wide, rows * wider);
    layer.narrow(quantized(wide, wider), change, rows);
    layer.afterFeeding(rows);
  }

  #quantize(from: number, to: Quantized, rows: number, width: number): Quantized {
    this.#kernels.run.quantize(from, to.integers, to.scales, rows, width);
    return to;
  }

  #loadLayer(name: string): Layer {
    return {
      query: this.#loadLinear(`${name}.attention.self.query`),
      key: this.#loadLinear(`${name}.attention.self.key`),
      value: this.#loadLinear(`${name}.attention.self.value`),
      mix: this.#loadLinear(`${name}.attention.output.dense`),
      afterAttention: this.#loadNormalize(`${name}.attention.output.LayerNorm`),
      widen: this.#loadLinear(`${name}.intermediate.dense`),
      narrow: this.#loadLinear(`${name}.output.dense`),
      afterFeeding: this.#loadNormalize(`${name}.output.LayerNorm`),
    };
  }

  #loadLinear(name: string): Linear {
    const [outputs, inputs] = this.tensors.shape(`${name}.weight`);
    const weights = this.#kernels.allocateQuantized(outputs, inputs);
    this.#quantize(this.#load(`${name}.weight`, this.#room.wide), weights, outputs, inputs);
    const operands = [weights.integers, weights.scales, this.#load(`${name}.bias`)];
    return ({ integers, scales }, output, rows) =>
      this.#kernels.run.multiply(integers, scales, ...operands, output, rows, inputs, outputs);
  }

  #loadNormalize(name: string): Normalize {
    const { state, change } = this.#room;
    const operands = [state, change, this.#load(`${name}.weight`), this.#load(`${name}.bias`)];
    return (rows) =>
      this.#kernels.run.addAndNormalize(...operands, rows, this.width, this.#config.layer_norm_eps);
  }

  #load(name: string, address?: number): number {
    const values = this.tensors.read(name);
    address ??= this.#kernels.allocate(values.length);
    this.#kernels.floats(address, values.length).set(values);
    return address;
  }
}

function readConfig(folder: string): Config {
  const config: Config = JSON.parse(readText(join(folder, "config.json")));
  const { model_type: type, hidden_act: activation } = config;
  if (type !== "bert" || activation !== "gelu") {
    throw new Error(`it is ${type} with ${activation}, and only bert with gelu can be run`);
  }
  const widths = [config.hidden_size / config.num_attention_heads, config.intermediate_size];
  if (widths.some((width) => width % 8 !== 0)) throw new Error("its widths are not multiples of 8");
  return config;
}

function batchesOf(texts: readonly Tokens[]): Tokens[][] {
  const batches: Tokens[][] = [];
  let room = 0;
  for (const text of texts) {
    if (text.ids.length > room) {
      batches.push([]);
      room = MOST_TOKENS;
    }
    batches.at(-1)!.push(text);
    room -= text.ids.length;
  }
  return batches;
}
