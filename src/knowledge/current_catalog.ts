import type { Catalog } from "./catalog.ts";

/** The best catalog there is without a running TD. */
export async function currentCatalog(): Promise<Catalog> {
  return (await import("./built_in_catalog.ts")).builtInCatalog;
}
