import * as z from "zod";
import { columns, lines } from "../../base/text.ts";
import { describeOptions, type OptionSummary } from "../../generators/describe.ts";
import { allGenerators, loadGenerator } from "../../generators/generate.ts";
import { defineTool } from "../tool.ts";

export interface Listing {
  generators: { name: string; description: string }[];
  /** For one generator. */
  options?: OptionSummary[];
  channels?: string[];
  next?: string;
}

const NEXT = "Give a name for its options. build_network takes a name, or YAML such as " +
  '{wires: ["particles > bloom"], drive: {particles.birth_rate: audio-reactive.bass}}.';

function optionLine({ name, takes, help, ...option }: OptionSummary): string[] {
  const start = option.default === undefined ? "" : ` = ${JSON.stringify(option.default)}`;
  return [name + start, `${takes}. ${help}`];
}

export default defineTool({
  name: "list_generators",
  description: "List the ready-made networks that build_network makes, or one's options.",
  group: "authoring",
  effect: "read",
  input: z.strictObject({
    name: z.string().optional(),
    options: z.record(z.string(), z.unknown()).default({})
      .describe("Choices that add options, such as pattern"),
  }),
  examples: [{}, { name: "particles" }, { name: "glsl-shader", options: { pattern: "fire" } }],
  command: { name: "generators", positionals: ["name"], aliases: { set: "options" } },
  async run({ name, options }, { brief }): Promise<Listing> {
    const chosen = name === undefined ? await allGenerators() : [await loadGenerator(name)];
    const generators = chosen.map(({ name, description }) => ({ name, description }));
    if (name === undefined) return { generators, next: brief ? NEXT : undefined };
    return {
      generators,
      options: describeOptions(chosen[0], options),
      channels: chosen[0].channels,
    };
  },
  text: ({ generators, options, channels, next }) =>
    lines(
      columns(generators.map(({ name, description }) => [name, description])),
      options && columns(options.map(optionLine), { indent: "  " }),
      channels && `Channels: ${channels.join(", ")}`,
      next,
    ),
});
