/** The files that go with a built network: written beside it, or kept under a handle. */

import { extname } from "node:path";
import { badInput } from "../../base/errors.ts";
import { readTextIfPresent, writeAtomic } from "../../base/files.ts";
import { keep } from "../../base/handles.ts";
import type { Attachment } from "../../network/builder.ts";
import type { Context } from "../context.ts";
import type { DeliveryOptions } from "./_delivery.ts";

export interface DeliveredAttachment {
  name: string;
  file?: string;
  /** For a model, which reads it with `read_more`. */
  handle?: string;
  text?: string;
}

/**
 * Checks that every attachment can be delivered, and gives the function that does it. The caller
 * writes the network in between, so that a refusal of either leaves no file behind.
 */
export function prepareAttachments(
  attachments: Attachment[],
  { output, overwrite }: Pick<DeliveryOptions, "output" | "overwrite">,
  context: Context,
): () => Promise<DeliveredAttachment[]> {
  const stem = output?.slice(0, output.length - extname(output).length);
  const planned = attachments.map(({ name, text }) => {
    const file = stem === undefined ? undefined : context.file(`${stem}-${name}`);
    if (file && !overwrite && (readTextIfPresent(file) ?? bare(text)) !== bare(text)) {
      throw badInput("file-exists", `${file} already exists.`, {
        hint: "Choose another name, or replace it with --overwrite.",
      });
    }
    return { name, text, file };
  });
  return () =>
    Promise.all(planned.map(async ({ name, text, file }) => {
      if (!file) {
        return context.brief ? { name, handle: await keep("answer", text) } : { name, text };
      }
      writeAtomic(file, text);
      return { name, file };
    }));
}

/** Reading drops the byte order mark that a CSV for Excel starts with. */
function bare(text: string): string {
  return text.replace(/^\uFEFF/, "");
}

/** Where an attachment went. */
export function attachmentText({ name, file, handle }: DeliveredAttachment): string {
  if (file) return `Wrote ${file}.`;
  return `${name}: ${handle ? `read_more ${handle}` : "written beside -o FILE"}.`;
}
