import { fingerprintOf } from '../copy.ts';
import type { Job } from './job.ts';
import type { Scope } from './scope.ts';

const MAX_REMEMBERED = 10_000;

interface Wait {
  readonly fingerprint: string;
  readonly id: string;
  readonly attempt: number;
  readonly due: number;
}

// By id where there is one, so that most arrivals are told apart without hashing their bodies.
const keyOf = ({ delivery, progress }: Job): string => `${progress.redrive} ${delivery.id ?? fingerprintOf(delivery)}`;

/**
 * Retries a message while holding it under lease: to keep its key's order, or because no copy can be made. The count
 * is in memory. It survives a redelivery to this process, and no restart.
 */
export class InPlace {
  readonly #scope: Scope;
  readonly #waits = new Map<string, Wait>();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  wait(job: Job, attempt: number, delay: number): void {
    const key = keyOf(job);
    const due = this.#scope.runtime.clock.now() + delay + 1;
    this.#waits.delete(key);
    this.#waits.set(key, { fingerprint: fingerprintOf(job.delivery), id: job.id, attempt, due });
    // Another worker may finish a message that was handed back, and this one never hears of it.
    if (this.#waits.size > MAX_REMEMBERED) this.#waits.delete(this.#waits.keys().next().value as string);

    job.attempt = attempt;
    job.state = 'waiting';
    job.settled(true);
    if (job.line.frozen || job.line.capacity === 0) job.line.handBack(job);
    else this.#park(job, delay);
  }

  /** Gives a message that comes again its count and the rest of its wait. Returns whether it was known. */
  recall(job: Job): boolean {
    const wait = this.#waits.size > 0 ? this.#waits.get(keyOf(job)) : undefined;
    if (!wait || wait.fingerprint !== fingerprintOf(job.delivery)) return false;
    job.id = wait.id;
    job.attempt = wait.attempt;
    this.#park(job, Math.max(0, wait.due - this.#scope.runtime.clock.now()));
    return true;
  }

  forget(job: Job): void {
    if (this.#waits.size > 0) this.#waits.delete(keyOf(job));
  }

  #park(job: Job, delay: number): void {
    const { runtime, dispatcher } = this.#scope;
    job.parkFor(runtime.clock, delay, () => dispatcher.review(job));
  }
}
