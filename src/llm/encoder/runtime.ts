/** ONNX Runtime, as WebAssembly on one thread. It is 15 MB, so import it late. */

import { env, InferenceSession, type Tensor } from "onnxruntime-web/wasm";
import binary from "onnxruntime-web/ort-wasm-simd-threaded.wasm" with { type: "bytes" };
import type { Graph } from "./graph.ts";

export { Tensor } from "onnxruntime-web/wasm";

/** Computes the output of a graph from its inputs, by name. */
export type Compute = (inputs: Record<string, Tensor>) => Promise<Float32Array>;

const OPTIONS: InferenceSession.SessionOptions = {
  // Our graphs leave it nothing to gain, and looking takes time and memory.
  graphOptimizationLevel: "disabled",
  // Only what is fatal: an error is thrown too.
  logSeverityLevel: 4,
};

env.wasm.wasmBinary = binary;
env.wasm.numThreads = 1;

let latest: Promise<unknown> = Promise.resolve();

export async function start(graph: Graph, output: string): Promise<Compute> {
  const session = await inTurn(() =>
    InferenceSession.create(graph.encode(output), { ...OPTIONS, externalData: graph.weights })
  );
  return computeWith(session, output);
}

/** Apart from `start`, so that it does not keep the graph's copy of the weights alive. */
function computeWith(session: InferenceSession, output: string): Compute {
  return async (inputs) => (await inTurn(() => session.run(inputs)))[output].data as Float32Array;
}

/** Calls that overlap share the runtime's state: two models opened at once would mix weights. */
function inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
  const result = latest.then(call);
  latest = result.catch(() => {});
  return result;
}
