import * as z from "zod";
import { lines } from "../../base/text.ts";
import { stageBridge, WHERE_TO_PASTE } from "../../live/staging.ts";
import { defineCommand } from "../command.ts";

const CLIPBOARD_PROGRAMS: Record<string, string | undefined> = {
  darwin: "pbcopy",
  windows: "clip",
};

export default defineCommand({
  name: "bridge",
  description: "Write out the bridge, and print the line to paste into TouchDesigner.",
  input: z.strictObject({}),
  examples: [{}],
  async run() {
    const staged = await stageBridge();
    return { ...staged, copied: Deno.stdout.isTerminal() && await copy(staged.line) };
  },
  document: ({ line }) => `${line}\n`,
  text: ({ copied }) =>
    lines(
      `Paste that line into ${WHERE_TO_PASTE}.`,
      copied && "It is on your clipboard.",
    ),
});

async function copy(text: string): Promise<boolean> {
  const program = CLIPBOARD_PROGRAMS[Deno.build.os] ?? "wl-copy";
  try {
    const child = new Deno.Command(program, { stdin: "piped", stdout: "null", stderr: "null" })
      .spawn();
    await new Response(text).body!.pipeTo(child.stdin);
    return (await child.status).success;
  } catch {
    return false;
  }
}
