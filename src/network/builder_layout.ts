/** Places the operators of a COMP that has just been built. */

import type { Operator } from "./network.ts";

export interface Group {
  title: string;
  text: string;
  members: Operator[];
}

export function arrange({ children }: Operator, _groups: Group[]): void {
  children.forEach((child, at) => child.position = [at * 250, 0]);
}
