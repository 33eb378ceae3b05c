/** What a generator is written with, in one import. */

export type { Builder } from "../network/builder.ts";
export {
  button,
  color,
  type ColorControl,
  type Control,
  type ControlSpec,
  field,
  hexColor,
  integer,
  menu,
  type MenuControl,
  rgbOf,
  slider,
  toggle,
} from "../network/builder_controls.ts";
export type { Handle, OperatorType, Settings, Source } from "../network/builder_handle.ts";
export { bind, expr, Expression, pythonString } from "../network/builder_values.ts";
export { defineGenerator, textOrFile } from "./generator.ts";
