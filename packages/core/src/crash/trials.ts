import { randomUUID } from 'node:crypto';
import { browse } from '../broker/browse.ts';
import type { Job } from '../consumer/job.ts';
import type { Scope } from '../consumer/scope.ts';
import { fingerprintOf } from '../copy.ts';
import { writeProgress } from '../marks.ts';
import { type Address, type Delivery, NO_HEADERS } from '../transport/envelope.ts';
import { attemptOf, convict, type Isolation } from './isolation.ts';
import type { Leave } from './solitude.ts';
import { REDELIVERIES_TO_SUSPECT, STRIKES_TO_CONVICT } from './thresholds.ts';

const NOTE_BODY = Buffer.from('{}');
/** A note this old belongs to a message that another worker finished. */
const NOTES_KEPT_FOR = 86_400_000;

/**
 * Isolation for ordered consumers, whose messages cannot leave their place. Before a suspected message runs, a note
 * about it goes to the suspect queue, and is removed when the process has survived it. So each note found there stands
 * for one crash. A message with a note runs with the whole app drained.
 */
export class Trials implements Isolation {
  readonly #scope: Scope;
  readonly #address: Address;
  readonly #survived = new Set<string>();
  #strikes = new Map<string, number>();
  #readAt = Number.NEGATIVE_INFINITY;
  #lastPass: Promise<unknown> = Promise.resolve();
  #nextPass: Promise<void> | undefined;

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#address = { kind: 'suspect', name: scope.plan.queue };
  }

  takes(job: Job): boolean {
    const { redeliveries } = job.delivery;
    if (redeliveries !== 'uncounted' && redeliveries < REDELIVERIES_TO_SUSPECT) return false;
    job.onTurn = () => {
      job.park();
      this.#scope.background.add('A trial failed', this.#try(job));
    };
    return false;
  }

  async #try(job: Job): Promise<void> {
    const { runtime, dispatcher, vitals } = this.#scope;
    const fingerprint = fingerprintOf(job.delivery);
    const isOurs = (): boolean => job.state === 'waiting';
    let leave: Leave | undefined;
    let isDecided = false;
    try {
      // Another worker may have died of it just before it came here.
      if (this.#readAt <= job.receivedAt) await this.#pass();
      const strikes = this.#strikes.get(fingerprint) ?? 0;
      if (!isOurs()) return;
      if (strikes < STRIKES_TO_CONVICT) {
        if (strikes > 0) leave = await runtime.solitude.enter();
        await this.#note(fingerprint, strikes);
      }
      isDecided = true;
      if (strikes >= STRIKES_TO_CONVICT) convict(this.#scope, job);
      else if (isOurs() && !(await this.#run(job, leave))) return;
      this.#survived.add(fingerprint);
      await this.#pass();
    } catch (error) {
      vitals.note('warn', 'Cannot isolate a redelivered message, so it is handled as usual', error);
      if (isOurs() && !isDecided) {
        job.unpark();
        dispatcher.review(job);
      }
    } finally {
      leave?.();
    }
  }

  /** Resolves with whether the attempt ended in the ordinary way. A handler that freezes the process loses its lease. */
  async #run(job: Job, leave: Leave | undefined): Promise<boolean> {
    const { dispatcher } = this.#scope;
    const over = attemptOf(job);
    if (!leave || !dispatcher.startAlone(job)) {
      leave?.();
      job.unpark();
      dispatcher.review(job);
    }
    const action = await over;
    return action?.type !== 'abandon' || action.cause !== 'lease-lost';
  }

  async #note(fingerprint: string, strikes: number): Promise<void> {
    const { outbox, clock, settings } = this.#scope.runtime;
    const progress = writeProgress(this.#address.name, { strikes, until: clock.now() + NOTES_KEPT_FOR });
    const marks = { ...progress, trial: fingerprint };
    const note = { id: randomUUID(), body: NOTE_BODY, headers: NO_HEADERS, marks, copy: 'marked' } as const;
    const error = await outbox.deliver(this.#address, note, clock.now() + settings.sendTimeout);
    if (error) throw error;
  }

  /** Resolves after a pass over the notes that began no earlier than now. Callers share passes. */
  #pass(): Promise<void> {
    this.#nextPass ??= this.#lastPass.then(() => {
      this.#nextPass = undefined;
      return this.#countAndClear();
    });
    this.#lastPass = this.#nextPass.catch(() => {});
    return this.#nextPass;
  }

  async #countAndClear(): Promise<void> {
    const { runtime, plan } = this.#scope;
    const survived = new Set(this.#survived);
    const strikes = new Map<string, number>();
    const startedAt = runtime.clock.now();
    const isSpent = ({ marks }: Delivery): boolean =>
      marks?.trial !== undefined && (survived.has(marks.trial) || Number(marks.until) < runtime.clock.now());
    this.#survived.clear();
    const counted = new Set<string | undefined>();
    // If a suspect kills the process during this pass, its notes must show again before it does.
    for await (const { deliveries, remove } of browse(runtime, this.#address, Math.ceil(plan.lease / 2))) {
      await remove(deliveries.filter(isSpent));
      for (const note of deliveries) {
        const fingerprint = note.marks?.trial;
        if (!fingerprint || isSpent(note) || counted.has(note.id)) continue;
        counted.add(note.id);
        // Workers can miss each other's notes. However many crashes it had in company, they make one strike.
        strikes.set(fingerprint, (strikes.get(fingerprint) ?? 1) + (note.marks?.strikes ? 1 : 0));
      }
    }
    this.#strikes = strikes;
    this.#readAt = startedAt;
  }
}
