/** The generators for lighting, show control and output, each loaded when it is first wanted. */

export const SHOW_GENERATORS = {
  "master-output": () => import("./master_output.ts"),
  "led-wall": () => import("./led_wall.ts"),
  "dmx-fixture": () => import("./dmx_fixture.ts"),
};
