import { type App, BrokerError, formatDuration } from '@ackord/core';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Passes } from './passes.ts';
import type { Counts, Input, Output, QueueEntry } from './protocol.ts';
import { Refusal } from './refusal.ts';

const PARALLEL_COUNTS = 8;

const entryOf = ({ name, deadLetterQueue }: Input<'addQueue'>): QueueEntry => ({
  key: deadLetterQueue === undefined ? name : `${name} → ${deadLetterQueue}`,
  name,
  deadLetterQueue,
});

/** The queues on the dashboard, and their depths. */
export class Queues {
  readonly #app: App;
  readonly #passes: Passes;
  readonly #discovers: boolean;
  readonly #named = new Map<string, QueueEntry>();
  #discovered = new Map<string, QueueEntry>();
  readonly #counting = new Map<string, Promise<Counts>>();
  readonly #lastDead = new Map<string, number | undefined>();
  readonly #limit: LimitFunction = pLimit(PARALLEL_COUNTS);
  #findsAllWaits: boolean | undefined;

  /** With no `names`, it asks the broker. */
  constructor(app: App, names: readonly string[], passes: Passes) {
    this.#app = app;
    this.#passes = passes;
    this.#discovers = names.length === 0;
    for (const name of names) this.#named.set(name, entryOf({ name }));
  }

  async list(): Promise<Output<'queues'>> {
    const names = this.#discovers ? await this.#app.inspect.queues() : undefined;
    this.#discovered = new Map(names?.map((name) => [name, entryOf({ name })]));
    const queues = [...new Map([...this.#discovered, ...this.#named]).values()];
    return { queues: queues.sort((a, b) => a.key.localeCompare(b.key)), discovered: names !== undefined };
  }

  /** Adds a queue for this run, unless the broker says that it does not exist. */
  async add(input: Input<'addQueue'>): Promise<QueueEntry> {
    const entry = entryOf(input);
    await this.#app.inspect.depths(entry.name, entry).catch((error) => {
      // Counting takes permissions that reading dead letters does not.
      if (!(error instanceof BrokerError) || error.kind !== 'fatal') throw error;
    });
    this.#named.set(entry.key, entry);
    return entry;
  }

  get(key: string): QueueEntry {
    const entry = this.#named.get(key) ?? this.#discovered.get(key);
    if (!entry) throw new Refusal(404, `The queue '${key}' is not on this dashboard.`);
    return entry;
  }

  /** Calls that overlap share one answer, so that open tabs do not pile up on a slow broker. */
  count(key: string): Promise<Counts> {
    const counting =
      this.#counting.get(key) ??
      this.#limit(() => this.#count(this.get(key)))
        .catch((error: Error) => ({ problem: error.message }))
        .finally(() => this.#counting.delete(key));
    this.#counting.set(key, counting);
    return counting;
  }

  async #count(queue: QueueEntry): Promise<Counts> {
    const wasBusy = this.#passes.isBusy(queue);
    const { inspect } = this.#app;
    const { waiting, dead, ...rest } = await inspect.depths(queue.name, queue);
    this.#findsAllWaits ??= await inspect.findsAllWaits(queue.name);
    // RabbitMQ does not count what a pass holds, so the count from before the pass stands until it ends.
    if (!wasBusy && !this.#passes.isBusy(queue)) this.#lastDead.set(queue.key, dead);
    return {
      ...rest,
      someWaits: !this.#findsAllWaits,
      dead: this.#lastDead.get(queue.key),
      waiting: waiting?.map(({ delay, count }) => ({
        interval: delay === undefined ? undefined : formatDuration(delay),
        count,
      })),
    };
  }
}
