import { type Clock, systemClock } from '../clock.ts';

const FIRST_DELAY = 50;
// Short enough that messages flow again within seconds of an outage's end.
const LONGEST_DELAY = 3000;

/** The growing, jittered pause between repeats of a failed broker call. */
export class Backoff {
  readonly #jitter: number;
  #failures = 0;

  /** A clock other than the system's belongs to a test, which must run the same way each time. */
  constructor(clock: Clock) {
    this.#jitter = clock === systemClock ? 0.5 : 0;
  }

  /** Counts a failure and gives the pause that follows it, in milliseconds. */
  next(): number {
    const ceiling = Math.min(LONGEST_DELAY, FIRST_DELAY * 2 ** this.#failures++);
    return Math.ceil(ceiling * (1 - Math.random() * this.#jitter));
  }

  reset(): void {
    this.#failures = 0;
  }
}
