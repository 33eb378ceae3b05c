/** The options that every user of DMX over a network shares. */

import * as z from "zod";
import { PROTOCOLS } from "./protocols.ts";

export const universeOptions = {
  protocol: z.enum(PROTOCOLS).default("artnet").describe("How DMX crosses the network."),
  universe: z.int().optional().describe(
    "The first universe: 0 to 32767 in Art-Net, 1 to 63999 in sACN. The lowest if left out.",
  ),
};
