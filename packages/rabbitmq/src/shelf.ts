import { setTimeout as sleep } from 'node:timers/promises';
import { BrokerError, type Results } from '@ackord/core/transport';
import type { Message } from 'amqplib';
import type { Connection } from './connection.ts';
import { Holder } from './holder.ts';

// A channel's consumers hand their messages back in order only while the broker keeps them in a small map.
const PAGES_PER_CHANNEL = 24;
// A receipt is the number of a channel times this, plus the delivery tag.
const STRIDE = 2 ** 32;
const QUIET = 500;

/** Takes messages off a queue page by page, holds any number of them, and puts them back in order. */
export class Shelf {
  readonly #connection: Connection;
  readonly #queue: string;
  readonly #timeout: number;
  readonly #holders: Holder[] = [];
  #pages = 0;
  #onMessage: ((message: Message) => void) | undefined;
  #failure: BrokerError | undefined;

  constructor(connection: Connection, queue: string, timeout: number) {
    this.#connection = connection;
    this.#queue = queue;
    this.#timeout = timeout;
  }

  /** Up to `count` more messages, with receipts as their delivery tags. None only if the queue has none ready. */
  async take(count: number): Promise<Message[]> {
    const holder = await this.#holder();
    const wanted = Math.min(count, await holder.ready());
    const page: Message[] = [];
    if (wanted === 0) return page;
    const full = new Promise<void>((resolve) => {
      this.#onMessage = (message) => page.push(message) >= wanted && resolve();
    });
    // One consumer per page: a prefetch has 16 bits, and `basic.get` costs a disk write per message.
    const tag = await holder.consume(wanted);
    const deadline = Date.now() + this.#timeout;
    while (page.length < wanted && !this.#failure && Date.now() < deadline) {
      await Promise.race([full, sleep(QUIET, undefined, { ref: false })]);
      // Another reader may have been quicker.
      if (page.length < wanted && (await holder.ready()) === 0) break;
    }
    await holder.cancel(tag);
    this.#onMessage = undefined;
    if (this.#failure) throw this.#failure;
    if (page.length === 0 && Date.now() >= deadline) {
      throw new BrokerError('transient', `'${this.#queue}' has messages, but gives them to another consumer only`);
    }
    return page;
  }

  async ack(receipts: readonly number[]): Promise<Results> {
    const results: (BrokerError | undefined)[] = [];
    const acks = this.#holders.map(async (holder, number) => {
      const own = [...receipts.entries()].filter(([, receipt]) => Math.floor(receipt / STRIDE) === number);
      if (own.length === 0) return;
      const tags = own.map(([, receipt]) => receipt % STRIDE);
      const errors = await holder.settle('ack', tags);
      for (const [at, [index]] of own.entries()) if (errors[at]) results[index] = errors[at];
    });
    await Promise.all(acks);
    return results;
  }

  /** Makes sure that the queue has applied every ack. That may take one more message off it. */
  async flush(): Promise<Message[]> {
    if (!this.#holders.some((holder) => holder.backlogged)) return [];
    await Promise.all(this.#holders.map((holder) => holder.ready()));
    const page: Message[] = [];
    const holder = await this.#holder();
    this.#onMessage = (message) => page.push(message);
    await holder.cancel(await holder.consume(1));
    return page;
  }

  /** How many messages are held. */
  get size(): number {
    return this.#holders.reduce((sum, holder) => sum + holder.size, 0);
  }

  /** Hands everything back, first page first. After each channel it awaits `returned`, with the count so far. */
  async close(returned: (count: number) => Promise<void>): Promise<void> {
    let count = 0;
    for (const holder of this.#holders) {
      count += holder.size;
      await holder.close();
      await returned(count);
    }
  }

  async #holder(): Promise<Holder> {
    if (this.#failure) throw this.#failure;
    const last = this.#holders.at(-1);
    if (last && ++this.#pages < PAGES_PER_CHANNEL) return last;
    const base = this.#holders.length * STRIDE;
    const holder = await Holder.open(this.#connection, this.#queue, this.#timeout, {
      deliver: (message) => {
        message.fields.deliveryTag += base;
        this.#onMessage?.(message);
      },
      fail: (error) => {
        this.#failure ??= error;
      },
    });
    this.#holders.push(holder);
    this.#pages = 0;
    return holder;
  }
}
