import { randomUUID } from 'node:crypto';
import {
  type BrokerError,
  Chain,
  type Delivery,
  type Place,
  type ReceiverOptions,
  type Results,
  type Room,
  type StreamingReceiver,
} from '@ackord/core/transport';
import Denque from 'denque';
import type { Client, ReceivedMessage } from './client.ts';
import type { Source } from './directory.ts';
import { toSeconds } from './layout.ts';
import { limits } from './limits.ts';
import { type Receipt, settle } from './settle.ts';
import { Tap } from './tap.ts';
import { decode } from './wire.ts';

/** The room that is left of one `flow`. */
interface Window {
  free: number;
}

interface Lease extends Receipt {
  /** When the broker takes the message back, by `performance.now()`. */
  ends: number;
  /** The window that it fills, from delivery until it is settled. */
  window: Window | undefined;
  place: Place<Lease> | undefined;
}

const SWEEP_INTERVAL = 1000;

/**
 * Merges the subscriptions of a queue. Nobody knows which of them will be busy, and a stream's limit is fixed when it
 * opens, so each may fill the whole room. What arrives beyond the room waits here, and is kept leased until its turn.
 */
export class PubsubReceiver implements StreamingReceiver<Receipt> {
  readonly #client: Client;
  readonly #sources: readonly Source[];
  readonly #keyAttribute: string;
  readonly #options: ReceiverOptions<Receipt>;
  readonly #lease: number;
  readonly #surplus = new Denque<Delivery<Lease>>();
  readonly #delivered = new Chain<Lease>();
  readonly #calls = new Set<Promise<Results>>();
  readonly #sweep = setInterval(() => this.#onSweep(), SWEEP_INTERVAL).unref();
  #window: Window = { free: 0 };
  #taps: Tap[] = [];
  #renewal: Promise<void> | undefined;
  #closing: Promise<void> | undefined;

  constructor(client: Client, sources: readonly Source[], keyAttribute: string, options: ReceiverOptions<Receipt>) {
    this.#client = client;
    this.#sources = sources;
    this.#keyAttribute = keyAttribute;
    this.#options = options;
    this.#lease = options.queue.lease;
  }

  async flow(room: Room): Promise<void> {
    await this.#stopStreams();
    if (this.#closing) return;
    if (room.count === 0) return this.#dryUp();
    this.#window = { free: room.count };
    this.#taps = this.#sources.map(
      (source) =>
        new Tap(this.#client, {
          subscription: source.subscription,
          room,
          leaseSeconds: toSeconds(this.#lease),
          clientId: randomUUID(),
          receive: (messages) => this.#receive(source, messages),
        }),
    );
    this.#deliver();
    await Promise.all(this.#taps.map((tap) => tap.open((error) => this.#fail(error))));
  }

  ack(receipts: readonly Receipt[]): Promise<Results> {
    return this.#end(receipts as Lease[], undefined);
  }

  async release(receipts: readonly Receipt[]): Promise<Results> {
    // A renewal that overtook the release would hide the message again.
    await this.#renewal;
    return this.#end(receipts as Lease[], 0);
  }

  async extend(receipts: readonly Receipt[], lease: number): Promise<Results> {
    const seconds = toSeconds(lease);
    const results = await settle(this.#client, receipts, seconds);
    const ends = performance.now() + seconds * 1000;
    (receipts as Lease[]).forEach((receipt, index) => {
      if (!results[index]) receipt.ends = ends;
      else if (results[index].kind === 'lease-lost') this.#free(receipt);
    });
    this.#deliver();
    return results;
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      clearInterval(this.#sweep);
      this.#window = { free: 0 };
      await Promise.all([this.#stopStreams(), ...this.#calls]);
      await this.#handBack([...this.#delivered]);
    })();
    return this.#closing;
  }

  #receive({ subscription, topic }: Source, messages: readonly ReceivedMessage[]): void {
    if (messages.length === 0) this.#options.contact();
    const ends = performance.now() + this.#lease;
    for (const message of messages) {
      const lease: Lease = { subscription, ackId: message.ackId as string, ends, window: undefined, place: undefined };
      this.#surplus.push(decode(message, lease, topic, this.#keyAttribute));
    }
    this.#deliver();
  }

  #deliver(): void {
    while (this.#window.free > 0 && !this.#surplus.isEmpty()) {
      const delivery = this.#surplus.shift() as Delivery<Lease>;
      this.#window.free--;
      delivery.receipt.window = this.#window;
      delivery.receipt.place = this.#delivered.add(delivery.receipt);
      this.#options.deliver(delivery);
    }
  }

  #free(lease: Lease): void {
    if (!lease.window) return;
    lease.window.free++;
    lease.window = undefined;
    this.#delivered.remove(lease.place);
  }

  async #end(leases: readonly Lease[], seconds: 0 | undefined): Promise<Results> {
    const call = settle(this.#client, leases, seconds);
    this.#calls.add(call);
    const results = await call;
    this.#calls.delete(call);
    leases.forEach((lease, index) => {
      if (results[index]?.kind !== 'transient') this.#free(lease);
    });
    // Core learns of the results first, so that it never counts more than the room.
    if (!this.#surplus.isEmpty()) setImmediate(() => this.#deliver());
    return results;
  }

  #onSweep(): void {
    const now = performance.now();
    // Core settles nothing whose lease it has given up, and the room must come back all the same.
    for (const lease of this.#delivered) if (lease.ends < now) this.#free(lease);
    this.#deliver();
    this.#renewal ??= this.#renewSurplus(now).finally(() => {
      this.#renewal = undefined;
    });
  }

  /** Core counts a whole lease from delivery, so what has waited here is given two. */
  async #renewSurplus(now: number): Promise<void> {
    const leases = this.#surplus.toArray().map(({ receipt }) => receipt);
    const due = leases.filter(({ ends }) => ends < now + this.#lease - SWEEP_INTERVAL);
    if (due.length === 0) return;
    const results = await this.extend(due, Math.min(2 * this.#lease, limits.lease?.max ?? this.#lease));
    const lost = results.find((error) => error?.kind === 'lease-lost');
    if (!lost) return;
    // Leaving a message out would let later ones of its key overtake it.
    if (this.#options.ordered) return this.#fail(lost);
    const gone = new Set(due.filter((_, index) => results[index]?.kind === 'lease-lost'));
    for (const delivery of this.#takeSurplus()) if (!gone.has(delivery.receipt)) this.#surplus.push(delivery);
  }

  #takeSurplus(): Delivery<Lease>[] {
    const surplus = this.#surplus.toArray();
    this.#surplus.clear();
    return surplus;
  }

  async #stopStreams(): Promise<void> {
    await Promise.all(this.#taps.map((tap) => tap.close()));
  }

  /** What was on its way still goes to core, if it fits: on a suspect queue, a release here would count as a crash. */
  async #dryUp(): Promise<void> {
    await Promise.all(this.#calls);
    this.#deliver();
    this.#window = { free: 0 };
    await this.#handBack([]);
  }

  /** Releases these and the surplus. If that fails, they come back when their leases end. */
  async #handBack(leases: readonly Lease[]): Promise<void> {
    await this.#renewal;
    await this.release([...leases, ...this.#takeSurplus().map(({ receipt }) => receipt)]);
  }

  #fail(error: BrokerError): void {
    this.#window = { free: 0 };
    if (!this.#closing) this.#options.fail(error);
  }
}
