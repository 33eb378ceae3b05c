/** Help pages, derived from the commands themselves. */

import type * as z from "zod";
import { columns, lines } from "../base/text.ts";
import { VERSION } from "../base/version.ts";
import { loadTool } from "../tools/invoke.ts";
import { ALL_TOOLS } from "../tools/manifest.ts";
import { type PlainSchema, plainSchema } from "../tools/schema.ts";
import { GROUP_TITLES, type Tool } from "../tools/tool.ts";
import type { Command } from "./command.ts";
import { callLine, commandLine, synopsis } from "./examples.ts";
import { commandNames, findCommand, loadCommand } from "./find_command.ts";
import { dashed, flagsOf, kindOf } from "./flags.ts";
import { paint, widthOf } from "./terminal.ts";

const indent = "  ";
const NARROWEST_COLUMN = 24;

/** The help for a command, a group of commands such as `kb`, a tool, or with no topic for all. */
export async function help(topic: string[]): Promise<string> {
  if (topic.length === 0) return await overview(commandNames());
  const toolName = topic[0] === "call" ? topic[1] : topic[0];
  if (!commandNames().includes(topic[0]) || topic[0] === "call") {
    if (ALL_TOOLS.some(({ name }) => name === toolName)) return toolHelp(await loadTool(toolName));
  }
  const group = commandNames().filter((name) => name.startsWith(`${topic.join(" ")} `));
  if (group.length > 0) return await overview(group);
  const { command } = await findCommand(topic);
  return command.name === "call"
    ? `${commandHelp(command)}\n\n${toolList()}`
    : commandHelp(command);
}

function section(title: string, body: string): string {
  return body && `\n${paint("bold", title)}\n${body}`;
}

/** Names beside their descriptions, which wrap to fit a terminal. */
function table(rows: string[][]): string {
  const taken = indent.length + Math.max(0, ...rows.map(([name]) => name.length)) + 2;
  const room = Math.max(widthOf(Deno.stdout) - taken, NARROWEST_COLUMN);
  const wrapped = rows.flatMap(([name, description]) =>
    wrap(description, room).map((line, at) => [at === 0 ? name : "", line])
  );
  return columns(wrapped, { indent });
}

function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
}

/** A switch that is on unless refused describes itself as "--no-x does…", and is listed so. */
function asTyped([label, description]: string[]): string[] {
  const [, flag, initial, rest] = description.match(/^(--no-\S+) (.)(.*)/) ?? [];
  return flag ? [flag, initial.toUpperCase() + rest] : [label, description];
}

function firstSentence(text: string): string {
  return text.split(/(?<=\.)\s/)[0];
}

async function overview(names: string[]): Promise<string> {
  const found = await Promise.all(names.map(loadCommand));
  const width = Math.max(...names.map((name) => name.length));
  const titles = { ...GROUP_TITLES, setup: "Set-up and serving" };
  const sections = Object.entries(titles).map(([group, title]) => {
    const rows = found.filter(({ command }) => (command.group ?? "setup") === group)
      .map(({ command }) => [command.name.padEnd(width), firstSentence(command.description)]);
    return section(title, table(rows));
  });
  return lines(
    `tdmcp ${VERSION}: look up, build, check and drive TouchDesigner networks.`,
    "\nUsage: tdmcp COMMAND [--json] [--help]",
    ...sections,
    section(
      "Try",
      `${indent}tdmcp docs glowing trails\n${indent}tdmcp build feedback -o trails.tdn`,
    ),
  );
}

function toolList(): string {
  const rows = ALL_TOOLS.map(({ name, description }) => [name, firstSentence(description)]);
  return section("Tools (tdmcp help TOOL)", table(rows)).trimStart();
}

function commandHelp(command: Command): string {
  const spellings = [...flagsOf(command)].sort(([a], [b]) => a.length - b.length);
  const rows = argumentRows(command.input, (name) => {
    if (command.positionals?.includes(name)) return name.toUpperCase();
    const flags = spellings.filter(([, argument]) => argument === name).map(([flag]) => flag);
    return `${flags.map(dashed).join(", ")} ${placeholder(kindOf(command, name))}`;
  }).map(asTyped);
  if (!("json" in command.input.shape)) rows.push(["--json", "Print the result as JSON"]);
  const examples = command.examples.map((example) => indent + commandLine(command, example));
  return lines(
    command.description,
    `\nUsage: ${synopsis(command)}`,
    section("Arguments", table(rows)),
    section("Examples", examples.join("\n")),
  );
}

function toolHelp({ name, description, input, examples }: Tool): string {
  return lines(
    description,
    `\nUsage: tdmcp call ${name} [JSON]`,
    section("Arguments", table(argumentRows(input, (name) => name))),
    section("Examples", examples.map((example) => indent + callLine(name, example)).join("\n")),
  );
}

function placeholder(kind: string): string {
  const special: Record<string, string> = {
    boolean: "",
    number: "N",
    array: "VALUE…",
    record: "KEY=VALUE…",
    object: "KEY=VALUE…",
  };
  return special[kind] ?? "VALUE";
}

function argumentRows(input: z.ZodObject, label: (name: string) => string): string[][] {
  const { properties = {}, required = [] } = plainSchema(input, { hidden: true });
  return Object.entries(properties).map((
    [name, schema],
  ) => [label(name), explainArgument(schema, required.includes(name))]);
}

/** An argument's description, with its choices and its default. */
export function explainArgument(schema: PlainSchema, required: boolean): string {
  const choices = schema.enum ?? schema.items?.enum;
  const notes = [
    required && "required",
    choices?.join(", "),
    schema.default !== undefined && `default: ${schema.default}`,
  ].filter(Boolean);
  return [schema.description, notes.length > 0 && `(${notes.join("; ")})`].filter(Boolean).join(
    " ",
  );
}
