/** What a caller allows, and how it hears of progress. Each way in makes one for each call. */

import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { TdmcpError } from "../base/errors.ts";
import { statIfPresent } from "../base/files.ts";
import { absolutePath } from "../base/paths.ts";
import type { Effect, Tool } from "./tool.ts";

/** A call whose arguments have been checked, and which has not run yet. */
export interface Call {
  tool: Tool;
  args: Record<string, unknown>;
  effect: Effect;
}

export interface Caller {
  /** True for a model, which gets handles and digests where a script gets everything. */
  brief?: boolean;
  /** If given, files are read and written only under these folders. */
  folders?: string[];
  /** True if none of the caller's code may run in TD, whatever the bridge would allow. */
  noPython?: boolean;
  /** Throws to refuse a call. It also sees each call inside a batch. */
  permit?(call: Call): void;
  progress?(message: string, done?: number, total?: number): void;
  signal?: AbortSignal;
}

export interface Context extends Caller {
  progress(message: string, done?: number, total?: number): void;
  /** The absolute form of a path that the caller gave. Throws if it is outside `folders`. */
  file(path: string): string;
  /** Checks and permits a call to another tool, without running it. */
  prepare(name: string, args: unknown): Promise<Call>;
  /** Runs another tool for the same caller. */
  invoke(name: string, args: unknown): Promise<unknown>;
}

/** Resolves `path`, refusing one that leads outside `folders`, through links too. */
export function confine(path: string, folders: readonly string[] | undefined): string {
  const absolute = absolutePath(path);
  if (!folders) return absolute;
  const real = realPath(absolute);
  if (folders.some((folder) => contains(realPath(absolutePath(folder)), real))) return real;
  throw new TdmcpError(
    "outside-folders",
    `${path} is outside the folders that this caller may use.`,
    {
      hint: folders.length > 0
        ? `Allowed: ${folders.join(", ")}.`
        : "Pass a handle or inline text, or have the user start tdmcp with --allow-folder.",
    },
  );
}

/** Follows links in the part of a path that exists. */
function realPath(path: string): string {
  if (statIfPresent(path)) return Deno.realPathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A `permit` for read-only mode. */
export function permitReadsOnly({ tool, effect }: Call): void {
  if (effect === "read") return;
  throw new TdmcpError("read-only", `This ${tool.name} call would change something.`, {
    hint: "tdmcp is in read-only mode, which only the user can lift.",
  });
}
