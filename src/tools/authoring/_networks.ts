/** How every tool takes a network in and hands one back. */

import { extname } from "node:path";
import * as z from "zod";
import { badInput, type TdmcpError } from "../../base/errors.ts";
import { readBytes, statIfPresent, writeAtomic } from "../../base/files.ts";
import { isHandle, keep, recall } from "../../base/handles.ts";
import { count, lines, shorten } from "../../base/text.ts";
import { followLinks, readNetworkText } from "../../network/links.ts";
import type { Network } from "../../network/network.ts";
import { outline } from "../../network/outline.ts";
import { type Reading, readNetwork } from "../../network/read.ts";
import { isMapping, sameData } from "../../network/records.ts";
import { countOperators } from "../../network/tree.ts";
import { networkData, writeNetwork } from "../../network/write.ts";
import type { Context } from "../context.ts";
import type { Effect } from "../tool.ts";

/** A file path, inline text or a handle. A script may also pass a `Network`, or TDN data. */
export type NetworkSource = string | object;

/** The argument for a {@link NetworkSource}. It is advertised as a string. */
export const networkSource = z.union([
  z.string(),
  z.custom<object>((value) => typeof value === "object" && value !== null),
]).describe("File, TDN text, handle or TD path");

export interface LoadedNetwork extends Reading {
  /** Names the source in messages. */
  label: string;
  /** The absolute path, if the source is a file. */
  file?: string;
  /** The text that was read. */
  text: string;
}

export interface LoadOptions {
  /** The folder that linked files are sought under, in place of those above the file. */
  root?: string;
  /** False to leave linked COMPs empty, as a tool that rewrites only this file should. */
  links?: boolean;
  /** The TD that a live path is read from. */
  instance?: string;
}

/** A handle's text keeps, under this key, the file that its links are sought from. */
const LINKS_FROM = "tdmcp_links_from";

/** Reads any source. The network is the caller's own, to change as it likes. */
export async function loadNetwork(
  source: NetworkSource,
  context: Context,
  { root, links = true, instance }: LoadOptions = {},
): Promise<LoadedNetwork> {
  const { text, label, file } = await liveText(source, context, instance) ??
    await textOf(source, context);
  const reading = readNetwork(text, { label });
  const { extra } = reading.network.root;
  const from = file ?? (typeof extra[LINKS_FROM] === "string" ? extra[LINKS_FROM] : undefined);
  delete extra[LINKS_FROM];
  const folder = root === undefined ? undefined : context.file(root);
  if (folder && !statIfPresent(folder)?.isDirectory) {
    throw badInput("file-not-found", `There is no folder ${root}.`);
  }
  if (links) followLinks(reading, { from, root: folder, file: context.file });
  return { ...reading, label, file, text };
}

/** An operator of a running TD, or a checkpoint. A path that could be a file's is one, if it exists. */
async function liveText(
  source: NetworkSource,
  { noPython, signal, progress, folders }: Context,
  instance?: string,
): Promise<SourceText | undefined> {
  if (typeof source !== "string") return undefined;
  const isSurelyLive = /^(td:\S+|\*(here|this)\S*|cp_[0-9a-f]{8,})$/.test(source);
  const mayBeLive = /^(\/\w+)+\/?$/.test(source) && (folders || !statIfPresent(source)?.isFile);
  if (!isSurelyLive && !mayBeLive) return undefined;
  const { connect } = await import("../../live/bridge.ts");
  const { readLiveNetwork } = await import("../../live/export.ts");
  try {
    const td = await connect({ instance, noPython, signal, progress });
    const { network } = await readLiveNetwork(td, source.replace(/^td:/, ""));
    return { label: source, text: writeNetwork(network) };
  } catch (error) {
    if (isSurelyLive || (error as TdmcpError).code !== "not-connected") throw error;
  }
}

/** Each other kind of source has one case here. */
function textOf(source: NetworkSource, context: Context): SourceText | Promise<SourceText> {
  if (typeof source !== "string") {
    const text = isNetwork(source) ? writeNetwork(source) : JSON.stringify(source);
    return { label: "The network", text };
  }
  if (isHandle("net", source.trim())) return { label: source, text: recall("net", source.trim()) };
  if (isInline(source, context)) return { label: "The network", text: source };
  const file = context.file(source);
  if (statIfPresent(file)) return { label: source, file, text: readNetworkText(file) };
  throw badInput("file-not-found", `There is no such file: ${shorten(source, 200)}`, {
    hint: 'Give a TDN file, its text, a handle, or a chain such as "noise > blur > null".',
  });
}

type SourceText = Pick<LoadedNetwork, "label" | "file" | "text">;

function isNetwork(value: object): value is Network {
  return isMapping(value) && isMapping(value.root) && isMapping(value.header);
}

/** Text that could be a file's name is one, so that a mistyped name is never read as a network. */
function isInline(source: string, context: Context): boolean {
  if (/[\r\n\0]/.test(source) || source.trim() === "" || source.length > 4096) return true;
  if (/\.(tdx?n|json|ya?ml|txt|to[ex])$/i.test(source)) return false;
  if (!/^\s*[{[]|[>→]|: |^\w+\(.*=.*\)$/.test(source)) return false;
  return context.folders !== undefined || !statIfPresent(context.file(source));
}

type Renderer = (network: Network) => string | Promise<string>;

/** Each output format has one line here, and its file extension one in `EXTENSIONS`. */
const FORMATS = {
  tdn: (network) => writeNetwork(network, "tdn"),
  json: (network) => writeNetwork(network, "json"),
  svg: async (network) => (await import("../../network/svg.ts")).drawSvg(network),
  python: async (network) => (await import("../../live/python_script.ts")).pythonScript(network),
} satisfies Record<string, Renderer>;

type Format = keyof typeof FORMATS;

const EXTENSIONS: Record<string, Format | undefined> = {
  ".json": "json",
  ".svg": "svg",
  ".py": "python",
};

/** The arguments that say where a network goes. Spread them into a tool's input. */
export const deliveryFields = {
  format: z.enum(Object.keys(FORMATS) as [Format, ...Format[]]).optional(),
  output: z.string().min(1).optional().describe("File to write"),
  write: z.boolean().optional().describe("In place"),
  overwrite: z.boolean().optional(),
};

export type DeliveryOptions = z.output<z.ZodObject<typeof deliveryFields>>;

export interface Delivery {
  operators: number;
  /** For a model: names the network in later calls. */
  handle?: string;
  outline?: string;
  /** The file that holds the network now, and whether it already did. */
  file?: string;
  unchanged?: boolean;
  /** The network's text, unless it went to a file or a model asked for no format. */
  document?: string;
}

/** The effect of a call that does nothing but deliver. */
export function deliveryEffect({ output, write, overwrite }: DeliveryOptions): Effect {
  if (write || (output && overwrite)) return "destructive";
  return output ? "additive" : "read";
}

/** Hands a network to the caller. `loaded` is where it came from, which `write` needs. */
export async function deliverNetwork(
  network: Network,
  options: DeliveryOptions,
  context: Context,
  loaded?: LoadedNetwork,
): Promise<Delivery> {
  const { format, output, write } = options;
  if (write && output) throw badInput("bad-arguments", "Give --write or --output, not both.");
  const delivery: Delivery = { operators: countOperators(network.root) };
  if (write) Object.assign(delivery, await writeInPlace(network, format, loaded));
  else if (output) Object.assign(delivery, await writeTo(context.file(output), network, options));
  else if (format || !context.brief) delivery.document = await FORMATS[format ?? "tdn"](network);
  if (!context.brief) return delivery;
  const handle = await keepNetwork(network, loaded?.file);
  return { ...delivery, handle, ...!delivery.document && { outline: outline(network.root) } };
}

/** Keeps a network and gives its handle. `from` is the file that its links start from. */
export function keepNetwork(network: Network, from?: string): Promise<string> {
  const extra = { ...network.root.extra, [LINKS_FROM]: from };
  return keep("net", writeNetwork({ ...network, root: { ...network.root, extra } }));
}

/** What a person or a model is told of a delivery. The command line prints the document itself. */
export function deliveryText({ operators, handle, outline, file, unchanged, document }: Delivery) {
  const size = count(operators, "operator");
  return lines(
    file && (unchanged ? `${file} is unchanged.` : `Wrote ${size} to ${file}.`),
    handle && `Handle ${handle}: ${size}.`,
    outline,
    handle && document,
  );
}

async function writeTo(file: string, network: Network, { format, overwrite }: DeliveryOptions) {
  if (/\.to[ex]$/i.test(file)) {
    throw badInput("bad-arguments", `Only TouchDesigner can write ${file}.`, {
      hint: 'Write a .tdn file, and put it into a running project with "tdmcp apply".',
    });
  }
  const text = await FORMATS[format ?? EXTENSIONS[extname(file).toLowerCase()] ?? "tdn"](network);
  const bytes = new TextEncoder().encode(text);
  const existing = statIfPresent(file);
  if (existing?.isFile && existing.size === bytes.length) {
    const old = readBytes(file, { limit: Infinity });
    if (old.every((byte, at) => byte === bytes[at])) return { file, unchanged: true };
  }
  if (existing?.isFile && !overwrite) {
    throw badInput("file-exists", `${file} already exists.`, {
      hint: "Choose another name, or replace it with --overwrite.",
    });
  }
  writeAtomic(file, bytes);
  return { file };
}

/** Keeps the file's own format and line ends, and does not touch it if nothing has changed. */
async function writeInPlace(network: Network, asked?: Format, loaded?: LoadedNetwork) {
  const refuse = (problem: string) =>
    badInput("bad-arguments", `Cannot write in place: ${problem}.`, { hint: "Use --output FILE." });
  if (!loaded?.file) throw refuse("the network did not come from a file");
  const { file, text, syntax, repeatedKey } = loaded;
  const own = syntax === "json" ? "json" : "tdn";
  const format = asked ?? own;
  if (format !== "tdn" && format !== "json") throw refuse(`${format} would replace the network`);
  if (format === own && sameData(networkData(network), networkData(readNetwork(text).network))) {
    return { file, unchanged: true };
  }
  if (repeatedKey) throw refuse(`the key on line ${repeatedKey} is repeated, so one would be lost`);
  const written = await FORMATS[format](network);
  if (readNetworkText(file) !== text) throw refuse(`${file} has changed since it was read`);
  writeAtomic(file, /^[^\n]*\r\n/.test(text) ? written.replaceAll("\n", "\r\n") : written);
  return { file };
}
