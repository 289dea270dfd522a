import { setMaxListeners } from 'node:events';
import { systemClock } from '@ackord/core';
import { type Clock, type Duration, duration, parseOptions, type Results } from '@ackord/core/transport';
import * as v from 'valibot';
import { pathOf } from '../store/location.ts';
import { toArrival } from './arrival.ts';
import { type ConsumedMessage, type ConsumeOptions, Consumer } from './consumer.ts';
import { Engine } from './engine.ts';
import { enqueue } from './enqueue.ts';
import { compileFilter } from './filter-policy.ts';
import * as manage from './manage.ts';
import type { NewMessage, PublishResult, Receipt, ReceivedMessage } from './message.ts';
import * as schemas from './schemas.ts';
import type {
  Binding,
  ExchangeType,
  Modification,
  QueueCounts,
  QueueOptions,
  QueueSettings,
  ReceiveOptions,
} from './settings.ts';
import * as settle from './settle.ts';
import { takePage, uniqueNumber } from './take.ts';

/** Where a broker keeps its messages, and its source of time. */
export interface BrokerOptions {
  /** `memory:`, the default, or `file:PATH`. */
  readonly url?: string | undefined;
  readonly clock?: Clock | undefined;
}

/** An exchange with its bindings. */
export interface ExchangeInfo {
  readonly type: ExchangeType;
  readonly bindings: readonly (Binding & { readonly queue: string })[];
}

const brokerOptions = v.strictObject({ url: v.optional(v.string(), 'memory:'), clock: v.optional(schemas.clock) });

/** Opens the reference broker, creating its file and directories if need be. */
export async function openBroker(options: BrokerOptions = {}): Promise<Broker> {
  const { url, clock = systemClock } = parseOptions(brokerOptions, options, 'openBroker');
  const engine = new Engine(pathOf(url), clock);
  try {
    await engine.run(() => {});
  } catch (error) {
    engine.close();
    throw error;
  }
  return new Broker(engine);
}

/**
 * The reference broker. A call resolves once its effect is stored, and fails with a `BrokerError`, or a `ConfigError`
 * for a wrong argument. Calls that settle report each bad receipt at its index, and resolve with `[]` if all were good.
 */
export class Broker {
  readonly #engine: Engine;
  readonly #closing = new AbortController();

  /** Use `openBroker`. */
  constructor(engine: Engine) {
    this.#engine = engine;
    setMaxListeners(0, this.#closing.signal);
  }

  /** Creates a queue, and returns whether it is new. One that exists is left as it is. */
  async createQueue(name: string, options: QueueOptions = {}): Promise<boolean> {
    parseOptions(schemas.name, name, 'Queue name');
    const settings = parseOptions(schemas.queueSettings, options, `Queue "${name}"`);
    return this.#engine.run((turn) => manage.createQueue(turn, name, settings));
  }

  /** Changes the settings that are given; `undefined` removes one. A new `delay` is retroactive on FIFO queues only. */
  async updateQueue(name: string, changes: QueueOptions): Promise<void> {
    const settings = parseOptions(schemas.queueSettings, changes, `Queue "${name}"`);
    return this.#engine.run((turn) => manage.updateQueue(turn, name, settings));
  }

  /** Deletes a queue with its messages and bindings, and returns whether it existed. */
  deleteQueue(name: string): Promise<boolean> {
    return this.#engine.run((turn) => manage.deleteQueue(turn, name));
  }

  /** Deletes a queue's ready and delayed messages, and returns their number. */
  purgeQueue(name: string): Promise<number> {
    return this.#engine.run((turn) => manage.purgeQueue(turn, name));
  }

  /** A queue's settings, or nothing if it does not exist. */
  getQueue(name: string): Promise<QueueSettings | undefined> {
    return this.#engine.run(({ catalog }) => {
      const queue = catalog.queues.get(name);
      return queue && manage.settingsOf(queue);
    });
  }

  /** Every queue's settings, by name. */
  listQueues(): Promise<Map<string, QueueSettings>> {
    return this.#engine.run(
      ({ catalog }) => new Map([...catalog.queues].map(([name, queue]) => [name, manage.settingsOf(queue)])),
    );
  }

  /** Counts a queue's messages, exactly. */
  async counts(name: string): Promise<QueueCounts> {
    for (;;) {
      const counts = await this.#engine.run((turn) => !turn.unfinished && manage.countQueue(turn, name));
      if (counts) return counts;
    }
  }

  /** Creates an exchange, of type `topic` unless given, and returns whether it is new. Its type cannot change. */
  async createExchange(name: string, type?: ExchangeType): Promise<boolean> {
    parseOptions(schemas.name, name, 'Exchange name');
    parseOptions(schemas.exchangeType, type, `Type of exchange "${name}"`);
    return this.#engine.run((turn) => manage.createExchange(turn, name, type));
  }

  /** Deletes an exchange with its bindings, and returns whether it existed. */
  async deleteExchange(name: string): Promise<boolean> {
    parseOptions(schemas.name, name, 'Exchange name');
    return this.#engine.run((turn) => manage.deleteExchange(turn, name));
  }

  /** An exchange's type and bindings, or nothing if it does not exist. */
  getExchange(name: string): Promise<ExchangeInfo | undefined> {
    return this.#engine.run(({ catalog }) => {
      const exchange = catalog.exchanges.get(name);
      if (!exchange) return undefined;
      const bindings = exchange.bindings.map(({ queue, rule }) => ({ ...structuredClone(rule), queue: queue.name }));
      return { type: exchange.type, bindings };
    });
  }

  /** Lets a queue have the messages of an exchange that fit `binding`, and returns whether that is new. */
  async bind(exchange: string, queue: string, binding: Binding = {}): Promise<boolean> {
    const rule = parseOptions(schemas.binding, binding, 'bind');
    if (rule.filter) compileFilter(rule.filter, 'bind: filter');
    return this.#engine.run((turn) => manage.bind(turn, exchange, queue, rule));
  }

  /** Removes a binding, and returns whether it existed. */
  async unbind(exchange: string, queue: string, binding: Binding = {}): Promise<boolean> {
    for (const name of [exchange, queue]) parseOptions(schemas.name, name, 'unbind');
    const rule = parseOptions(schemas.binding, binding, 'unbind');
    return this.#engine.run((turn) => manage.unbind(turn, exchange, queue, rule));
  }

  /** Routes a message by its `key`. The default exchange, `''`, leads to the queue of that name. */
  async publish(exchange: string, message: NewMessage): Promise<PublishResult> {
    return (await this.publishBatch(exchange, [message]))[0] as PublishResult;
  }

  /** `publish` for many messages, in order. If it rejects, none was stored; once one is refused, the rest are. */
  async publishBatch(exchange: string, messages: readonly NewMessage[]): Promise<PublishResult[]> {
    const arrivals = messages.map((message) => toArrival(message, exchange));
    return this.#engine.run((turn) => {
      if (exchange !== '') turn.catalog.exchange(exchange);
      return enqueue(turn, arrivals);
    });
  }

  /** Puts a message in a queue, which must exist. */
  async send(queue: string, message: NewMessage): Promise<PublishResult> {
    return (await this.sendBatch(queue, [message]))[0] as PublishResult;
  }

  /** `send` for many messages, in order. If it rejects, none was stored; once one is refused, the rest are. */
  async sendBatch(queue: string, messages: readonly NewMessage[]): Promise<PublishResult[]> {
    const arrivals = messages.map((message) => toArrival(message, '', queue));
    return this.#engine.run((turn) => {
      turn.catalog.queue(queue);
      return enqueue(turn, arrivals);
    });
  }

  /** Leases the next messages of a queue. */
  async receive(queue: string, options: ReceiveOptions = {}): Promise<ReceivedMessage[]> {
    return this.#engine.receive(queue, parseOptions(schemas.demand, options, 'receive'));
  }

  /** Pushes a queue's messages to `onMessage`. */
  consume(queue: string, options: ConsumeOptions, onMessage: (message: ConsumedMessage) => void): Consumer {
    return new Consumer(this, this.#closing.signal, queue, options, onMessage);
  }

  /** Leases, page by page and oldest first, the ready messages that were there at the start. It counts no receive. */
  async *browse(
    queue: string,
    options: Pick<ReceiveOptions, 'lease' | 'holder'> = {},
  ): AsyncGenerator<ReceivedMessage[]> {
    const terms = parseOptions(schemas.browse, options, 'browse');
    const last = await this.#engine.run(({ database }) => database.value<number>('SELECT message FROM counters'));
    for (let after = 0; ; ) {
      const page = await this.#engine.run((turn) => takePage(turn, turn.catalog.queue(queue), after, last, terms));
      if (page.length === 0) return;
      [after] = (page.at(-1) as ReceivedMessage).receipt;
      yield page;
    }
  }

  /** Removes messages. */
  async ack(receipts: readonly Receipt[]): Promise<Results> {
    const held = parseOptions(schemas.receipts, receipts, 'ack');
    return this.#engine.run((turn) => settle.ack(turn, held));
  }

  /** Requeues messages, each in its old place. */
  release(receipts: readonly Receipt[]): Promise<Results> {
    return this.modify(receipts, {});
  }

  /** Dead-letters messages as `rejected`. */
  reject(receipts: readonly Receipt[]): Promise<Results> {
    return this.modify(receipts, { requeue: false });
  }

  /** Annotates messages as they are requeued or dead-lettered. */
  async modify(receipts: readonly Receipt[], modification: Modification): Promise<Results> {
    const held = parseOptions(schemas.receipts, receipts, 'settle');
    const how = parseOptions(schemas.modification, modification, 'modify');
    return this.#engine.run((turn) => settle.modify(turn, held, how));
  }

  /** Sets leases to end `lease` from now, whether that is later or sooner. */
  async extend(receipts: readonly Receipt[], lease: Duration): Promise<Results> {
    const held = parseOptions(schemas.receipts, receipts, 'extend');
    const length = parseOptions(duration, lease, 'extend');
    return this.#engine.run((turn) => settle.extend(turn, held, length));
  }

  /** A name under which several receives hold their messages together. */
  newHolder(): number {
    return uniqueNumber();
  }

  /** Requeues all that a holder holds. */
  async releaseHolder(holder: number): Promise<void> {
    parseOptions(v.number(), holder, 'releaseHolder');
    while (!(await this.#engine.run((turn) => settle.releaseHolder(turn, holder))));
  }

  /** Resolves when the broker has nothing to do before the next call or timer. For tests under a virtual clock. */
  idle(): Promise<void> {
    return this.#engine.idle();
  }

  /** Finishes the calls already made, fails waiting receives and cancels all timers. Leases run out by themselves. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#engine.close();
  }
}
