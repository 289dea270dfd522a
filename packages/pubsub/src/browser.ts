import { BrokerError, type Browser, type Delivery, isWorn, type Results } from '@ackord/core/transport';
import type { ReceivedMessage, SubscriptionSettings } from './client.ts';
import type { Directory } from './directory.ts';
import { Code, unless } from './errors.ts';
import { toSeconds } from './layout.ts';
import { idOf, parseSubscription } from './names.ts';
import { Receipt, settle } from './settle.ts';
import { decode, encode } from './wire.ts';

const PAGE_SIZE = 500;
/** The service holds a pull open while there is nothing. This outlasts the ack deadline of a dead-letter queue. */
const PULL_DEADLINE = 11_000;
const SECOND_PULL_DEADLINE = 3000;
/** A pull may come back empty although messages are waiting, so one proves nothing. */
const EMPTY_PULLS_TO_END = 3;

/** What a pass reads. */
export interface Shelf {
  readonly subscription: string;
  readonly settings: SubscriptionSettings | undefined;
  /** The queue that each adopted subscription belongs to, by the subscription's id. */
  readonly adopters: ReadonlyMap<string, string>;
}

/** One pass over a subscription, by single pulls, which unlike a stream take no more than is asked for. */
export class PubsubBrowser implements Browser<Receipt> {
  readonly #directory: Directory;
  readonly #shelf: Shelf;
  readonly #lease: number;
  /** By Pub/Sub's message id. It may deliver a leased message again, and the pass must still show it once, and end. */
  readonly #seen = new Map<string, Receipt>();
  readonly #held = new Set<Receipt>();

  constructor(directory: Directory, shelf: Shelf, lease: number) {
    const { subscription, settings } = shelf;
    if (settings?.deadLetterPolicy && (!parseSubscription(subscription) || settings.enableMessageOrdering)) {
      throw new BrokerError(
        'fatal',
        `${subscription} cannot be browsed: each look would count as a failed delivery, until its dead-letter policy moved the messages on. Remove that policy, or give the consumer a deadLetterQueue that nobody consumes.`,
      );
    }
    this.#directory = directory;
    this.#shelf = shelf;
    this.#lease = lease;
  }

  async next(): Promise<Delivery<Receipt>[]> {
    for (let empty = 0; empty < EMPTY_PULLS_TO_END; ) {
      // A pull that ran out may have had a page on its way over a slow link, which by now is free again.
      const received = (await this.#pull(PAGE_SIZE, PULL_DEADLINE)) ?? (await this.#pull(1, SECOND_PULL_DEADLINE));
      if (!received) break;
      const worn = received.filter((message) => this.#isWorn(message));
      const page = await this.#hold(received.filter((message) => !this.#isWorn(message)));
      await this.#replace(worn);
      if (page.length > 0) return page;
      empty = worn.length > 0 ? 0 : empty + 1;
    }
    return [];
  }

  ack(receipts: readonly Receipt[]): Promise<Results> {
    return this.#end(receipts, undefined);
  }

  release(receipts: readonly Receipt[]): Promise<Results> {
    return this.#end(receipts, 0);
  }

  extend(receipts: readonly Receipt[], lease: number): Promise<Results> {
    return settle(this.#directory.client, receipts, toSeconds(lease));
  }

  async close(): Promise<void> {
    await this.release([...this.#held]);
  }

  /** Nothing, if the deadline passed. */
  async #pull(maxMessages: number, deadline: number): Promise<ReceivedMessage[] | undefined> {
    const { subscription } = this.#shelf;
    const pull = this.#directory.client.call('pull', { subscription, maxMessages }, deadline);
    const response = await pull.catch(unless(Code.DEADLINE_EXCEEDED));
    // Silence only means "nothing more" from a broker that can be reached.
    if (!response) await this.#directory.peek(subscription);
    return response?.receivedMessages;
  }

  async #end(receipts: readonly Receipt[], seconds: 0 | undefined): Promise<Results> {
    // No longer held from here on, so that `close` cannot release a message whose ack is under way.
    for (const receipt of receipts) this.#held.delete(receipt);
    const results = await settle(this.#directory.client, receipts, seconds);
    for (const [index, receipt] of receipts.entries())
      if (results[index]?.kind === 'transient') this.#held.add(receipt);
    return results;
  }

  async #hold(received: ReceivedMessage[]): Promise<Delivery<Receipt>[]> {
    const page: Delivery<Receipt>[] = [];
    const receipts = received.map((each) => {
      const id = each.message?.messageId as string;
      const known = this.#seen.get(id);
      const ackId = each.ackId as string;
      const receipt = known ? Object.assign(known, { ackId }) : new Receipt(this.#shelf.subscription, ackId);
      this.#seen.set(id, receipt);
      this.#held.add(receipt);
      if (!known) page.push(this.#decode(each, receipt));
      return receipt;
    });
    // A pull leases for the subscription's own deadline. If this fails, a message is at worst delivered again.
    await this.extend(receipts, this.#lease);
    return page.sort((a, b) => (a.sentAt ?? 0) - (b.sentAt ?? 0));
  }

  #decode(received: ReceivedMessage, receipt: Receipt): Delivery<Receipt> {
    const delivery = decode(received, receipt, undefined, this.#directory.settings.keyAttribute);
    const source = received.message?.attributes?.CloudPubSubDeadLetterSourceSubscription;
    if (source === undefined) return delivery;
    const ours = parseSubscription(source);
    const queue = ours?.queue ?? this.#shelf.adopters.get(idOf(source)) ?? idOf(source);
    const count = received.message?.attributes?.CloudPubSubDeadLetterSourceDeliveryCount ?? 'too many';
    const cause = `The dead-letter policy of ${idOf(source)} gave up after ${count} deliveries`;
    return { ...delivery, topic: ours?.topic ?? delivery.topic, movedByBroker: { queue, cause } };
  }

  /** Dead-letter queues have no backstop. On a queue that has one, each pass spends one of a message's deliveries. */
  #isWorn({ deliveryAttempt }: ReceivedMessage): boolean {
    const limit = this.#shelf.settings?.deadLetterPolicy?.maxDeliveryAttempts || Number.POSITIVE_INFINITY;
    return isWorn((deliveryAttempt ?? 0) - 1, limit);
  }

  /** Swaps messages for copies in the same private topic, whose counts start again. The pass then meets those. */
  async #replace(worn: ReceivedMessage[]): Promise<void> {
    const { client, settings } = this.#directory;
    for (const received of worn) {
      const delivery = this.#decode(received, new Receipt(this.#shelf.subscription, received.ackId as string));
      const messages = [encode({ ...delivery, copy: 'bare' }, settings.keyAttribute)];
      await client.call('publish', { topic: this.#shelf.settings?.topic, messages });
      await this.ack([delivery.receipt]);
    }
  }
}
