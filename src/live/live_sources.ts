/** A running TD, or one of its checkpoints, as the source of a network. */

import type { Network } from "../network/network.ts";
import { connect, type ConnectOptions } from "./bridge.ts";
import { networkOf, readLiveNetwork } from "./export.ts";

/** Reads an operator's path, with or without `td:` before it, or a checkpoint's id. */
export async function readLiveSource(source: string, options: ConnectOptions): Promise<Network> {
  const td = await connect(options);
  if (!source.startsWith("cp_")) {
    return (await readLiveNetwork(td, source.replace(/^td:/, ""))).network;
  }
  const { operator, path } = await td.call("describe_checkpoint", { id: source });
  return networkOf(operator, path, td.instance.build).network;
}
