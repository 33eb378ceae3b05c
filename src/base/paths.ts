/** Where tdmcp keeps per-user state. */

import { join, resolve } from "node:path";

/** The user's home folder. */
export function userHome(): string {
  const variable = Deno.build.os === "windows" ? "USERPROFILE" : "HOME";
  return Deno.env.get(variable) ?? ".";
}

/** An absolute path for one that a user typed, where a leading `~` is their home folder. */
export function absolutePath(path: string): string {
  return resolve(/^~([\\/]|$)/.test(path) ? join(userHome(), path.slice(1)) : path);
}

/** A path under `TDMCP_HOME`. Nothing is created. */
export function statePath(...parts: string[]): string {
  return join(absolutePath(Deno.env.get("TDMCP_HOME") || "~/.tdmcp"), ...parts);
}
