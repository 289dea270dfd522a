import { Batcher } from '../broker/batcher.ts';
import type { BrokerError } from '../transport/broker-error.ts';
import type { Results, Settling } from '../transport/receiver.ts';
import type { Job } from './job.ts';
import type { Scope } from './scope.ts';

export type Settlement = 'ack' | 'release' | 'reject';

/** What a line hears, and is asked, about its receipts. */
export interface ReceiptListener {
  acksMayWait(): boolean;
  settled(job: Job): void;
  lost(job: Job, error: BrokerError): void;
}

/** The broker calls about held messages: settlements and lease renewals, batched, and never two at once for one. */
export class Receipts {
  /** How many acks may linger for a fuller batch. */
  readonly lingering: number;
  readonly #scope: Scope;
  readonly #listener: ReceiptListener;
  readonly #settlements: Record<Settlement, Batcher<Job>>;
  readonly #renewals: Batcher<Job>;
  readonly #receiver: Settling;
  #read: Promise<void> | undefined;

  constructor(scope: Scope, receiver: Settling, mayLinger: boolean, listener: ReceiptListener) {
    const { plan, runtime } = scope;
    const { settle } = runtime.transport.limits;
    const linger = mayLinger ? Math.min(settle.linger ?? 0, plan.lease / 10) : 0;
    this.lingering = linger > 0 ? settle.maxCount : 0;
    this.#scope = scope;
    this.#listener = listener;
    this.#receiver = receiver;
    this.#settlements = {
      ack: this.#settlement('ack', receiver, linger),
      release: this.#settlement('release', receiver, 0),
      reject: this.#settlement('reject', receiver, 0),
    };
    this.#renewals = this.#renewal(receiver);
  }

  settle(job: Job, how: Settlement): void {
    // A renewal that landed after a release would hide the message for another lease.
    if (job.renewing) job.afterRenewal = () => this.#settlements[how].add(job);
    else this.#settlements[how].add(job);
  }

  renew(job: Job): void {
    job.renewing = true;
    this.#renewals.add(job);
  }

  hurry(): void {
    this.#settlements.ack.hurry();
  }

  /** Resolves once the broker has read the settlements made so far. Those of one call share a round trip. */
  async read(): Promise<void> {
    this.#read ??= this.#receiver.sync?.().catch(() => {});
    await this.#read;
  }

  close(error: BrokerError): void {
    for (const batcher of [this.#renewals, ...Object.values(this.#settlements)]) batcher.close(error);
    this.#scope.vitals.recover(this);
  }

  #settlement(how: Settlement, receiver: Settling, linger: number): Batcher<Job> {
    const { runtime, vitals } = this.#scope;
    const { settle } = runtime.transport.limits;
    const expired = (job: Job): boolean => job.state === 'gone' || runtime.clock.now() >= job.leaseEnd;
    return new Batcher<Job>({
      limits: { ...settle, linger },
      clock: runtime.clock,
      call: async (jobs) => {
        const results = await (receiver[how]?.(jobs.map(receiptOf)) as Promise<Results>);
        this.#read = undefined;
        if (results.length === 0 || jobs.some((_, index) => !results[index])) {
          vitals.contact();
          vitals.recover(this);
        }
        return results;
      },
      repeats: (job, error) => {
        if (error.kind === 'lease-lost' || error.kind === 'not-found' || job.state === 'gone') return false;
        vitals.fail(this, `Cannot ${how}`, error);
        return !expired(job);
      },
      expired,
      mayLinger: this.#listener.acksMayWait,
      done: (job, error) => (error ? this.#listener.lost(job, error) : this.#listener.settled(job)),
    });
  }

  #renewal(receiver: Settling): Batcher<Job> {
    const { plan, runtime, vitals } = this.#scope;
    const needless = (job: Job): boolean => job.state === 'gone' || job.state === 'settling';
    return new Batcher<Job>({
      limits: { ...runtime.transport.limits.settle, linger: 0 },
      clock: runtime.clock,
      call: async (jobs) => {
        const leaseEnd = runtime.clock.now() + plan.lease;
        const results = await (receiver.extend?.(jobs.map(receiptOf), plan.lease) as Promise<Results>);
        for (const [index, job] of jobs.entries()) if (!results[index]) job.leaseEnd = leaseEnd;
        vitals.contact();
        return results;
      },
      repeats: (job, error) => {
        if (error.kind === 'lease-lost' || error.kind === 'not-found' || needless(job)) return false;
        vitals.note('warn', 'Cannot renew a lease', error);
        return true;
      },
      expired: needless,
      done: (job, error) => {
        const settle = job.afterRenewal;
        job.renewing = false;
        job.afterRenewal = undefined;
        if (error?.kind === 'lease-lost' || (error && !settle)) this.#listener.lost(job, error);
        else if (job.state !== 'gone') settle?.();
      },
    });
  }
}

const receiptOf = (job: Job): unknown => job.delivery.receipt;
