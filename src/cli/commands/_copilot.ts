/** What the copilot's commands share: their flags, and how one turn is run and printed. */

import * as z from "zod";
import type { Outcome } from "../../copilot/outcome.ts";
import { receiptText } from "../../copilot/receipts.ts";
import { chosenTier } from "../../copilot/tiers.ts";
import type { TurnOptions } from "../../copilot/turn.ts";
import type { Context } from "../../tools/context.ts";
import { highlight } from "../terminal.ts";

export const settingsFlags = z.strictObject({
  config: z.string().optional().describe("A settings file with TDMCP_* variables"),
  profile: z.string().optional().describe("A named set of settings in that file"),
});

export const turnFlags = z.strictObject({
  read_only: z.boolean().optional().describe("The safe tier: change nothing"),
  creative: z.boolean().optional().describe("The creative tier: also use the generators"),
  no_receipt_persist: z.boolean().optional().describe("Store no receipt, and no history"),
  instance: z.string().optional().describe("Which TouchDesigner, if several run"),
  ...settingsFlags.shape,
});

type Flags = z.output<typeof turnFlags>;

export type Answer = Pick<Outcome, "answer" | "receipt" | "error">;

/** Puts the flags that stand for settings into force. */
export function useSettings({ config, profile, instance }: Partial<Flags>): void {
  const named = { TDMCP_CONFIG: config, TDMCP_PROFILE: profile, TDMCP_INSTANCE: instance };
  for (const [name, value] of Object.entries(named)) if (value) Deno.env.set(name, value);
}

export function turnOptions(flags: Flags) {
  useSettings(flags);
  return { tier: chosenTier(flags), noPersist: flags.no_receipt_persist === true };
}

export async function answerOnce(
  request: string,
  options: TurnOptions,
  { progress }: Context,
): Promise<Answer> {
  const { runTurn } = await import("../../copilot/turn.ts");
  const { answer, receipt, error } = await runTurn(request, {
    ...options,
    onAction({ status, tool, target = "" }) {
      const isWatched = Deno.stderr.isTerminal();
      if (isWatched) progress(highlight(`… ${tool} ${target}: ${status}`, Deno.stderr));
    },
  });
  return { answer, receipt, error };
}

/** The answer goes to stdout, and the receipt's summary to stderr. */
export const printsAnswer = {
  document: ({ answer }: Answer) => `${highlight(answer)}\n`,
  text: ({ receipt }: Answer) => receiptText(receipt),
  exitCode: ({ receipt, error }: Answer) => receipt.status === "FAIL" || error ? 1 : 0,
};
