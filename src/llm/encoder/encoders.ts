/** What search asks of a BERT model: vectors for texts, and scores for answers to a query. */

import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { sha256 } from "../../base/digest.ts";
import { messageOf, TdmcpError } from "../../base/errors.ts";
import { readText } from "../../base/files.ts";
import { Bert, MOST_TOKENS, type Tokens } from "./bert.ts";
import { dot } from "./dot.ts";

export interface Embedder {
  /** Differs between models, whose vectors cannot be compared. */
  fingerprint: string;
  width: number;
  /** A vector of length 1 for each text: the mean of its tokens. */
  embed(texts: readonly string[]): Float32Array[];
}

export interface CrossEncoder {
  /** How well each passage answers the query. Higher is better. */
  score(query: string, passages: readonly string[]): number[];
}

type Encode = (texts: readonly (readonly [text: string, pair?: string])[]) => Float32Array[];

export function openEmbedder(folder: string): Promise<Embedder> {
  return open(folder, async ({ tensors, width }, encode) => {
    const sample = tensors.read("encoder.layer.0.output.dense.bias");
    return {
      fingerprint: await sha256(new Uint8Array(sample.buffer)),
      width,
      embed: (texts) => encode(texts.map((text) => [text])).map((rows) => meanOf(rows, width)),
    };
  });
}

export function openCrossEncoder(folder: string): Promise<CrossEncoder> {
  return open(folder, ({ tensors }, encode) => {
    const dense = (name: string) => {
      const [weights, bias] = [tensors.read(`${name}.weight`), tensors.read(`${name}.bias`)];
      return (input: Float32Array) =>
        bias.map((offset, row) => offset + dot(input, weights, row * input.length));
    };
    const [pool, classify] = [dense("pooler.dense"), dense("classifier")];
    const [width] = tensors.shape("pooler.dense.bias");
    return {
      score: (query, passages) =>
        encode(passages.map((passage) => [query, passage]))
          .map((rows) => classify(pool(rows.subarray(0, width)).map(Math.tanh))[0]),
    };
  });
}

async function open<Model>(
  folder: string,
  make: (bert: Bert, encode: Encode) => Model | Promise<Model>,
): Promise<Model> {
  try {
    const bert = new Bert(folder);
    const json = (name: string) => JSON.parse(readText(join(folder, name)));
    const tokenizer = new Tokenizer(json("tokenizer.json"), json("tokenizer_config.json"));
    const tokensOf = (text: string, pair?: string) =>
      truncated(tokenizer.encode(text, { text_pair: pair, return_token_type_ids: true }));
    return await make(bert, (texts) => bert.encode(texts.map((each) => tokensOf(...each))));
  } catch (cause) {
    const reason = messageOf(cause).replace(/\.$/, "");
    throw new TdmcpError("bad-model", `Cannot use the model in ${folder}: ${reason}.`, { cause });
  }
}

/** A long text loses its end, but keeps the token that closes it. */
function truncated({ ids, token_type_ids }: Tokens): Tokens {
  const cut = (all: number[]) => [...all.slice(0, -1).slice(0, MOST_TOKENS - 1), all.at(-1)!];
  return { ids: cut(ids), token_type_ids: cut(token_type_ids) };
}

function meanOf(rows: Float32Array, width: number): Float32Array {
  const total = new Float32Array(width);
  for (let at = 0; at < rows.length; at++) total[at % width] += rows[at];
  const length = Math.sqrt(dot(total, total)) || 1;
  return total.map((value) => value / length);
}
