import type { Isolation } from '../crash/isolation.ts';
import { NO_PROGRESS } from '../marks.ts';
import type { Job } from './job.ts';
import type { Scope } from './scope.ts';
import { SubscriptionFilter, type Verdict } from './subscription-filter.ts';

/** Sorts arrivals: too early, not subscribed to, suspected of crashes, or ready for a handler. */
export class Triage {
  readonly #scope: Scope;
  readonly #isolation: Isolation;
  readonly #filter: SubscriptionFilter | undefined;

  constructor(scope: Scope, isolation: Isolation) {
    this.#scope = scope;
    this.#isolation = isolation;
    this.#filter = scope.runtime.transport.recordedSubscriptions && new SubscriptionFilter(scope);
  }

  arrive(job: Job): void {
    const { source } = job.line;
    if (source.kind === 'wait') {
      const { clock } = this.#scope.runtime;
      // A foreign message has no time of ours, and a nonsense one must not hold up the wait.
      const left = Math.min((job.progress.until ?? Number.POSITIVE_INFINITY) - job.receivedAt, source.delay);
      if (left > 0) return job.parkFor(clock, left, () => this.#leaveWait(job));
    }
    const isFirstFromTopic = job.progress === NO_PROGRESS && job.delivery.topic !== undefined;
    if (!this.#filter || !isFirstFromTopic) return this.#passOnIfEarly(job);
    const verdict = this.#filter.judge(job);
    if (verdict === 'wanted') return this.#admit(job);
    // It takes its place in its key's order while it awaits the verdict.
    job.park();
    this.#scope.dispatcher.offer(job);
    void Promise.resolve(verdict).then((final) => this.#follow(job, final));
  }

  #leaveWait(job: Job): void {
    const { line } = job;
    if (line.capacity === 0) line.resize();
    if (this.#scope.gates.capacity() === 0) line.handBack(job);
    else this.#passOnIfEarly(job);
  }

  #passOnIfEarly(job: Job): void {
    const { runtime, settler, dispatcher } = this.#scope;
    const left = job.progress.due === undefined ? 0 : job.progress.due - runtime.clock.now();
    if (left <= 0) return this.#admit(job);
    settler.defer(job, job.attempt, left, false, () => {
      settler.inPlace.wait(job, job.attempt, left);
      dispatcher.offer(job);
    });
  }

  #admit(job: Job): void {
    if (!this.#isIsolated(job)) this.#scope.dispatcher.offer(job);
  }

  #isIsolated(job: Job): boolean {
    // A message that this process was holding a moment ago has not killed it.
    if (this.#scope.settler.inPlace.recall(job)) return false;
    return (job.delivery.redeliveries !== 0 || job.progress.redeliveries !== undefined) && this.#isolation.takes(job);
  }

  #follow(job: Job, verdict: Verdict): void {
    if (job.state !== 'waiting') return;
    const { settler, dispatcher } = this.#scope;
    if (verdict === 'unwanted') return job.line.settle(job, 'ack');
    if (verdict === 'unsure') {
      const error = new Error(
        "It fits none of this consumer's subscriptions, and the broker has no record of any others. Provision the queue with Ackord, or from its exported topology.",
      );
      return settler.carryOut(job, { type: 'dead-letter', reason: 'unhandled', error });
    }
    job.unpark();
    if (!this.#isIsolated(job)) dispatcher.review(job);
  }
}
