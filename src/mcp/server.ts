/** The MCP server: the tool list, the guides as prompts, and the resources, on any transport. */

import { setting } from "../base/settings.ts";
import { VERSION } from "../base/version.ts";
import type { Caller } from "../tools/context.ts";
import { Server } from "./_sdk.ts";
import { offerPrompts } from "./prompts.ts";
import { offerResources } from "./resources.ts";
import { offerTools } from "./tools.ts";

const INSTRUCTIONS = [
  "tdmcp looks things up in TouchDesigner (TD), authors networks without TD, and drives a running TD.",
  "Never guess a type, parameter or menu token: use search_docs, then get_operator.",
  "To make something, start with plan_visual or list_generators, then build_network.",
  "Pass a network by its handle or file path; never retype one. heal_network mends loose names.",
  "In a parameter value, = starts an expression and ~ a bind.",
  "For a running TD, call get_status first. Put many edits in one batch or apply_network,",
  "then check with get_errors and observe. What was not observed is UNVERIFIED, not done.",
].join(" ");

/** The validator is for elicitation, which tdmcp never asks for, and is slow to set up. */
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error("tdmcp does not elicit.");
  },
};

/** A server for one connection, whose calls are made as `caller`. */
export function createServer(caller: Caller): Server {
  const server = new Server({ name: "tdmcp", version: VERSION }, {
    capabilities: { tools: {}, prompts: {}, resources: {} },
    instructions: setting("TDMCP_INSTRUCTIONS") ?? INSTRUCTIONS,
    jsonSchemaValidator: NO_VALIDATOR,
  });
  const model = { ...caller, brief: true };
  offerTools(server, model);
  offerPrompts(server);
  offerResources(server, model);
  return server;
}
