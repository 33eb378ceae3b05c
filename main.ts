/** The tdmcp executable. */

import { main } from "./src/cli/main.ts";

await main(Deno.args);
