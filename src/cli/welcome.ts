/** What a person sees on starting tdmcp with no command. */

import { help } from "./help.ts";
import { print } from "./terminal.ts";

/** Greets, and gives the exit code. */
export async function welcome(): Promise<number> {
  print(await help([]));
  return 0;
}
