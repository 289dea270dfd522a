import { isDeepStrictEqual } from 'node:util';
import { BrokerError, type Results } from '@ackord/core/transport';
import type { ConfirmChannel, Message } from 'amqplib';
import type { Connection } from './connection.ts';
import type { Parcel } from './encode.ts';
import { ignore, PRECONDITION_FAILED, replyCode } from './errors.ts';
import { AMQPLIB_TABLE_BYTES, fieldBytes } from './field-table.ts';

/** The two halves of amqplib's `publish`, which makes a prototype of each header table at the cost of much garbage. */
interface Publishing {
  sendMessage(fields: object, properties: object, body: Buffer): void;
  pushConfirmCallback(callback: (refused: unknown) => void): void;
}

interface Batch {
  readonly parcels: readonly Parcel[];
  readonly results: (BrokerError | undefined)[];
  /** 1 at the index of each parcel that the broker has yet to confirm. */
  readonly open: Uint8Array;
  left: number;
  finish(): void;
}

// The most that the properties other than headers can take in a frame.
const OTHER_PROPERTY_BYTES = 2100;

/** A confirm channel to one exchange, with the messages that await an answer on it. */
export class ConfirmLine {
  readonly #connection: Connection;
  readonly #channel: ConfirmChannel & Publishing;
  readonly #exchange: string;
  readonly #batches = new Set<Batch>();
  #closed = false;
  /** A 3.10 channel that first meets a queue while its leader is down goes on refusing, so a refusal retires it. */
  #refused = false;

  constructor(connection: Connection, channel: ConfirmChannel, exchange: string) {
    this.#connection = connection;
    this.#channel = channel as ConfirmChannel & Publishing;
    this.#exchange = exchange;
    channel.on('return', (message) => this.#returned(message));
    // Ahead of amqplib's own listener, which calls back for each open parcel as if the broker had refused it.
    channel.prependListener('close', () => (this.#closed = true));
    connection.onClosed(channel, (why) => {
      for (const batch of this.#batches) this.#abandon(batch, (parcel) => blame(why, parcel));
    });
  }

  get usable(): boolean {
    return !this.#closed && !this.#refused;
  }

  get idle(): boolean {
    return this.#batches.size === 0;
  }

  /** Writes all the parcels at once, and resolves when each is confirmed or has failed. */
  send(parcels: readonly Parcel[], timeout: number): Promise<Results> {
    // Anything written during an alarm piles up in the socket, and arrives once for every repeat.
    if (this.#connection.alarm !== undefined || this.#closed) return Promise.reject(this.#stalled());
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        const error = this.#stalled();
        this.#abandon(batch, () => error);
        if (this.#connection.alarm === undefined) this.close();
      }, timeout);
      const finish = (): void => {
        clearTimeout(timer);
        this.#batches.delete(batch);
        if (this.#refused && this.idle) this.close();
        resolve(batch.results);
      };
      const batch: Batch = { parcels, results: [], open: new Uint8Array(parcels.length), left: 0, finish };
      this.#batches.add(batch);
      for (let index = 0; index < parcels.length; index++) this.#write(batch, index);
      this.#connection.flush();
      if (batch.left === 0) finish();
    });
  }

  close(): void {
    this.#closed = true;
    this.#channel.close().catch(ignore);
  }

  #write(batch: Batch, index: number): void {
    const { fields, body } = batch.parcels[index] as Parcel;
    const room = this.#connection.frameMax - OTHER_PROPERTY_BYTES;
    try {
      // An oversized frame would cost the connection. With the default frame size, amqplib's own limit comes first.
      if (room < AMQPLIB_TABLE_BYTES && fieldBytes(fields.headers) > room) {
        throw new RangeError("The headers exceed the server's frame_max");
      }
      this.#channel.sendMessage(fields, fields, body);
      this.#channel.pushConfirmCallback((refused) => {
        if (batch.open[index] === 0 || (refused && this.#closed)) return;
        batch.open[index] = 0;
        if (refused) {
          this.#refused = true;
          batch.results[index] = new BrokerError('transient', REFUSED, { refused: true });
        }
        if (--batch.left === 0) batch.finish();
      });
      batch.open[index] = 1;
      batch.left++;
    } catch (cause) {
      const { message } = cause as Error;
      const kind = cause instanceof RangeError || message.includes('up to 255') ? 'too-large' : 'fatal';
      batch.results[index] = new BrokerError(kind, `The message does not fit AMQP: ${message}`, { cause });
    }
  }

  /**
   * A return comes before the confirm of its message, and carries no number. Every open parcel that it could be is
   * failed: at worst one is sent twice, and none is ever taken for stored.
   */
  #returned({ fields: { routingKey }, properties, content }: Message): void {
    const alike: { batch: Batch; index: number; parcel: Parcel }[] = [];
    for (const batch of this.#batches) {
      batch.parcels.forEach((parcel, index) => {
        if (batch.open[index] === 0 || parcel.fields.messageId !== properties.messageId) return;
        if (parcel.fields.routingKey === routingKey && parcel.body.equals(content))
          alike.push({ batch, index, parcel });
      });
    }
    const byHeaders = this.#exchange !== '' && alike.length > 1;
    const same = byHeaders
      ? alike.filter(({ parcel }) => isDeepStrictEqual(parcel.fields.headers, properties.headers))
      : [];
    const error = this.#exchange
      ? new BrokerError('unrouted', `No queue subscribes to the key '${routingKey}' of the topic '${this.#exchange}'`)
      : new BrokerError('not-found', `The queue '${routingKey}' does not exist`);
    for (const { batch, index } of same.length > 0 ? same : alike) batch.results[index] = error;
  }

  #abandon(batch: Batch, why: (parcel: Parcel) => BrokerError): void {
    batch.parcels.forEach((parcel, index) => {
      if (batch.open[index] === 1) batch.results[index] ??= why(parcel);
    });
    batch.open.fill(0);
    batch.finish();
  }

  #stalled(): BrokerError {
    return this.#connection.alarm ?? new BrokerError('transient', 'RabbitMQ did not confirm the message');
  }
}

const REFUSED = 'RabbitMQ refused the message: a queue is full or unavailable';

/** One oversized message closes the channel under its neighbours, which only need sending again. */
function blame(why: BrokerError, parcel: Parcel): BrokerError {
  const max = replyCode(why) === PRECONDITION_FAILED && /larger than (?:configured )?max size (\d+)/.exec(why.message);
  if (!max) return why;
  return new BrokerError(parcel.body.length > Number(max[1]) ? 'too-large' : 'transient', why.message, { cause: why });
}
