/** A resource is something to read by address, over MCP. */

import type { SettingName } from "../base/settings.ts";
import type { Context } from "./context.ts";

export interface Resource {
  /** An address, or a URI template such as `tdmcp://guides/{name}` or `tdmcp://a/search{?q}`. */
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  /** Switches that must all be on for the resource to be offered. */
  needs?: SettingName[];
  /** `variables` holds the template's decoded values. Heavy code is imported in here. */
  read(variables: Record<string, string | undefined>, context: Context): string | Promise<string>;
}
