/** Building and finding elements. A string child is always text, never markup. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | false | undefined)} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * Says something above the composer. No text takes it away.
 * @param {string} [text]
 * @param {import("../../receipts.ts").Verdict} [tone]
 */
export function notify(text = "", tone = "PASS") {
  Object.assign(byId("notice"), { textContent: text, className: tone });
}

/** @param {unknown} thrown */
export const messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);

/**
 * A handler whose failure is shown.
 * @param {() => Promise<unknown>} work
 */
export const reporting = (work) => () =>
  work().catch((thrown) => notify(messageOf(thrown), "FAIL"));

/**
 * Tells whether it worked, since a browser inside another program may have no clipboard.
 * @param {string} text
 */
export async function copy(text) {
  return await navigator.clipboard?.writeText(text).then(() => true, () => false) ?? false;
}
