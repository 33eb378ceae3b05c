/** The tdmcp executable. */

import "./src/base/no_proxy.ts";
import { main } from "./src/cli/main.ts";
import "./src/mcp/offer_client.ts";

main(Deno.args);
