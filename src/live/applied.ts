/** The record of what was last applied to a COMP. What differs from it now, the user has tuned. */

import { createHash } from "node:crypto";
import { TdmcpError } from "../base/errors.ts";
import { APPLIED_KEY, type Described } from "./described.ts";
import { type FacetKey, holds } from "./facets.ts";

const FORMAT_VERSION = 1;
const LONGEST_KEPT = 100;

/** A short value itself, or else a digest of it. */
export type Mark = { value: unknown } | { digest: string };

export type Marks = Partial<Record<FacetKey, Mark>>;

/** By path from the applied COMP, which is "". */
export type Applied = Record<string, { type: string; marks: Marks }>;

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value) ?? "").digest("base64").slice(0, 12);
}

export function markOf(value: unknown): Mark {
  return JSON.stringify(value).length <= LONGEST_KEPT ? { value } : { digest: digestOf(value) };
}

/** Whether TD still holds what a mark was made from. */
export function bears(live: unknown, mark: Mark): boolean {
  return "value" in mark ? holds(live, mark.value) : mark.digest === digestOf(live);
}

export function readApplied(comp: Described | null): Applied {
  const text = comp?.storage?.[APPLIED_KEY];
  if (typeof text !== "string") return {};
  const { version, operators } = JSON.parse(text);
  if (version <= FORMAT_VERSION) return operators;
  throw new TdmcpError("version", `A newer tdmcp applied ${comp!.name}.`, {
    hint: 'Run "tdmcp upgrade".',
  });
}

export function writeApplied(operators: Applied): string {
  return JSON.stringify({ version: FORMAT_VERSION, operators });
}
