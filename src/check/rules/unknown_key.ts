import { plainlyMeant } from "../intent.ts";
import { defineRule } from "../rule.ts";

/** The keys whose loss would change what a network does. */
const KEYS =
  "parameters sequences custom_pars flags inputs comp_inputs children dat_content position"
    .split(" ");

export default defineRule({
  id: "unknown-key",
  stage: "shape",
  severity: "warning",
  finds: "A misspelt key, or a parameter written outside `parameters`. Either would be ignored",
  hint: 'Move it under "parameters".',
  *check({ type, operator: { extra } }, { catalog }) {
    for (const key in extra) {
      // A known key is here only if its value is misshapen, which the reader reports.
      if (KEYS.includes(key) || /^(name|type|size|color|comment|tags|dock)$/.test(key)) continue;
      const meant = plainlyMeant(key, KEYS);
      if (!meant && !catalog.parameter(type, key)) continue;
      const message = `The key "${key}" is unknown, and has no effect.`;
      yield { message, parameter: key, suggestions: meant ? [meant] : [] };
    }
  },
});
