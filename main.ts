/** The tdmcp executable. */

import { main } from "./src/cli/main.ts";
import "./src/mcp/offer_client.ts";

main(Deno.args);
