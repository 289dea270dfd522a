import type { Cancel, Clock } from '../clock.ts';

/** One timer for all of a consumer's leases and timeouts. It runs only while there is something to watch. */
export class Sweep {
  readonly #clock: Clock;
  readonly #period: number;
  readonly #visit: (now: number) => boolean;
  #cancel: Cancel | undefined;
  #stopped = false;

  /** `visit` returns whether anything is left to watch. */
  constructor(clock: Clock, period: number, visit: (now: number) => boolean) {
    this.#clock = clock;
    this.#period = period;
    this.#visit = visit;
  }

  arm(): void {
    if (this.#cancel || this.#stopped) return;
    this.#cancel = this.#clock.setTimer(this.#period, () => {
      this.#cancel = undefined;
      if (this.#visit(this.#clock.now())) this.arm();
    });
  }

  stop(): void {
    this.#stopped = true;
    this.#cancel?.();
  }
}
