import config from "../../deno.json" with { type: "json" };
import { TdmcpError } from "./errors.ts";

/** The release of tdmcp, which its bridge shares. */
export const VERSION: string = config.version;

/** Throws if a stored file states a later version of its format than this tdmcp knows. */
export function refuseNewer(stated: unknown, known: number): void {
  if (typeof stated !== "object" && Number(stated) > known) throw new NewerFormat();
}

/** Its message completes a sentence that names the file. */
export class NewerFormat extends Error {
  override readonly message = "a newer tdmcp wrote it";

  /** The error for a write that would have replaced the file. */
  refusalToReplace(path: string): TdmcpError {
    return new TdmcpError("version", `Cannot replace ${path}: ${this.message}.`, {
      hint: "Upgrade tdmcp, or delete the file.",
    });
  }
}
