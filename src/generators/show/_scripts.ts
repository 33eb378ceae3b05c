/** Adding the Python that a generator needs. Scripts read the user's text from tables. */

import type { Builder, Handle, Source } from "../kit.ts";

/** Adds a Script CHOP with its callbacks. */
export function addScriptChop(net: Builder, name: string, code: string): Handle<"scriptCHOP"> {
  const script = net.add("scriptCHOP", name);
  return script.set({ callbacks: net.dockText(script, "callbacks", code, "python") });
}

/** The callbacks that TD docks to `host` anyway, declared so that an export adds nothing. */
export function unusedCallbacks(net: Builder, host: Source): Handle<"textDAT"> {
  return net.dockText(host, "callbacks", "", "python");
}

/** Runs `code` when one of the COMP's buttons is pressed, or with `changes`, a control moves. */
export function watchControls(net: Builder, code: string, { changes = false } = {}): void {
  net.dat("parameterexecuteDAT", "on_control", code, {
    op: net.comp,
    pars: "*",
    custom: true,
    builtin: false,
    onpulse: true,
    valuechange: changes,
  });
}
