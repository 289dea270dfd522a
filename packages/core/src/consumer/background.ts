import type { Vitals } from './vitals.ts';

/** Work that outlives an attempt, and that `stop` waits for. */
export class Background {
  readonly #vitals: Vitals;
  readonly #running = new Set<Promise<unknown>>();

  constructor(vitals: Vitals) {
    this.#vitals = vitals;
  }

  /** `failure` is what the log says if the work rejects. */
  add(failure: string, work: Promise<unknown>): void {
    const running: Promise<unknown> = Promise.resolve(work)
      .catch((error: unknown) => this.#vitals.note('error', failure, error))
      .then(() => this.#running.delete(running));
    this.#running.add(running);
  }

  async flushed(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
