import assert from "node:assert/strict";
import { TdmcpError } from "../../../src/base/errors.ts";

/** Asserts a refusal of bad input whose message and hint, together, match `pattern`. */
export async function refuses(attempt: () => unknown, pattern: RegExp) {
  await assert.rejects(async () => await attempt(), (error) => {
    assert.ok(error instanceof TdmcpError, error.stack);
    assert.equal(error.exitCode, 2);
    assert.match(error.text, pattern);
    return true;
  });
}

export const child = (network, name: string) =>
  network.root.children.find((operator) => operator.name === name);

export const ofType = (network, type: string) =>
  network.root.children.filter((operator) => operator.type === type);
