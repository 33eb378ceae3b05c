/** The commands that are not a tool's short form. Each is loaded only when it is run. */
export const COMMANDS = {
  serve: () => import("./serve.ts"),
  call: () => import("./call.ts"),
  validate: () => import("./validate.ts"),
  score: () => import("./score.ts"),
  "kb ingest": () => import("./kb_ingest.ts"),
  "kb eval": () => import("./kb_eval.ts"),
  "kb verify": () => import("./kb_verify.ts"),
  bridge: () => import("./bridge.ts"),
  completions: () => import("./completions.ts"),
};
