/** Ends a turn alone. Harmless when repeated. */
export type Leave = () => void;

/**
 * Lets one handler run with no other in the app, so that a crash can be laid at its message's door. It is the gate of
 * every consumer: closed from a request until that turn ends.
 */
export class Solitude {
  readonly #listeners = new Set<() => void>();
  readonly #requests: ((leave: Leave) => void)[] = [];
  #running = 0;
  #taken = false;

  /** `changed` is called when the gate opens again. */
  listen(changed: () => void): void {
    this.#listeners.add(changed);
  }

  admits(): boolean {
    return !this.#taken && this.#requests.length === 0;
  }

  /** Counts handlers in and out. One that has timed out counts as out, since it may never end. */
  count(change: 1 | -1): void {
    this.#running += change;
    if (this.#running === 0) this.#grant();
  }

  /** Takes a turn if that needs no waiting. */
  tryEnter(): Leave | undefined {
    return this.admits() && this.#running === 0 ? this.#take() : undefined;
  }

  /** Stops new handlers from starting, and resolves when the running ones have ended. */
  enter(): Promise<Leave> {
    return new Promise((resolve) => {
      this.#requests.push(resolve);
      this.#grant();
    });
  }

  #grant(): void {
    if (!this.#taken && this.#running === 0) this.#requests.shift()?.(this.#take());
  }

  #take(): Leave {
    this.#taken = true;
    let left = false;
    return () => {
      if (left) return;
      left = true;
      this.#taken = false;
      this.#grant();
      if (this.admits()) for (const changed of this.#listeners) changed();
    };
  }
}
