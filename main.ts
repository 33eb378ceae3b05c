/** The tdmcp executable. */

import "./src/base/network_defaults.ts";
import { main } from "./src/cli/main.ts";
import "./src/mcp/offer_client.ts";

main(Deno.args);
