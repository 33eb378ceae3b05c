/** Tells an order from a question, and a claim of success from other talk. It knows English only. */

const ORDER = new RegExp(
  "\\b(add|create|make|build|set|change|connect|wire|delete|remove|rename|fix|put|turn|apply|" +
    "insert|update|adjust|replace|repair|increase|decrease|raise|lower|enable|disable)\\b",
  "i",
);
const QUESTION =
  /^\W*(what|why|how|which|where|when|who|did|have|does|is|are|was|explain|describe)\b/i;
const ABOUT_THE_PAST = /\b(did|done|have you|was|were|happened)\b/i;

const DID =
  "created|added|made|built|set|changed|updated|connected|wired|deleted|removed|renamed|" +
  "fixed|repaired|applied|adjusted|increased|decreased|inserted|saved";

/** "Nothing was changed" and "once it has been added" claim nothing. */
const UNHEDGED = "(?<!\\b(no|nothing|none|not|if|once|when|after|until)\\b[^.!?,:;\\n]{0,60})";
const claim = (pattern: string) => new RegExp(`${UNHEDGED}\\b(${pattern})\\b`, "i");

const OWN_DEED = claim(
  `(I|we)(['’]ve| have)?( \\w+ly| now| just| also)? (${DID})(?! no(thing)?\\b)`,
);
const NEW_STATE = claim(
  `((has|have) (now )?been|(is|are) now|successfully) (${DID}|in place)|(${DID}) successfully`,
);
const BARE_DEED = new RegExp(`^\\W*(${DID.replace("set|", "")})\\b`, "i");
const PAST_DEED = claim(`(was|were) (${DID.replace("set|", "")})`);
const DONE = /^\W*(all )?(done|set|finished|success)\b([.!,:]|$)/i;

/** Whether the user asked for a change. */
export function isOrder(request: string): boolean {
  return ORDER.test(request) && !QUESTION.test(request);
}

/** Whether an answer says that this turn changed something. `hasRead` if a tool was called. */
export function claimsChange(request: string, answer: string, { hasRead = false } = {}): boolean {
  if (QUESTION.test(request)) return !ABOUT_THE_PAST.test(request) && OWN_DEED.test(answer);
  if ([OWN_DEED, NEW_STATE, BARE_DEED].some((each) => each.test(answer))) return true;
  if (isOrder(request)) return PAST_DEED.test(answer) || DONE.test(answer);
  return !hasRead && DONE.test(answer);
}
