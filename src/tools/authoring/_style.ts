/** The user's standing preferences, from which generators take their defaults. */

import type { Style } from "../../network/builder.ts";

/** The palette and naming that the user has saved. */
export function savedStyle(): Style {
  return {};
}
