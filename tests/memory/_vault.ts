/** A fresh home and vault for each test, and tools called as a script calls them. */

import { dirname, join } from "node:path";
import { invoke } from "../../src/tools/invoke.ts";
import { HOME, scratch } from "../support/tdmcp.ts";

export const call = async (name: string, args = {}, caller = {}) =>
  (await invoke(name, args, caller)).result;

export function folder(root = scratch()) {
  const path = (name: string) => join(root, name);
  return {
    root,
    path,
    read: (name: string) =>
      new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(path(name))),
    write(name: string, text: string | Uint8Array) {
      Deno.mkdirSync(dirname(path(name)), { recursive: true });
      Deno.writeFileSync(
        path(name),
        typeof text === "string" ? new TextEncoder().encode(text) : text,
      );
    },
  };
}

/** `body` is handed the vault and the home. `env` holds for the test alone. */
export function vaultTest(title: string, body, env: Record<string, string> = {}) {
  Deno.test(title, async (t) => {
    const home = folder();
    const vault = folder(home.path("vault"));
    for (const [name, value] of Object.entries({ ...env, TDMCP_HOME: home.root })) {
      Deno.env.set(name, value);
    }
    try {
      await body(vault, home, t);
    } finally {
      for (const name of Object.keys(env)) Deno.env.delete(name);
      Deno.env.set("TDMCP_HOME", HOME);
    }
  });
}
