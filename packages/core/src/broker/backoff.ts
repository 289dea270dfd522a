const FIRST_DELAY = 50;
// Short enough that messages flow again within seconds of an outage's end.
const LONGEST_DELAY = 3000;

/** The growing, jittered pause between repeats of a failed broker call. */
export class Backoff {
  #failures = 0;

  /** Counts a failure and gives the pause that follows it, in milliseconds. */
  next(): number {
    const ceiling = Math.min(LONGEST_DELAY, FIRST_DELAY * 2 ** this.#failures++);
    return Math.ceil(ceiling * (0.5 + Math.random() / 2));
  }

  reset(): void {
    this.#failures = 0;
  }
}
