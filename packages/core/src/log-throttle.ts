import type { Clock } from './clock.ts';

const REPEAT_AFTER = 30_000;
const MAX_KINDS = 100;

/** Keeps trouble that goes on from flooding the log. */
export class LogThrottle {
  readonly #clock: Clock;
  readonly #loggedAt = new Map<string, number>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Whether a line of this kind is due. If so, it counts as logged. */
  admits(kind: string): boolean {
    const now = this.#clock.now();
    if (now - (this.#loggedAt.get(kind) ?? Number.NEGATIVE_INFINITY) < REPEAT_AFTER) return false;
    if (this.#loggedAt.size >= MAX_KINDS) this.reset();
    this.#loggedAt.set(kind, now);
    return true;
  }

  reset(): void {
    this.#loggedAt.clear();
  }
}
