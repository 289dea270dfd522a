import { BrokerError, type Results } from '@ackord/core/transport';
import type { Channel, Message } from 'amqplib';
import type { Connection } from './connection.ts';
import { ignore, withDeadline } from './errors.ts';

/** What becomes of a held message. */
export type Settlement = 'ack' | 'release' | 'reject';

/** What a holder tells its owner. */
export interface HolderEvents {
  deliver(message: Message): void;
  /** The holder is beyond use, and the broker takes back what it held. */
  fail(error: BrokerError): void;
}

// A channel passes 32 commands to a quorum queue at a time. It keeps the rest, and forgets them if it closes.
const COMMANDS_IN_FLIGHT = 32;
const SURELY_APPLIED_AFTER = 5000;

/** A channel that consumes from one queue, and the messages held on it. */
export class Holder {
  readonly #connection: Connection;
  readonly #channel: Channel;
  readonly #queue: string;
  readonly #timeout: number;
  /** The tags not yet settled, which come and so are kept in rising order. */
  readonly #held = new Set<number>();
  #consumers = 0;
  #commands = 0;
  #lastCommandAt = 0;
  #ended = false;
  #closing: Promise<void> | undefined;

  static async open(connection: Connection, queue: string, timeout: number, events: HolderEvents): Promise<Holder> {
    return new Holder(connection, await withDeadline(timeout, connection.channel()), queue, timeout, events);
  }

  private constructor(connection: Connection, channel: Channel, queue: string, timeout: number, events: HolderEvents) {
    this.#connection = connection;
    this.#channel = channel;
    this.#queue = queue;
    this.#timeout = timeout;
    const fail = (error: BrokerError): void => {
      if (this.#ended) return;
      this.#ended = true;
      this.#held.clear();
      if (!this.#closing) events.fail(error);
    };
    // amqplib's own listeners close the channel over a delivery for a consumer that was just cancelled.
    channel.removeAllListeners('delivery').removeAllListeners('cancel');
    channel.on('delivery', (message) => {
      if (this.#ended) return;
      this.#held.add(message.fields.deliveryTag);
      events.deliver(message);
    });
    channel.on('cancel', () => {
      const why = 'the queue was deleted, its node went down or an acknowledgement timed out';
      fail(new BrokerError('transient', `RabbitMQ cancelled the consumer of '${queue}': ${why}`));
    });
    connection.onClosed(channel, (why) => {
      // The only precondition that a consumer can fail is the ack timeout, and the next channel starts afresh.
      fail(/PRECONDITION_FAILED/.test(why.message) ? new BrokerError('transient', why.message, { cause: why }) : why);
    });
  }

  /** How many messages are held. */
  get size(): number {
    return this.#held.size;
  }

  /** Whether settlements may still be waiting in the broker's channel, where closing would lose them. */
  get backlogged(): boolean {
    const recent = performance.now() - this.#lastCommandAt < SURELY_APPLIED_AFTER;
    return !this.#ended && recent && this.#commands >= COMMANDS_IN_FLIGHT;
  }

  /** Starts a consumer and resolves with its tag. On a quorum queue, every earlier command has then been applied. */
  async consume(prefetch: number): Promise<string> {
    // When a channel closes, 3.10 hands back what its consumers held in the order of their tags.
    const consumerTag = `ackord-${String(this.#consumers++).padStart(9, '0')}`;
    const started = this.#channel
      .prefetch(prefetch)
      .then(() => this.#channel.consume(this.#queue, ignore, { consumerTag }));
    return (await withDeadline(this.#timeout, started)).consumerTag;
  }

  async cancel(consumerTag: string): Promise<void> {
    await withDeadline(this.#timeout, this.#channel.cancel(consumerTag));
  }

  /** How many messages wait in a queue. The broker answers after it has read all earlier settlements. */
  async ready(queue: string = this.#queue): Promise<number> {
    return (await withDeadline(this.#timeout, this.#channel.checkQueue(queue))).messageCount;
  }

  /** Settles with one frame for all the tags below the lowest that stays held, and one each for the rest. */
  async settle(how: Settlement, tags: readonly number[]): Promise<Results> {
    const results: (BrokerError | undefined)[] = [];
    // The broker closes the channel over a tag that it does not know.
    const valid = tags.filter((tag, index) => {
      if (this.#held.delete(tag)) return true;
      results[index] = this.#lost();
      return false;
    });
    const lowestHeld = this.#held.values().next().value ?? Number.POSITIVE_INFINITY;
    const now = performance.now();
    if (now - this.#lastCommandAt > SURELY_APPLIED_AFTER) this.#commands = 0;
    this.#lastCommandAt = now;
    try {
      const upTo = valid.reduce((highest, tag) => (tag < lowestHeld && tag > highest ? tag : highest), 0);
      if (upTo > 0) this.#send(how, upTo, true);
      for (const tag of valid) if (tag > upTo) this.#send(how, tag, false);
    } catch {
      throw this.#lost();
    }
    // The broker turns a nack of many messages into a command for each.
    if (how !== 'ack') this.#commands += valid.length;
    this.#connection.flush();
    return results;
  }

  /** Closes the channel, which hands back in order whatever is still held. */
  close(): Promise<void> {
    this.#closing ??= withDeadline(this.#timeout, this.#channel.close().catch(ignore)).catch(() =>
      this.#connection.destroy('a channel did not close'),
    );
    return this.#closing;
  }

  #send(how: Settlement, deliveryTag: number, multiple: boolean): void {
    const message = { fields: { deliveryTag } } as Message;
    // From 4.3 a nack, unlike a reject, is not charged to the message.
    if (how === 'ack') this.#channel.ack(message, multiple);
    else this.#channel.nack(message, multiple, how === 'release');
    this.#commands++;
  }

  #lost(): BrokerError {
    return new BrokerError('lease-lost', `RabbitMQ has taken the message back into '${this.#queue}'`);
  }
}
