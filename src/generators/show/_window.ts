/** What every generator with a window shares. None opens until it is asked to. */

import { bind, button, type Expression, integer } from "../kit.ts";

export function windowControls(display: number) {
  return {
    open: button({ help: "Open the window." }),
    close: button({ help: "Close the window." }),
    display: integer({ default: display, min: 0, max: 15, help: "The screen; 0 is the main one." }),
  };
}

/** Settings that tie a Window COMP to those controls. */
export function windowSettings(
  { open, close, display }: Record<"open" | "close" | "display", Expression>,
) {
  return {
    winopen: bind(open),
    winclose: bind(close),
    display,
    justifyh: "center",
    justifyv: "center",
  } as const;
}
