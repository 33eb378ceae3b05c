/**
 * Runs generated cases and gathers what went wrong, by kind, each with its shortest input.
 * `TDMCP_FUZZ_CASES=100000` runs that many in each test file, and `TDMCP_FUZZ_SEED` other ones.
 */

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { toTdmcpError } from "../../src/base/errors.ts";

const FULL_COUNT = Number(Deno.env.get("TDMCP_FUZZ_CASES") ?? 0);
const SEED = Number(Deno.env.get("TDMCP_FUZZ_SEED") ?? 1);
const AT_A_TIME = 200;
/** No case is large, so one that takes this long counts as a hang. */
const HANG_MS = 60_000;

/** What a user should never be shown: a stack, or the words of a runtime's own exception. */
const LEAK = new RegExp([
  "Unexpected failure",
  "Traceback \\(most recent",
  "\\b(Type|Key|Index|Attribute|Value|Overflow|Recursion|Memory|Unicode\\w+|OS)Error\\b",
  "Maximum call stack|Cannot read properties|is not a function|is not iterable",
].join("|"));

/** Throws unless an error is a refusal that a user can act on. */
export function assertClear({ code, message }: { code: string; message: string }) {
  // The caller's own Python may fail as it likes.
  if (code === "python-error") return;
  if (code === "internal" || LEAK.test(message) || !message.trim()) {
    throw new assert.AssertionError({ message: `${code}: ${message}` });
  }
}

/** A loop that never yields stops this thread's timers, so another thread keeps the time. */
function watchdog() {
  const source = `let timer;
    onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        console.error("This case hangs:", data);
        Deno.kill(Deno.pid, "SIGKILL");
      }, ${HANG_MS});
    };`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, {
    type: "module",
  });
  return Object.assign(worker, { [Symbol.dispose]: () => worker.terminate() });
}

/** A case as one short line. */
function shown(input: unknown): string {
  return Deno.inspect(input, {
    depth: 8,
    breakLength: Infinity,
    compact: true,
    strAbbreviateSize: 700,
    iterableLimit: 12,
  }).replace(/\s*\n\s*/g, " ").replace(/(.{1,12}?)\1{20,}/g, "$1$1$1…").slice(0, 1500);
}

interface Share {
  /** How many cases an ordinary run has. */
  quick: number;
  /** This part of `TDMCP_FUZZ_CASES`. */
  share: number;
}

/** Tries each case. `attempt` may throw a clear refusal, but some cases must get through. */
export async function fuzz<Input>(
  { quick, share }: Share,
  cases: fc.Arbitrary<Input>,
  attempt: (input: Input) => unknown,
) {
  const total = FULL_COUNT ? Math.ceil(FULL_COUNT * share) : quick;
  const faults = new Map<string, string>();
  let [accepted, slowest] = [0, { ms: 0, input: "" }];
  using timekeeper = watchdog();
  for (let done = 0; done < total; done += AT_A_TIME) {
    const numRuns = Math.min(AT_A_TIME, total - done);
    for (const input of await fc.sample(cases, { seed: SEED * 1e6 + done, numRuns })) {
      const [line, start] = [shown(input), performance.now()];
      timekeeper.postMessage(line);
      const fault = await faultOf(async () => (await attempt(input), accepted++));
      const ms = performance.now() - start;
      if (ms > slowest.ms) slowest = { ms, input: line };
      const report = fault && `${fault.message.slice(0, 300)}\n  ${fault.where}\n  ${line}`;
      const kind = fault && fault.where + fault.message.replace(/["'/].*|\d+/gs, "").slice(0, 60);
      if (!fault || report.length >= faults.get(kind)?.length) continue;
      if (FULL_COUNT && !faults.has(kind)) console.log(report);
      faults.set(kind, report);
    }
  }
  if (FULL_COUNT) console.log(`${total} cases, ${accepted} accepted. Slowest:`, slowest);
  if (faults.size > 0) assert.fail([`${faults.size} faults:`, ...faults.values()].join("\n\n"));
  assert.ok(accepted > 0, "Every case was refused, so little was tried.");
}

async function faultOf(attempt: () => Promise<unknown>) {
  try {
    await attempt();
  } catch (thrown) {
    try {
      assertClear(toTdmcpError(thrown));
    } catch ({ message }) {
      let cause = thrown;
      while (cause.cause instanceof Error) cause = cause.cause;
      return { message, where: /\bsrc\/\S+\.ts:\d+/.exec(cause.stack)?.[0] ?? "" };
    }
  }
}
