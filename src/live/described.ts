/** Operators as the bridge describes them, and the `Network` that they make. */

import { VERSION } from "../base/version.ts";
import { componentsOf } from "../network/custom.ts";
import {
  type Network,
  newOperator,
  type Operator,
  type Point,
  type Values,
} from "../network/network.ts";
import { setParameter } from "../network/parameters.ts";
import { put } from "../network/records.ts";
import { childPath } from "../network/tree.ts";
import { ANNOTATION, annotationOf } from "./annotations.ts";
import type { Bridge } from "./bridge.ts";
import type { Definition } from "./steps.ts";

export interface Described {
  name: string;
  type: string;
  children: Described[];
  /** Why it could not be read. It then has none of the keys below. */
  failure?: string;
  /** What differs from a new operator, by real name: blocks and custom parameters too. */
  values: Values;
  /** The parameters that the call asked for, changed or not. */
  asked: Values;
  blocks: Record<string, number>;
  startingBlocks: Record<string, number>;
  custom: Definition[];
  flags: Record<string, boolean>;
  changedFlags: string[];
  inputs: (string | null)[];
  compInputs: (string | null)[];
  position: Point;
  size: Point;
  color: number[];
  comment: string;
  tags: string[];
  dock: string | null;
  storage: Record<string, unknown>;
  content?: string | string[][];
  /** True if the content is empty, or is what TD itself put there. */
  stock?: boolean;
  /** True if TD supplies its children. */
  supplied: boolean;
  /** What TDN cannot hold of it. */
  losses: string[];
  /** Changes when the operator does. */
  stamp: number;
}

/** In an applied COMP's storage: what was last applied, from which tuned values are told. */
export const APPLIED_KEY = "tdmcp_applied";
/** In an operator's storage: the keys of its file that mean nothing to TD, such as a link. */
export const CARRIED_KEY = "tdmcp_carried";

export interface LiveNetwork {
  network: Network;
  /** What the network could not represent. */
  losses: string[];
}

/** Reads a COMP, or any one operator, from a running TD. Nothing cooks. */
export async function readLiveNetwork(td: Bridge, path: string): Promise<LiveNetwork> {
  const described = await td.call("describe", { path });
  return networkOf(described.operator!, described.path, td.instance.build);
}

/** The network that a description holds. It has no time in it, so it repeats exactly. */
export function networkOf(top: Described, path: string, build: string): LiveNetwork {
  const losses: string[] = [];
  const operator = operatorOf(top, path, losses);
  const isComp = top.type.endsWith("COMP");
  const outside = { inputs: [], compInputs: [], position: undefined, size: undefined };
  const root = isComp
    ? { ...operator, ...outside, dock: undefined }
    : newOperator("baseCOMP", path.split("/").at(-2) || "root", { children: [operator] });
  const header = {
    generator: `tdmcp/${VERSION}`,
    td_build: `099.${build}`,
    network_path: isComp ? path : path.replace(/(?<=.)\/\w+$|\w+$/, ""),
    options: { include_dat_content: true, include_storage: true },
  };
  return { network: { root, header }, losses };
}

function operatorOf(described: Described, path: string, losses: string[]): Operator {
  const { name, type, failure } = described;
  const operator = newOperator(type, name);
  for (const child of described.children) {
    if (child.type === ANNOTATION && !child.failure) operator.annotations.push(annotationOf(child));
    else operator.children.push(operatorOf(child, childPath(path, child.name), losses));
  }
  if (failure !== undefined) {
    losses.push(`${path}: everything but its name, since reading it failed: ${failure}`);
    return operator;
  }
  for (const loss of described.losses) losses.push(`${path}: ${loss}`);
  const { inputs, compInputs, position, size, color, comment, tags, dock } = described;
  Object.assign(operator, { inputs, compInputs, size, color });
  if (position.some(Boolean)) operator.position = position;
  if (comment) operator.comment = comment;
  if (tags.length > 0) operator.tags = tags;
  if (dock) operator.dock = dock;
  for (const flag of described.changedFlags) operator.flags[flag] = described.flags[flag];
  if (!described.stock) operator.content = described.content;
  addValues(operator, described);
  addStorage(operator, described);
  return operator;
}

function addValues(operator: Operator, { custom, blocks, startingBlocks, values }: Described) {
  for (const { page, ...definition } of custom) {
    if (!Object.hasOwn(operator.customPages, page)) put(operator.customPages, page, []);
    // An ordinary word can end in its style's first suffix, and must not be read as a component.
    const [{ group }] = componentsOf(definition);
    const name = group === definition.name ? group : definition.name + definition.name.at(-1);
    operator.customPages[page].push({ ...definition, name });
  }
  const names = Object.keys(values);
  for (const [sequence, length] of Object.entries(blocks)) {
    const isSet = names.some((name) =>
      name.startsWith(sequence) && /\d/.test(name[sequence.length])
    );
    if (isSet || length !== (startingBlocks[sequence] ?? 1)) {
      operator.sequences[sequence] = Array.from({ length }, () => ({}));
    }
  }
  for (const name of names) setParameter(operator, name, values[name]);
}

function addStorage(operator: Operator, { storage, supplied }: Described) {
  const { [APPLIED_KEY]: _, [CARRIED_KEY]: carried, ...own } = storage;
  const { link, ...extra } = typeof carried === "string"
    ? JSON.parse(carried)
    : { link: undefined };
  operator.extra = extra;
  if (link && operator.children.length === 0) operator.link = link;
  if (supplied) operator.extra.palette_clone = true;
  if (Object.keys(own).length > 0) operator.extra.storage = own;
}
