/** Seeded random options for any generator, drawn from its own schema. */

import * as fc from "fast-check";
import { TdmcpError } from "../../src/base/errors.ts";
import { optionSchemas } from "../../src/generators/describe.ts";

/** Keeps random LED walls and the like to a size that builds at once. */
const WIDEST_WHOLE_RANGE = 200;
const AWKWARD_TEXT = ["=1/0", "~me", `it's "x"\\`, "näme 名"];

function arbitraryFor(schema): fc.Arbitrary<unknown> | undefined {
  const { type, minimum: min = 0, maximum: max = min + 100 } = schema;
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (type === "boolean") return fc.boolean();
  if (type === "integer") return fc.integer({ min, max: Math.min(max, min + WIDEST_WHOLE_RANGE) });
  if (type === "number") {
    return fc.nat(1000).map((step) => Math.min(max, min + (max - min) * step / 1000));
  }
  if (schema.format === "color") return fc.stringMatching(/^#[0-9a-f]{6}$/);
  if (type === "string" && !schema.textOrFile) return fc.constantFrom(...AWKWARD_TEXT);
}

export function randomOptions(generator, count: number) {
  const choices = Object.entries(optionSchemas(generator)).flatMap(([name, schema]) => {
    const arbitrary = arbitraryFor(schema);
    return arbitrary ? [[name, arbitrary]] : [];
  });
  const subsets = fc.subarray(choices).chain((some) => fc.record(Object.fromEntries(some)));
  return fc.sample(subsets, { seed: 5, numRuns: count });
}

/** Options that are valid one by one can still ask for the impossible, which must be explained. */
export function isFairRefusal(error): boolean {
  return error instanceof TdmcpError && error.exitCode === 2 &&
    (error.hint !== "" || error.code === "bad-arguments");
}
