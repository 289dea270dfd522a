import { sleep } from '../clock.ts';
import type { Isolation } from '../crash/isolation.ts';
import { SuspectQueue } from '../crash/suspect-queue.ts';
import { Trials } from '../crash/trials.ts';
import { inGroups } from '../in-groups.ts';
import { toBrokerError } from '../transport/broker-error.ts';
import { Feed } from './feed.ts';
import type { Line, Source } from './line.ts';
import { Pace } from './pace.ts';
import type { Scope } from './scope.ts';
import { Triage } from './triage.ts';

/** How often to look for waits that a producer, or a worker with another policy, has made. */
const FIND_WAITS_EVERY = 10_000;

/** Everything that one consumer reads: its queue, its suspect queue and, where consumers time them, its waits. */
export class Feeds {
  readonly #scope: Scope;
  readonly #isolation: Isolation;
  readonly #triage: Triage;
  readonly #pace: Pace;
  readonly #feeds = new Map<string | number, Feed>();
  readonly #stopping = new AbortController();

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#isolation = scope.plan.ordered ? new Trials(scope) : new SuspectQueue(scope, () => this.resize());
    this.#triage = new Triage(scope, this.#isolation);
    this.#pace = new Pace(scope, () => this.resize());
  }

  get lines(): Line[] {
    return [...this.#feeds.values()].flatMap(({ line }) => line ?? []);
  }

  /** Attaches what is not yet attached, or throws why it cannot. */
  async start(): Promise<void> {
    const { plan, runtime } = this.#scope;
    if (this.#isolation instanceof SuspectQueue) await this.#attachSuspects(this.#isolation);
    await this.#attach('queue', this.#queue(), false);
    if (runtime.transport.limits.waits.kind !== 'held') return;
    await inGroups(plan.spec.waits, (delay) => this.#attach(delay, this.#wait(delay), false));
    void this.#findWaits();
  }

  /** Reads a wait that is not one of the policy's, for as long as it exists. */
  readWait(delay: number): void {
    const { plan, runtime } = this.#scope;
    if (runtime.transport.limits.waits.kind !== 'held' || plan.spec.waits.includes(delay)) return;
    if (this.#feeds.has(delay) || this.#stopping.signal.aborted) return;
    const feed = new Feed(this.#scope, this.#wait(delay), true);
    this.#feeds.set(delay, feed);
    feed.startInBackground();
    void feed.ended.then(() => this.#feeds.delete(delay));
  }

  resize(): void {
    for (const feed of this.#feeds.values()) feed.line?.resize();
  }

  /** Ends intake at once, and resolves when every line has drained and closed. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#isolation.stop?.();
    this.#pace.stop();
    for (const feed of this.#feeds.values()) feed.stop();
    await Promise.all([...this.#feeds.values()].map((feed) => feed.ended));
  }

  abort(): void {
    for (const feed of this.#feeds.values()) feed.abort();
  }

  #queue(): Source {
    const { plan, gates } = this.#scope;
    return {
      address: { kind: 'queue', name: plan.queue },
      capacity: () => Math.min(this.#pace.prefetch, gates.capacity()),
      arrive: (job) => {
        this.#pace.observe(job);
        this.#triage.arrive(job);
      },
    };
  }

  #wait(delay: number): Source {
    const { plan, gates } = this.#scope;
    return {
      address: { kind: 'wait', name: plan.queue, delay },
      capacity: () => Math.min(plan.prefetch, gates.capacity()),
      arrive: (job) => this.#triage.arrive(job),
    };
  }

  async #attach(key: string | number, source: Source, optional: boolean): Promise<void> {
    if (this.#feeds.has(key) || this.#stopping.signal.aborted) return;
    const feed = new Feed(this.#scope, source, optional);
    this.#feeds.set(key, feed);
    try {
      await feed.start();
    } catch (error) {
      this.#feeds.delete(key);
      throw error;
    }
  }

  // Where nothing is provisioned or verified, a team may well not have made this queue.
  async #attachSuspects(suspects: SuspectQueue): Promise<void> {
    const { runtime, vitals } = this.#scope;
    const optional = runtime.settings.provision === 'none';
    const disable = (error: unknown): void => {
      suspects.enabled = false;
      vitals.note('warn', 'Cannot read the suspect queue, so crash loops are left to the broker', error);
    };
    try {
      await this.#attach('suspect', suspects, optional);
    } catch (error) {
      if (!optional || toBrokerError(error).kind === 'transient') throw error;
      return disable(error);
    }
    void this.#feeds.get('suspect')?.ended.then(() => this.#stopping.signal.aborted || disable('it does not exist'));
  }

  async #findWaits(): Promise<void> {
    const { plan, runtime, vitals } = this.#scope;
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      try {
        const delays = await runtime.transport.listWaits?.(plan.queue);
        for (const delay of delays ?? plan.spec.rungs) this.readWait(delay);
      } catch (error) {
        if (!signal.aborted) vitals.note('warn', "Cannot list the queue's waits", error);
      }
      await sleep(runtime.clock, FIND_WAITS_EVERY, signal);
    }
  }
}
