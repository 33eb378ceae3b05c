/** The tool list as typed functions, for scripts. */

import type * as z from "zod";
import type { Caller } from "./context.ts";
import { invoke } from "./invoke.ts";
import type { TOOLS } from "./list.ts";

export type ToolName = keyof typeof TOOLS;
type ToolNamed<Name extends ToolName> = Awaited<ReturnType<typeof TOOLS[Name]>>["default"];
export type ToolArguments<Name extends ToolName> = z.input<ToolNamed<Name>["input"]>;
export type ToolResult<Name extends ToolName> = Awaited<ReturnType<ToolNamed<Name>["run"]>>;

/**
 * Runs a tool, and gives the data that `tdmcp call NAME --json` prints. A failure is thrown as a
 * `TdmcpError`.
 */
export async function call<Name extends ToolName>(
  name: Name,
  args?: ToolArguments<Name>,
  caller?: Caller,
): Promise<ToolResult<Name>> {
  return (await invoke(name, args, caller)).result as ToolResult<Name>;
}
