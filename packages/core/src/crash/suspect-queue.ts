import type { Cancel } from '../clock.ts';
import type { Job } from '../consumer/job.ts';
import type { Source } from '../consumer/line.ts';
import type { Scope } from '../consumer/scope.ts';
import type { Address } from '../transport/envelope.ts';
import { attemptOf, convict, type Isolation } from './isolation.ts';
import { Moves } from './moves.ts';
import type { Leave } from './solitude.ts';
import { REDELIVERIES_TO_SUSPECT, STRIKES_TO_CONVICT } from './thresholds.ts';

/** How long the app stays drained for a suspect that another worker may have taken. */
const PATIENCE = 3000;

// One per copy: further redeliveries of it happened before it could be run, and say nothing about it.
const strikesOf = ({ progress, delivery }: Job): number =>
  (progress.strikes ?? 0) + (delivery.redeliveries === 0 ? 0 : 1);

/**
 * Isolation for unordered consumers. A message redelivered twice moves to the suspect queue, which is read one at a
 * time. Most are innocent and pass at once. One that is redelivered there is tried again with the whole app drained,
 * and is held only while that is so, or a neighbour's crash would count against it.
 */
export class SuspectQueue implements Isolation, Source {
  readonly address: Address;
  /** Off when the queue is missing and cannot be made. */
  enabled = true;
  readonly #scope: Scope;
  readonly #resized: () => void;
  readonly #moves: Moves;
  #draining = false;
  #leave: Leave | undefined;
  #cancelPatience: Cancel | undefined;

  constructor(scope: Scope, resized: () => void) {
    this.address = { kind: 'suspect', name: scope.plan.queue };
    this.#scope = scope;
    this.#resized = resized;
    this.#moves = new Moves(scope);
  }

  takes(job: Job): boolean {
    if (!this.enabled) return false;
    const { redeliveries: counted } = job.delivery;
    const redeliveries = (job.progress.redeliveries ?? 0) + (counted === 'uncounted' ? 1 : counted);
    if (redeliveries >= REDELIVERIES_TO_SUSPECT) this.#suspect(job);
    // The queue will not count the next redelivery either, so the count goes on a copy.
    else if (counted === 'uncounted')
      this.#moves.start(job, { kind: 'queue', name: this.address.name }, { redeliveries }, () => this.#suspect(job));
    else if (counted === 0) void this.#offerCopy(job);
    else return false;
    return true;
  }

  capacity(): number {
    return this.#draining ? 0 : Math.min(1, this.#scope.gates.capacity());
  }

  arrive(job: Job): void {
    const { runtime } = this.#scope;
    const strikes = strikesOf(job);
    const isRecorded = job.delivery.redeliveries === 0;
    // Left by an ordered consumer of this queue.
    if (job.delivery.marks?.trial) return job.line.settle(job, 'ack');
    if (strikes > 0 && strikes < STRIKES_TO_CONVICT && isRecorded)
      return void this.#tryAlone(job, this.#takeLeave() ?? runtime.solitude.tryEnter());
    this.#takeLeave()?.();
    if (strikes >= STRIKES_TO_CONVICT) convict(this.#scope, job);
    else if (strikes === 0) void this.#offerCopy(job);
    else this.handBack(job);
  }

  /** By a fresh copy, since a release would look like a crash. */
  handBack(job: Job): void {
    this.#moves.start(job, this.address, { strikes: strikesOf(job) }, () => job.line.settle(job, 'release'));
  }

  stop(): void {
    this.#takeLeave()?.();
  }

  #suspect(job: Job): void {
    const { vitals, dispatcher } = this.#scope;
    this.#moves.start(job, this.address, {}, (error) => {
      vitals.note('warn', 'Cannot isolate a redelivered message, so it is handled as usual', error);
      job.state = 'waiting';
      if (job.line.frozen) job.line.handBack(job);
      else dispatcher.offer(job);
    });
  }

  async #offerCopy(job: Job): Promise<void> {
    if (await this.#moves.outwait(job)) this.#scope.dispatcher.offer(job);
  }

  async #tryAlone(job: Job, leave: Leave | undefined): Promise<void> {
    if (!leave) {
      void this.#drain();
      return job.line.handBack(job);
    }
    void attemptOf(job).then(leave);
    if (!(await this.#moves.outwait(job)) || this.#scope.dispatcher.startAlone(job)) return;
    leave();
    this.#scope.dispatcher.offer(job);
  }

  async #drain(): Promise<void> {
    if (this.#draining) return;
    const { solitude, clock, closing } = this.#scope.runtime;
    this.#draining = true;
    this.#resized();
    this.#leave = await solitude.enter();
    this.#draining = false;
    if (closing.aborted || this.#scope.handover) return this.#takeLeave()?.();
    this.#cancelPatience = clock.setTimer(PATIENCE, () => this.#takeLeave()?.());
    this.#resized();
  }

  #takeLeave(): Leave | undefined {
    const leave = this.#leave;
    this.#leave = undefined;
    this.#cancelPatience?.();
    return leave;
  }
}
