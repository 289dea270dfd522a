import Denque from 'denque';
import type { Job } from './job.ts';
import { KeyLanes } from './key-lanes.ts';
import type { Scope } from './scope.ts';

/** Admits buffered messages to handler slots, as far as concurrency, key order and the gates allow. */
export class Dispatcher {
  readonly #scope: Scope;
  readonly #ready = new Denque<Job>();
  readonly #lanes: KeyLanes | undefined;
  #pumping = false;

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#lanes = scope.plan.ordered ? new KeyLanes() : undefined;
  }

  /** Whether a slot is free with nothing to put in it. */
  get hungry(): boolean {
    return this.#ready.isEmpty() && this.#scope.runner.hasSlot;
  }

  /** Takes a new message. A parked one keeps its place in its key's order, and starts after `review`. */
  offer(job: Job): void {
    this.#lanes?.join(job);
    this.review(job);
  }

  /** Looks at a message after any change: queues it if it can start, and passes its key on if it is done. */
  review(first: Job): void {
    if (first.calling || (this.#lanes && !this.#lanes.hasTurn(first))) return;
    let job: Job | undefined = first;
    while (job && this.#lanes && this.#isDone(job)) job = this.#lanes.pass(job);
    if (job?.state !== 'waiting') {
      // With every slot stuck, nothing else would clear out what was handed back.
      while (this.#ready.peekFront()?.state === 'gone') this.#ready.shift();
      return;
    }
    if (job.parked) return;
    const { onTurn } = job;
    job.onTurn = undefined;
    if (onTurn) onTurn();
    else this.#ready.push(job);
    this.pump();
  }

  /** Starts a message whose caller holds the app's solitude, ahead of the gates. Returns whether it could. */
  startAlone(job: Job): boolean {
    const { runner, runtime } = this.#scope;
    if (!runner.hasSlot || !this.#canStart(job, runtime.clock.now())) return false;
    job.unpark();
    runner.start(job, runtime.clock.now());
    return true;
  }

  pump(): void {
    if (this.#pumping) return;
    const { runner, gates, runtime } = this.#scope;
    this.#pumping = true;
    try {
      while (!this.#ready.isEmpty() && runner.hasSlot && gates.admits()) {
        const job = this.#ready.shift() as Job;
        const now = runtime.clock.now();
        if (this.#canStart(job, now)) runner.start(job, now);
      }
    } finally {
      this.#pumping = false;
    }
  }

  #canStart(job: Job, now: number): boolean {
    if (job.state !== 'waiting' || job.line.frozen) return false;
    if (job.leaseEnd > now) return true;
    job.line.expire(job);
    return false;
  }

  /** A key does not move on while an ack is under way, since a later ack could overtake it. */
  #isDone({ state }: Job): boolean {
    return state === 'gone' || state === 'returning';
  }
}
