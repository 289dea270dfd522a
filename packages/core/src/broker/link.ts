import { sleep } from '../clock.ts';
import { ConfigError } from '../config-error.ts';
import { LogThrottle } from '../log-throttle.ts';
import { BrokerError, toBrokerError } from '../transport/broker-error.ts';
import type { Address } from '../transport/envelope.ts';
import { Lookups } from '../transport/lookups.ts';
import type { QueueSpec, TopicSpec } from '../transport/topology.ts';
import type { Transport, TransportContext } from '../transport/transport.ts';
import { Backoff } from './backoff.ts';

/** How long a worker may trust its copy of a queue's recorded subscriptions before it drops a message by them. */
export const SUBSCRIPTIONS_FRESH_FOR = 2000;

export const addressKey = (address: Address): string =>
  `${address.kind === 'wait' ? address.delay : address.kind}:${address.name}`;

/** An app's connection to its broker. It provisions each address once, and again after it was found missing. */
export class Link {
  readonly transport: Transport;
  readonly context: TransportContext;
  readonly #topics: ReadonlyMap<string, TopicSpec>;
  readonly #queues = new Map<string, QueueSpec>();
  readonly #waitListeners = new Map<string, (delay: number) => void>();
  readonly #prepared = new Lookups<void>();
  readonly #throttle: LogThrottle;
  #used = false;
  #closed = false;

  constructor(transport: Transport, context: TransportContext, topics: ReadonlyMap<string, TopicSpec>) {
    this.transport = transport;
    this.context = context;
    this.#topics = topics;
    this.#throttle = new LogThrottle(context.clock);
  }

  /** Tells of a queue that this app consumes. `onWait` hears of each further wait that the app itself uses. */
  declare(queue: QueueSpec, onWait: (delay: number) => void): void {
    this.#queues.set(queue.name, queue);
    this.#waitListeners.set(queue.name, onWait);
  }

  connect(): Promise<void> {
    if (this.#closed) return Promise.reject(new BrokerError('fatal', 'The app has stopped'));
    return this.#once('connection', () => this.transport.connect(this.context));
  }

  /** Makes sure of an address, as far as the provision mode allows. */
  async prepare(address: Address): Promise<void> {
    await this.connect();
    if (address.kind === 'topic') return this.#prepareTopicAndSubscribers(address.name);
    const owner = this.#ownerOf(address.name);
    if (owner) await this.#prepareQueue(owner);
    if (address.kind !== 'wait' || this.transport.limits.waits.kind === 'exact') return;
    if (this.#queues.get(address.name)?.waits.includes(address.delay)) return;
    await this.#once(addressKey(address), async () => {
      const { provision } = this.context;
      if (provision !== 'none') await this.transport.prepareWait?.(address.name, address.delay, provision);
      this.#waitListeners.get(address.name)?.(address.delay);
    });
  }

  /** Has the next `prepare` of an address look again. */
  foundMissing(address: Address): void {
    // A check would only fail for what is known to be missing, and stop the use of what is not.
    if (this.context.provision !== 'create') return;
    this.#prepared.forget(addressKey(address));
    const owners = address.kind === 'topic' ? this.#subscribersOf(address.name) : [this.#ownerOf(address.name)];
    for (const owner of owners) {
      if (!owner) continue;
      this.#prepared.forget(`queue:${owner.name}`);
      for (const { topic } of owner.subscriptions) this.#prepared.forget(`topic:${topic.name}`);
    }
  }

  /** Repeats a call through passing failures, until `deadline` or until `signal` aborts. */
  async persist<Result>(call: () => Promise<Result>, deadline: number, signal?: AbortSignal): Promise<Result> {
    const { clock, logger } = this.context;
    const backoff = new Backoff(clock);
    for (;;) {
      try {
        await this.connect();
        return await call();
      } catch (thrown) {
        if (thrown instanceof ConfigError) throw thrown;
        const error = toBrokerError(thrown);
        if (error.kind !== 'transient' || clock.now() >= deadline || signal?.aborted) throw error;
        if (this.#throttle.admits(error.message))
          logger.warn({ error: error.message }, 'The broker cannot be reached; trying again');
        await sleep(clock, Math.min(backoff.next(), deadline - clock.now()), signal);
        if (signal?.aborted) throw error;
      }
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    if (this.#used) await this.transport.close();
  }

  #once(key: string, work: () => Promise<void>): Promise<void> {
    this.#used = true;
    return this.#prepared.get(key, work);
  }

  #ownerOf(name: string): QueueSpec | undefined {
    return this.#queues.get(name) ?? [...this.#queues.values()].find((queue) => queue.parkingQueues.includes(name));
  }

  #subscribersOf(topic: string): QueueSpec[] {
    return [...this.#queues.values()].filter((queue) => queue.subscriptions.some((each) => each.topic.name === topic));
  }

  #prepareTopic(name: string): Promise<void> {
    const { provision } = this.context;
    return this.#once(`topic:${name}`, async () => {
      if (provision !== 'none')
        await this.transport.prepareTopic(this.#topics.get(name) ?? { name, ordered: false }, provision);
    });
  }

  // What is published before `start` must not pass by this app's own queues.
  async #prepareTopicAndSubscribers(name: string): Promise<void> {
    await this.#prepareTopic(name);
    for (const queue of this.#subscribersOf(name)) await this.#prepareQueue(queue);
  }

  #prepareQueue(queue: QueueSpec): Promise<void> {
    return this.#once(`queue:${queue.name}`, async () => {
      for (const { topic } of queue.subscriptions) await this.#prepareTopic(topic.name);
      const { widened } = await this.transport.prepareQueue(queue, this.context.provision);
      // Older workers must have seen the new subscription before anyone counts on it.
      if (widened) await sleep(this.context.clock, SUBSCRIPTIONS_FRESH_FOR);
    });
  }
}
