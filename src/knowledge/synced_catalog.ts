/** The exact catalogs of the user's own TouchDesigner builds, which `kb sync` keeps. */

import { join } from "node:path";
import { badInput } from "../base/errors.ts";
import { statIfPresent } from "../base/files.ts";
import { statePath } from "../base/paths.ts";
import { setting } from "../base/settings.ts";
import { parseBuild } from "./builds.ts";
import type { OperatorFacts } from "./facts.ts";
import { openStored, type StoredIndex, writeStored } from "./stored.ts";

/** How a build differs from the built-in catalog. */
export interface SyncSummary {
  build: string;
  /** How many types were read. */
  operators: number;
  added: string[];
  absent: string[];
}

export type SyncedCatalog = StoredIndex<SyncSummary>;

const EXTENSION = ".index";
const folder = () => statePath("catalogs");

/**
 * Keeps a build's catalog, whole or not at all, and makes it the one in use. `types` is every type
 * that the build has, if `operators` leaves some out: those keep their built-in facts.
 */
export async function saveSyncedCatalog(
  build: string,
  operators: readonly OperatorFacts[],
  { types = operators.map(({ type }) => type) }: { types?: readonly string[] } = {},
): Promise<SyncSummary & { file: string }> {
  const { year, number } = parseBuild(build);
  if (number === Infinity || operators.length === 0) {
    throw badInput(
      "bad-catalog",
      `A catalog needs a whole build number and at least one operator.`,
    );
  }
  const { syncedParts } = await import("./synced_parts.ts");
  const { summary, parts } = await syncedParts(`${year}.${number}`, operators, new Set(types));
  const file = join(folder(), summary.build + EXTENSION);
  await writeStored(file, summary, parts);
  return { ...summary, file };
}

/** The builds that have been synced, the latest sync first. */
export function syncedBuilds(): string[] {
  if (!statIfPresent(folder())?.isDirectory) return [];
  const written = (name: string) => statIfPresent(join(folder(), name))?.mtime?.getTime() ?? 0;
  return Array.from(Deno.readDirSync(folder()), ({ name }) => name)
    .filter((name) => /^\d+\.\d+\.index$/.test(name))
    .sort((a, b) => written(b) - written(a))
    .map((name) => name.slice(0, -EXTENSION.length));
}

/**
 * The synced catalog of a build, or of any build of a series. With neither, that of
 * `TDMCP_BUILD`, or else the one that was synced last.
 */
export function syncedCatalog(build = setting("TDMCP_BUILD")): SyncedCatalog | undefined {
  const wanted = build ? parseBuild(build) : undefined;
  const chosen = syncedBuilds().find((synced) => {
    const { year, number } = parseBuild(synced);
    return !wanted || (wanted.year === year && [number, Infinity].includes(wanted.number));
  });
  return chosen ? openStored(join(folder(), chosen + EXTENSION), "tdmcp kb sync") : undefined;
}
