import { SUBSCRIPTIONS_FRESH_FOR } from '../broker/link.ts';
import { matchesSubscription } from '../transport/match.ts';
import type { Subscription } from '../transport/topology.ts';
import type { Job } from './job.ts';
import type { Scope } from './scope.ts';

/** `unsure`: it fits none of this worker's subscriptions, and those of other workers cannot be known. */
export type Verdict = 'wanted' | 'unwanted' | 'unsure';

/**
 * Finishes the match of a broker that filters only roughly. A message is dropped only by the subscriptions recorded
 * at the broker, so that an old worker in a rolling deploy never drops what a new one subscribed to.
 */
export class SubscriptionFilter {
  readonly #scope: Scope;
  #recorded: readonly Subscription[] = [];
  #readAt = Number.NEGATIVE_INFINITY;
  #reading: Promise<void> | undefined;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  judge(job: Job): Verdict | Promise<Verdict> {
    const { delivery } = job;
    const ofTopic = (all: readonly Subscription[]): Subscription[] =>
      all.filter(({ topic }) => topic.name === delivery.topic);
    const fits = (subscription: Subscription): boolean => matchesSubscription(subscription, delivery);
    const own = ofTopic(this.#scope.plan.subscriptions);
    const recorded = ofTopic(this.#recorded);
    if (own.some(fits) || recorded.some(fits)) return 'wanted';
    if (job.receivedAt - this.#readAt >= SUBSCRIPTIONS_FRESH_FOR) return this.#read().then(() => this.judge(job));
    if (recorded.length > 0) return 'unwanted';
    // With no subscription of ours to its topic, someone wired it here by hand.
    return own.length > 0 ? 'unsure' : 'wanted';
  }

  #read(): Promise<void> {
    const { runtime, plan, vitals } = this.#scope;
    this.#reading ??= (async () => {
      let startedAt = 0;
      const read = async (): Promise<Subscription[] | undefined> => {
        startedAt = runtime.clock.now();
        return runtime.transport.recordedSubscriptions?.(plan.queue).catch((error: unknown) => {
          vitals.fail(this, "Cannot read the queue's recorded subscriptions", error);
          throw error;
        });
      };
      try {
        this.#recorded = (await runtime.link.persist(read, Number.POSITIVE_INFINITY, runtime.closing)) ?? [];
      } catch {
        this.#recorded = [];
        startedAt = runtime.clock.now();
      }
      vitals.recover(this);
      this.#readAt = startedAt;
      this.#reading = undefined;
    })();
    return this.#reading;
  }
}
