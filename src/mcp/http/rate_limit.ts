const MINUTE = 60_000;

/** Counts requests by sender, starting afresh each minute, which also bounds its memory. */
export class RateLimit {
  readonly #perMinute: number;
  readonly #counts = new Map<string, number>();
  #ends = 0;

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  /** Counts one request. Gives the seconds to wait if it is one too many, and otherwise 0. */
  wait(sender: string): number {
    const now = performance.now();
    if (now >= this.#ends) {
      this.#counts.clear();
      this.#ends = now + MINUTE;
    }
    const count = (this.#counts.get(sender) ?? 0) + 1;
    this.#counts.set(sender, count);
    return count > this.#perMinute ? Math.ceil((this.#ends - now) / 1000) : 0;
  }
}
