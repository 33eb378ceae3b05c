/** Builds things in the simulated project as its user would, without the bridge. */

import type { Simulator } from "../../support/simulator.ts";

const MAKE = `
def make(kind, name, *sources, inside="/project1", **values):
    made = op(inside).create(kind, name)
    for index, source in enumerate(sources):
        if source:
            made.inputConnectors[index].connect(source.outputConnectors[0])
    for key, value in values.items():
        if str(value).startswith("="):
            made.par[key].expr = value[1:]
        else:
            made.par[key].val = value
    return made
`;

/** Runs Python in which `make(type, name, *sources, inside=, **parameters)` adds an operator. */
export async function build(sim: Simulator, code: string) {
  const indent = code.match(/^\n( *)/)?.[1] ?? "";
  await sim.python(MAKE + code.replaceAll(`\n${indent}`, "\n"));
  await sim.frames(3);
}

export const short = (path: string) => path.replace("/project1/", "");
export const pathsOf = (things: { path: string }[]) => things.map(({ path }) => short(path)).sort();
