/** A command is an action that only the command line offers, such as `install` or `serve`. */

import type * as z from "zod";
import type { Action, Group, Usage } from "../tools/tool.ts";

export interface Command<Input extends z.ZodObject = z.ZodObject, Result = unknown>
  extends Action<Input, Result>, Usage<Input> {
  /** Where help lists it: under set-up, unless given. */
  group?: Group;
}

/**
 * Declares a command. One that needs to know of `--json`, so as not to prompt, declares a boolean
 * `json` argument. A result of undefined prints nothing.
 */
export function defineCommand<Input extends z.ZodObject, Result>(
  command: Command<Input, Result>,
): Command<Input, Result> {
  return command;
}
