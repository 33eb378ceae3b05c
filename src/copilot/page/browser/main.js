/** The page's state, which is the server's, and what its buttons do. */

import { compose, draft, offerGuides } from "./composer.js";
import { byId, copy, dialog, field, messageOf, notify, reporting } from "./dom.js";
import { call, follow } from "./requests.js";
import { checkNeeds, offerSettings } from "./setup.js";
import { TurnView } from "./turns.js";

/** @import { PageState } from "../api.ts" */

const NEAR_THE_END = 120;
const SWITCHES = ["read-only", "private"];

/** The turns that this page is waiting for. An emergency may run beside another. */
const running = new Set();

/**
 * Follows the conversation down, unless the user has scrolled up to read.
 * @param {() => void} change
 */
function keepingUp(change) {
  const scroller = byId("scroller");
  const distance = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  change();
  if (distance > NEAR_THE_END) return;
  const toEnd = () => scroller.scrollTo(0, scroller.scrollHeight);
  toEnd();
  for (const image of scroller.querySelectorAll("img")) image.onload = toEnd;
}

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  byId("stop").hidden = !isBusy;
  byId("send").hidden = isBusy;
  byId("welcome").hidden = byId("ideas").hidden = byId("turns").hasChildNodes();
}

/**
 * A flag of `tdmcp chat` holds its switch on.
 * @param {string} id
 * @param {boolean} isForced
 */
function showSwitch(id, isForced) {
  field(id).disabled = isForced;
  field(id).checked = isForced || localStorage.getItem(id) === "true";
}

async function refresh() {
  /** @type {PageState} */
  const state = await call("state");
  const finished = state.exchanges.map((exchange) => {
    return TurnView.of(exchange, exchange.receipt.id === state.undoable ? undo : undefined).element;
  });
  keepingUp(() => {
    byId("turns").replaceChildren(...finished, ...running);
    showBusy(state.isBusy || running.size > 0);
  });
  byId("model-pill").children[0].textContent = field("model").value = state.model;
  field("base-url").value = state.baseUrl;
  byId("tier").textContent = `Up to the ${state.tier} tier`;
  showSwitch("read-only", state.tier === "safe");
  showSwitch("private", state.noPersist);
  offerGuides(state.prompts);
  // A turn that another tab, or this one before a reload, began.
  if (state.isBusy && running.size === 0) setTimeout(reporting(refresh), 1000);
  return state;
}

/** @param {string} message */
async function send(message) {
  const view = new TurnView(message);
  const [readOnly, noPersist] = SWITCHES.map((id) => field(id).checked);
  notify();
  running.add(view.element);
  byId("turns").append(view.element);
  showBusy(true);
  view.element.scrollIntoView();
  try {
    await follow("turn", { message, readOnly, noPersist }, ({ html, action }) => {
      keepingUp(() => {
        if (html) view.showAnswer(html);
        if (action) view.addAction(action);
      });
    });
  } catch (thrown) {
    notify(messageOf(thrown), "FAIL");
    if (!field("message").value) draft(message);
  }
  running.delete(view.element);
  await Promise.all([reporting(refresh)(), checkNeeds()]);
}

const stop = reporting(() => call("stop", {}));

const undo = reporting(async () => {
  notify((await call("undo", {}).finally(refresh)).message);
  field("message").focus();
});

const escalate = reporting(async () => {
  const { prompt } = await call("handover");
  field("handover-text").value = prompt;
  byId("handover-state").textContent = await copy(prompt)
    ? "Copied. Paste it into a stronger assistant that has tdmcp."
    : "Copy this into a stronger assistant that has tdmcp.";
  dialog("handover").showModal();
});

compose(send);
offerSettings(async () => void await refresh());
byId("stop").onclick = stop;
byId("escalate").onclick = escalate;
byId("clear").onclick = () => dialog("clearing").showModal();
byId("really-clear").onclick = reporting(() => call("clear", {}).then(refresh));
for (const id of SWITCHES) {
  field(id).onchange = () => localStorage.setItem(id, String(field(id).checked));
}
for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
document.onkeydown = ({ key }) => {
  if (key === "Escape" && !byId("stop").hidden && !document.querySelector("dialog[open]")) stop();
};

const start = reporting(async () => {
  notify((await refresh()).warning, "UNVERIFIED");
  await checkNeeds();
});
// A new link to a page that is already open changes only what follows the #.
addEventListener("hashchange", start);
start();
