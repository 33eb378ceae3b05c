import config from "../../deno.json" with { type: "json" };

/** The release of tdmcp, which its bridge shares. */
export const VERSION: string = config.version;
