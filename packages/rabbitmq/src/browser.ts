import { setTimeout as sleep } from 'node:timers/promises';
import { type Address, BrokerError, type Browser, type Delivery, isWorn, type Results } from '@ackord/core/transport';
import type { Message } from 'amqplib';
import { decode, type Source } from './decode.ts';
import { encode } from './encode.ts';
import { ignore } from './errors.ts';
import { asCount } from './history.ts';
import { planSuspect, planTerminal } from './plan.ts';
import type { Publisher } from './publisher.ts';
import { Shelf } from './shelf.ts';
import { spill } from './spill.ts';
import type { Survey } from './survey.ts';

const FIRST_PAGE = 4;
const LARGEST_PAGE = 1000;
const PAGE_BYTES = 4 * 1024 * 1024;
const DEFAULT_DELIVERY_LIMIT = 20;
const RETURN_TIMEOUT = 3000;

/** What a pass works with. */
interface Pass {
  readonly name: string;
  readonly source: Source;
  readonly shelf: Shelf;
  readonly survey: Survey;
  readonly publisher: Publisher;
  /** The returns after which the queue gives up on a message. */
  readonly deliveryLimit: number;
}

/** One pass over the messages that a queue has when it starts. */
class QueueBrowser implements Browser<number> {
  readonly #pass: Pass;
  #unseen: number;
  #pageSize = FIRST_PAGE;
  /** Whether the last message taken had been handed back before, so that more such may follow. */
  #amongReturned = false;
  #paging: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | undefined;

  constructor(pass: Pass, length: number) {
    this.#pass = pass;
    this.#unseen = length;
  }

  next(): Promise<Delivery<number>[]> {
    const page = this.#closing ? Promise.resolve([]) : this.#page();
    this.#paging = page.catch(ignore);
    return page.then(
      (messages) => messages.map((message) => decode(message, this.#pass.source)),
      // Asking again cannot help: what the pass held has gone back, and would be seen twice.
      (cause: Error) => {
        const text = `The pass over '${this.#pass.name}' stopped, and nothing is lost. ${cause.message}`;
        throw new BrokerError('lease-lost', text, { cause });
      },
    );
  }

  ack(receipts: readonly number[]): Promise<Results> {
    return this.#pass.shelf.ack(receipts);
  }

  /** Leaves the messages to `close`, since they keep their order only if all go back together. */
  async release(): Promise<Results> {
    return [];
  }

  close(): Promise<void> {
    this.#closing ??= this.#putBack().catch(ignore);
    return this.#closing;
  }

  async #page(): Promise<Message[]> {
    while (this.#unseen > 0) {
      const taken = await this.#pass.shelf.take(Math.min(this.#pageSize, this.#unseen));
      if (taken.length === 0) break;
      const largest = taken.reduce((most, { content }) => Math.max(most, content.length), 1);
      this.#pageSize = Math.min(this.#pageSize * 4, LARGEST_PAGE, Math.ceil(PAGE_BYTES / largest));
      this.#amongReturned = taken.at(-1)?.fields.redelivered ?? false;
      const page = await this.#renewWorn(taken);
      this.#unseen -= page.length;
      if (page.length > 0) return page;
    }
    return [];
  }

  /**
   * Each look counts towards a quorum queue's delivery limit. A worn message is replaced by a confirmed copy at the
   * back, which this pass meets later. Resolves with the others.
   */
  async #renewWorn(messages: Message[]): Promise<Message[]> {
    const { name, source, shelf, publisher, deliveryLimit } = this.#pass;
    const needsCopy = ({ fields, properties }: Message): boolean =>
      fields.redelivered && isWorn(asCount(properties.headers?.['x-delivery-count']) ?? 0, deliveryLimit);
    const worn = messages.filter(needsCopy);
    if (worn.length === 0) return messages;
    const parcels = worn.map((message) => {
      const parcel = encode(spill(decode(message, source)), 'queue', name);
      parcel.fields.headers['x-death'] = message.properties.headers?.['x-death'];
      return parcel;
    });
    const errors = await publisher.send(parcels);
    await shelf.ack(worn.filter((_, index) => !errors[index]).map(({ fields }) => fields.deliveryTag));
    const failure = errors.find(Boolean);
    if (failure) throw failure;
    return messages.filter((message) => !needsCopy(message));
  }

  async #putBack(): Promise<void> {
    const { name, shelf, survey } = this.#pass;
    let ready: number | undefined;
    try {
      await this.#paging;
      // A quorum queue puts a returned message behind those returned earlier, so all of these must be taken again.
      while (this.#amongReturned && shelf.size > 0 && (await this.#page()).length > 0);
      await this.#renewWorn(await shelf.flush());
      if (shelf.size > 0) ready = await survey.ready(name);
    } finally {
      await shelf.close(async (count) => {
        if (ready !== undefined) await this.#untilReady(ready + count).catch(ignore);
      });
    }
  }

  /** The queue hears of a closed channel a moment later. Until then the next channel could overtake it, or a pass miss it. */
  async #untilReady(count: number): Promise<void> {
    const { name, survey } = this.#pass;
    const deadline = Date.now() + RETURN_TIMEOUT;
    while (Date.now() < deadline && (await survey.ready(name)) < count) await sleep(10);
  }
}

/** Starts a pass over a dead-letter, suspect or plain queue. */
export async function openBrowser(
  from: Address,
  { survey, publisher, timeout }: { survey: Survey; publisher: Publisher; timeout: number },
): Promise<Browser<number>> {
  const name = await survey.nameOf(from);
  const terminal = from.kind !== 'suspect';
  const length = await survey.ready(name);
  const connection = await survey.link.connection();
  const { release } = connection;
  const settings =
    length > 0 ? await survey.settingsOf(terminal ? planTerminal(name) : planSuspect(from.name)) : undefined;
  const deliveryLimit = settings?.deliveryLimit ?? (release >= 400 ? DEFAULT_DELIVERY_LIMIT : Infinity);
  if (deliveryLimit === 0) {
    throw new BrokerError(
      'fatal',
      `Looking into '${name}' would destroy its messages; raise its delivery limit above 0`,
    );
  }
  const source = { queue: from.name, terminal, release };
  const shelf = new Shelf(connection, name, timeout);
  return new QueueBrowser({ name, source, shelf, survey, publisher, deliveryLimit }, length);
}
