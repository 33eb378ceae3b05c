/** Every generator, each loaded when it is first wanted. */

import type { Generator } from "./generator.ts";
import { SHOW_GENERATORS } from "./show/list.ts";

export const GENERATORS: Record<string, () => Promise<{ default: Generator }>> = {
  "feedback": () => import("./visuals/feedback.ts"),
  ...SHOW_GENERATORS,
};
