import type { Browser, Delivery, PollingReceiver, Results, Room } from '@ackord/core/transport';
import type { Broker } from '../broker/broker.ts';
import type { Receipt, ReceivedMessage } from '../broker/message.ts';
import { toDelivery } from './wire.ts';

/** What a line reads, and how. */
export interface LineOptions {
  readonly queue: string;
  readonly lease: number;
  readonly ordered?: boolean;
  /** The transport's open lines, of which this is one until it closes. */
  readonly lines: Set<Line>;
}

/** One holder of messages from one queue: a receiver, or a pass over it. */
export class Line implements PollingReceiver<Receipt>, Browser<Receipt> {
  readonly #broker: Broker;
  readonly #options: LineOptions;
  readonly #holder: number;
  readonly #polls = new Set<AbortController>();
  #pages: AsyncGenerator<ReceivedMessage[]> | undefined;
  #closing: Promise<void> | undefined;

  constructor(broker: Broker, options: LineOptions) {
    this.#broker = broker;
    this.#options = options;
    this.#holder = broker.newHolder();
    options.lines.add(this);
  }

  async receive({ count, bytes }: Room, signal: AbortSignal): Promise<Delivery<Receipt>[]> {
    if (signal.aborted || this.#closing) return [];
    const { queue, lease, ordered } = this.#options;
    const poll = new AbortController();
    const abort = (): void => poll.abort();
    signal.addEventListener('abort', abort);
    this.#polls.add(poll);
    try {
      const terms = { count, bytes, lease, ordered, holder: this.#holder, wait: Infinity, signal: poll.signal };
      return (await this.#broker.receive(queue, terms)).map((message) => toDelivery(message, queue, true));
    } finally {
      signal.removeEventListener('abort', abort);
      this.#polls.delete(poll);
    }
  }

  async next(): Promise<Delivery<Receipt>[]> {
    if (this.#closing) return [];
    const { queue, lease } = this.#options;
    this.#pages ??= this.#broker.browse(queue, { lease, holder: this.#holder });
    const page = await this.#pages.next().catch((error) => {
      // A generator that threw is over, which would read as the end of the queue.
      this.#pages = undefined;
      throw error;
    });
    return page.done ? [] : page.value.map((message) => toDelivery(message, queue, false));
  }

  ack(receipts: readonly Receipt[]): Promise<Results> {
    return this.#broker.ack(receipts);
  }

  release(receipts: readonly Receipt[]): Promise<Results> {
    return this.#broker.release(receipts);
  }

  extend(receipts: readonly Receipt[], lease: number): Promise<Results> {
    return this.#broker.extend(receipts, lease);
  }

  close(): Promise<void> {
    for (const poll of this.#polls) poll.abort();
    // If this fails, the leases run out instead.
    this.#closing ??= this.#broker.releaseHolder(this.#holder).catch(() => {});
    this.#options.lines.delete(this);
    return this.#closing;
  }
}
