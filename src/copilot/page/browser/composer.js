/** The message box: Enter sends, the up arrow recalls, and a slash lists the guides. */

import { byId, element, field } from "./dom.js";

const MOST_LISTED = 6;

const box = field("message");
let lastSent = "";

/** @type {{ name: string, title: string }[]} */
let guides = [];

/** @param {typeof guides} offered */
export function offerGuides(offered) {
  guides = offered;
}

/** @param {string} text */
export function draft(text) {
  box.value = text;
  box.focus();
  follow();
}

function follow() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
  const typed = box.value.match(/^\/([\w-]*)$/)?.[1];
  const listed = guides.filter(({ name }) => typed !== undefined && name.includes(typed));
  byId("prompts").hidden = listed.length === 0;
  byId("prompts").replaceChildren(
    ...listed.slice(0, MOST_LISTED).map(({ name, title }) => {
      const onclick = () => draft(`/${name} `);
      return element("button", { onclick }, element("code", {}, `/${name}`), title);
    }),
  );
}

/** @param {(message: string) => void} send */
export function compose(send) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (!box.value.trim()) return;
    lastSent = box.value;
    draft("");
    send(lastSent);
  }
  byId("composer").onsubmit = submit;
  box.oninput = follow;
  box.onkeydown = (event) => {
    const firstGuide = byId("prompts").querySelector("button");
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
    else if (event.key === "ArrowUp" && !box.value) draft(lastSent);
    else if (event.key === "Tab" && !event.shiftKey && firstGuide) {
      event.preventDefault();
      firstGuide.click();
    }
  };
  for (const idea of byId("ideas").querySelectorAll("button")) {
    idea.onclick = () => draft(idea.textContent ?? "");
  }
}
