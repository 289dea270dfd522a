import { within } from '../clock.ts';
import type { Job } from '../consumer/job.ts';
import type { Scope } from '../consumer/scope.ts';
import type { Progress } from '../marks.ts';
import type { BrokerError } from '../transport/broker-error.ts';
import type { Address } from '../transport/envelope.ts';

/** A move that takes longer is in trouble of its own, and must not hold up every other suspect. */
const PATIENCE = 3000;

/**
 * The moves of suspected messages. A copy can arrive before the broker has removed its original. If it killed the
 * process then, the crash would add a poison message, and each of those would need its own restarts.
 */
export class Moves {
  readonly #scope: Scope;
  readonly #open = new Set<Promise<unknown>>();
  #over: Promise<unknown> | undefined;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  start(job: Job, to: Address, progress: Progress, otherwise: (error: BrokerError) => void): void {
    const move: Promise<unknown> = new Promise<boolean>((resolve) => job.alsoOnSettled(resolve))
      .then((ok) => (ok ? job.line.acksRead() : undefined))
      .then(() => this.#open.delete(move));
    this.#open.add(move);
    this.#over = undefined;
    this.#scope.settler.move(job, to, progress, (error) => {
      job.settled(false);
      otherwise(error);
    });
  }

  /** Parks a copy until the moves begun so far are over. Resolves with whether it is still there to be run. */
  async outwait(job: Job): Promise<boolean> {
    job.park();
    this.#over ??= within(this.#scope.runtime.clock, PATIENCE, Promise.all(this.#open));
    await this.#over;
    if (job.state !== 'waiting') return false;
    job.unpark();
    return true;
  }
}
