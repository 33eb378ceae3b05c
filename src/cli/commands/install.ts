import * as z from "zod";
import { install } from "../../install/lifecycle.ts";
import { defineCommand } from "../command.ts";
import { asReport, lifecycleFlags, sessionFor, wikiFlag } from "./_installer.ts";

export default defineCommand({
  name: "install",
  description: "Install tdmcp for the clients on this machine, or repair it. " +
    "Exits with 50 while the bridge is still to be started in TouchDesigner.",
  input: z.strictObject({
    ...lifecycleFlags,
    instance: z.string().optional().describe("The TouchDesigner instance that the entry talks to"),
    http: z.boolean().optional().describe("Connect to tdmcp serve --http, in place of stdio"),
    port: z.number().int().min(1).max(65535).optional().describe("That server's port"),
    skills: z.boolean().optional().describe("--no-skills leaves the skills out"),
    wiki: wikiFlag,
  }),
  examples: [
    {},
    { client: ["cursor"], scope: "project", yes: true },
    { name: "tdmcp-stage", instance: "stage" },
  ],
  run: (options, context) => install(options, sessionFor("install", options, context)),
  ...asReport,
});
