import { BrokerError, type Duration, parseOptions } from '@ackord/core/transport';
import type { Broker } from './broker.ts';
import type { Receipt, ReceivedMessage } from './message.ts';
import * as schemas from './schemas.ts';
import type { Modification } from './settings.ts';

/** How to consume. */
export interface ConsumeOptions {
  /** `auto` removes each message as it is delivered. `manual` is the default. */
  readonly ack?: 'auto' | 'manual' | undefined;
  /** The most messages that are unsettled at once. Unlimited by default. */
  readonly prefetch?: number | undefined;
  /** How long a message may stay unsettled. By default the queue's `lease`. */
  readonly lease?: Duration | undefined;
}

/** A message pushed to a consumer. */
export interface ConsumedMessage extends ReceivedMessage {
  /** Counts this consumer's deliveries from 1. */
  readonly tag: number;
}

/** With `multiple`, a call settles every unsettled delivery up to its tag, and all of them for tag 0. */
export interface TagOptions {
  readonly multiple?: boolean | undefined;
}

/** Pushes a queue's messages to a callback, and settles them by tag, as an AMQP channel does. */
export class Consumer {
  /** Resolves when deliveries end. Rejects if that was because the queue went, the broker failed or the callback threw. */
  readonly done: Promise<void>;
  readonly #broker: Broker;
  readonly #holder: number;
  readonly #unsettled = new Map<number, Receipt>();
  readonly #cancelled = new AbortController();
  #onRoom: (() => void) | undefined;

  constructor(
    broker: Broker,
    closing: AbortSignal,
    queue: string,
    options: ConsumeOptions,
    onMessage: (message: ConsumedMessage) => void,
  ) {
    const terms = parseOptions(schemas.consumer, options, 'consume');
    this.#broker = broker;
    this.#holder = broker.newHolder();
    const cancel = (): void => void this.cancel();
    closing.addEventListener('abort', cancel);
    this.done = this.#pump(queue, terms, onMessage).finally(() => closing.removeEventListener('abort', cancel));
  }

  /** Removes the message. */
  ack(tag: number, options: TagOptions = {}): Promise<void> {
    return this.#settle(tag, options.multiple, undefined);
  }

  /** Requeues the message, or with `requeue: false` dead-letters it. */
  nack(tag: number, options: TagOptions & Pick<Modification, 'requeue'> = {}): Promise<void> {
    const { multiple, ...how } = options;
    return this.#settle(tag, multiple, how);
  }

  /** `nack` for one message. */
  reject(tag: number, options: Pick<Modification, 'requeue'> = {}): Promise<void> {
    return this.#settle(tag, false, options);
  }

  /** `reject` that annotates the message as it is requeued or dead-lettered. */
  modify(tag: number, how: Modification): Promise<void> {
    return this.#settle(tag, false, how);
  }

  /** Ends deliveries. What is unsettled stays held, and can still be settled. */
  async cancel(): Promise<void> {
    this.#cancelled.abort();
    this.#onRoom?.();
    await this.done.catch(() => {});
  }

  /** Ends deliveries, and requeues what is unsettled. */
  async close(): Promise<void> {
    await this.cancel();
    this.#unsettled.clear();
    await this.#broker.releaseHolder(this.#holder);
  }

  async #pump(queue: string, options: ConsumeOptions, onMessage: (message: ConsumedMessage) => void): Promise<void> {
    const { prefetch = Infinity, ack, lease } = options;
    const terms = { ack, lease, wait: Infinity, holder: this.#holder, signal: this.#cancelled.signal };
    let tag = 0;
    while (!terms.signal.aborted) {
      // Without a lease, a callback that throws would lose the rest of its batch.
      const count = ack === 'auto' ? 1 : prefetch - this.#unsettled.size;
      if (count === 0) {
        await new Promise<void>((resolve) => {
          this.#onRoom = resolve;
        });
        continue;
      }
      const messages = await this.#broker.receive(queue, { ...terms, count });
      for (const message of messages) {
        tag++;
        if (ack !== 'auto') this.#unsettled.set(tag, message.receipt);
        onMessage({ ...message, tag });
      }
    }
  }

  async #settle(tag: number, multiple: boolean | undefined, how: Modification | undefined): Promise<void> {
    const checked = how && parseOptions(schemas.modification, how, 'settle');
    const all = multiple && tag === 0;
    if (!all && !this.#unsettled.has(tag)) {
      throw new BrokerError('lease-lost', `Unknown delivery tag ${tag}: it is settled, or belongs to another consumer`);
    }
    const tags = multiple ? [...this.#unsettled.keys()].filter((other) => all || other <= tag) : [tag];
    const receipts = tags.map((settled) => this.#unsettled.get(settled) as Receipt);
    for (const settled of tags) this.#unsettled.delete(settled);
    const results = checked ? this.#broker.modify(receipts, checked) : this.#broker.ack(receipts);
    this.#onRoom?.();
    const failure = (await results).find(Boolean);
    if (failure) throw failure;
  }
}
