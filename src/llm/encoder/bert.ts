/**
 * A BERT encoder, such as MiniLM, read from a folder in Hugging Face's layout. Many models are
 * published only as weights, so its layers are described here, for ONNX Runtime to compute.
 */

import { join } from "node:path";
import { readText } from "../../base/files.ts";
import { Graph } from "./graph.ts";
import { start, Tensor } from "./runtime.ts";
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
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
}

/** Adds to the graph what makes the answer of the last layer's state, which has a row a token. */
export type Head = (graph: Graph, state: string) => string;

export interface Bert {
  tensors: Tensors;
  width: number;
  run(tokens: Tokens): Promise<Float32Array>;
}

/** The mean of the tokens, scaled to a length of 1. */
export const meanOfTokens: Head = (graph, state) => {
  const mean = graph.apply("ReduceMean", [state, firstIndex(graph)]);
  return graph.apply("LpNormalization", [mean]);
};

/** The classifier's verdict on the first token. */
export const classification: Head = (graph, state) => {
  const first = graph.apply("Gather", [state, firstIndex(graph)]);
  return dense(graph, "classifier", graph.apply("Tanh", [dense(graph, "pooler.dense", first)]));
};

export async function openBert(folder: string, head: Head): Promise<Bert> {
  const config = readConfig(folder);
  const width = config.hidden_size;
  const tensors = new Tensors(join(folder, "model.safetensors"));
  const graph = new Graph(tensors);
  let state = embeddings(graph, config);
  for (let number = 0; number < config.num_hidden_layers; number++) {
    state = layer(graph, config, `encoder.layer.${number}`, state);
  }
  const compute = await start(graph, head(graph, state));
  const run = ({ ids, token_type_ids: types }: Tokens) =>
    compute({
      words: lookUpWords(tensors, ids, width),
      places: new Tensor("int32", [...ids.keys()]),
      types: new Tensor("int32", types),
    });
  return { tensors, width, run };
}

function readConfig(folder: string): Config {
  const config: Config = JSON.parse(readText(join(folder, "config.json")));
  const { model_type: type, hidden_act: activation } = config;
  if (type !== "bert" || activation !== "gelu") {
    throw new Error(`it is ${type} with ${activation}, and only bert with gelu can be run`);
  }
  return config;
}

/** The table of words is half of the model, so it stays on disk and only the rows in use are read. */
function lookUpWords(tensors: Tensors, ids: number[], width: number): Tensor {
  const rows = new Float32Array(ids.length * width);
  for (const [place, id] of ids.entries()) {
    rows.set(tensors.read("embeddings.word_embeddings.weight", id * width, width), place * width);
  }
  return new Tensor(rows, [ids.length, width]);
}

function embeddings(graph: Graph, config: Config): string {
  const lookUp = (table: string, input: string) =>
    graph.apply("Gather", [
      graph.weight(`embeddings.${table}.weight`),
      graph.input(input, "INT32"),
    ]);
  return addAndNormalize(graph, config, "embeddings", [
    graph.input("words", "FLOAT"),
    lookUp("position_embeddings", "places"),
    lookUp("token_type_embeddings", "types"),
  ]);
}

function layer(graph: Graph, config: Config, name: string, state: string): string {
  const attended = attention(graph, config, `${name}.attention.self`, state);
  const mixed = dense(graph, `${name}.attention.output.dense`, attended);
  const middle = addAndNormalize(graph, config, `${name}.attention.output`, [state, mixed]);
  const wide = graph.apply("Gelu", [dense(graph, `${name}.intermediate.dense`, middle)]);
  const narrow = dense(graph, `${name}.output.dense`, wide);
  return addAndNormalize(graph, config, `${name}.output`, [middle, narrow]);
}

/** The operator takes a batch of texts, so the text is made a batch of one and back. */
function attention(graph: Graph, config: Config, name: string, state: string): string {
  const batchAxis = firstIndex(graph);
  const projections = ["query", "key", "value"].map((role) =>
    graph.apply("Unsqueeze", [dense(graph, `${name}.${role}`, state), batchAxis])
  );
  const attended = graph.apply("com.microsoft:MultiHeadAttention", projections, {
    num_heads: BigInt(config.num_attention_heads),
  });
  return graph.apply("Squeeze", [attended, batchAxis]);
}

function dense(graph: Graph, name: string, input: string): string {
  return graph.apply("Gemm", [input, ...weightAndBias(graph, name)], { transB: 1n });
}

function addAndNormalize(graph: Graph, config: Config, name: string, terms: string[]): string {
  const inputs = [graph.apply("Sum", terms), ...weightAndBias(graph, `${name}.LayerNorm`)];
  return graph.apply("LayerNormalization", inputs, { epsilon: config.layer_norm_eps });
}

function weightAndBias(graph: Graph, name: string): string[] {
  return [graph.weight(`${name}.weight`), graph.weight(`${name}.bias`)];
}

/** Names the first axis of a tensor, or its first row. */
function firstIndex(graph: Graph): string {
  return graph.apply("Constant", [], { value_ints: [0n] });
}
