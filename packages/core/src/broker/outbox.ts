import Denque from 'denque';
import { ConfigError } from '../config-error.ts';
import { type Observer, observed } from '../observer.ts';
import { BrokerError } from '../transport/broker-error.ts';
import type { Address, Outgoing } from '../transport/envelope.ts';
import type { Results } from '../transport/receiver.ts';
import { Batcher } from './batcher.ts';
import { addressKey, type Link } from './link.ts';

// A program may send to any number of queues, and mostly sends to a few.
const MOST_IDLE_BATCHERS = 100;

/** How calls keep the order of keys: not at all, by going one at a time, or by having one key each. */
type Lane = 'unordered' | 'serial' | 'keyed';

/** A message on its way out, and how long its sender insists. */
export interface Parcel {
  readonly message: Outgoing;
  repeats(error: BrokerError): boolean;
  expired(): boolean;
  done(error: BrokerError | undefined): void;
}

/** Everything that an app publishes, users' messages and copies alike: batched per address, and in order per key. */
export class Outbox {
  readonly #link: Link;
  readonly #observers: readonly Observer[];
  readonly #batchers = new Map<string, Batcher<Parcel>>();
  /** Parcels behind an earlier one of their ordering key. */
  readonly #followers = new Map<string, Denque<Parcel>>();
  readonly #calls = { keyed: 0, other: 0 };
  #closedBy: BrokerError | undefined;

  constructor(link: Link, observers: readonly Observer[] = []) {
    this.#observers = observers;
    this.#link = link;
  }

  put(to: Address, parcel: Parcel): void {
    const { orderingKey } = parcel.message;
    const { inOrder, maxKeys } = this.#link.transport.limits.publish;
    if (orderingKey === undefined) this.#add(to, parcel, 'unordered');
    else if (maxKeys) this.#add(to, parcel, 'keyed');
    // Only what a consumer will read needs its order kept, and a dead letter's is the order of a later redrive.
    else if (to.kind === 'wait' || to.kind === 'suspect') this.#add(to, parcel, 'unordered');
    else if (inOrder) this.#add(to, parcel, 'serial');
    else this.#addBehindKey(to, parcel, JSON.stringify([addressKey(to), orderingKey]));
  }

  /** Publishes through passing failures until `deadline`. Resolves with the error, if it stays one. */
  deliver(to: Address, message: Outgoing, deadline: number): Promise<BrokerError | undefined> {
    return new Promise((done) => {
      let repaired = false;
      const expired = (): boolean => this.#link.context.clock.now() >= deadline;
      const repeats = ({ kind }: BrokerError): boolean => {
        if (kind !== 'not-found') return kind === 'transient' && !expired();
        // The next call makes the address again, where that is this app's to do.
        repaired = !repaired;
        return repaired;
      };
      this.put(to, { message, repeats, expired, done });
    });
  }

  close(): void {
    this.#closedBy = new BrokerError('fatal', 'The app stopped before the broker confirmed the message');
    for (const batcher of this.#batchers.values()) batcher.close(this.#closedBy);
  }

  #addBehindKey(to: Address, parcel: Parcel, key: string): void {
    const waiting = this.#followers.get(key);
    if (waiting) {
      waiting.push(parcel);
      return;
    }
    const followers = new Denque<Parcel>();
    this.#followers.set(key, followers);
    const send = (first: Parcel): void => {
      const done = (error: BrokerError | undefined): void => {
        first.done(error);
        while (error && !followers.isEmpty() && (this.#closedBy || followers.peekFront()?.expired()))
          followers.shift()?.done(error);
        const next = followers.shift();
        if (next) send(next);
        else this.#followers.delete(key);
      };
      this.#add(to, { ...first, done }, 'unordered');
    };
    send(parcel);
  }

  #add(to: Address, parcel: Parcel, lane: Lane): void {
    if (this.#closedBy) {
      parcel.done(this.#closedBy);
      return;
    }
    const key = lane === 'unordered' ? addressKey(to) : `${lane} ${addressKey(to)}`;
    (this.#batchers.get(key) ?? this.#open(key, to, lane)).add(parcel);
  }

  #open(key: string, to: Address, lane: Lane): Batcher<Parcel> {
    const { transport, context } = this.#link;
    const { publish } = transport.limits;
    const pool = lane === 'keyed' ? 'keyed' : 'other';
    const maxParallel = (pool === 'keyed' && publish.maxKeys) || publish.maxParallel;
    const batcher: Batcher<Parcel> = new Batcher({
      limits: { ...publish, linger: 0, maxParallel: lane === 'serial' ? 1 : maxParallel },
      clock: context.clock,
      call: async (parcels) => {
        this.#calls[pool]++;
        try {
          return await this.#publish(to, parcels);
        } finally {
          this.#calls[pool]--;
        }
      },
      // Thousands of small calls at once would miss their deadlines, and repeating them makes duplicates. There is room
      // for two addresses at full speed, so that one that stalls slows no other.
      mayOverlap: () => this.#calls[pool] < 2 * maxParallel,
      keyOf: lane === 'keyed' ? (parcel) => parcel.message.orderingKey as string : undefined,
      sizeOf: (parcel) => transport.sizeOf?.(to, parcel.message) ?? parcel.message.body.length,
      repeats: (parcel, error) => parcel.repeats(error),
      expired: (parcel) => parcel.expired(),
      done: (parcel, error) => parcel.done(error),
      idle: () => {
        if (this.#batchers.size > MOST_IDLE_BATCHERS && this.#batchers.get(key) === batcher) this.#batchers.delete(key);
      },
    });
    this.#batchers.set(key, batcher);
    return batcher;
  }

  async #publish(to: Address, parcels: Parcel[]): Promise<Results> {
    let results: Results;
    try {
      await this.#link.prepare(to);
      const publish = (): Promise<Results> =>
        this.#link.transport.publish(
          to,
          parcels.map((parcel) => parcel.message),
        );
      results = await observed(this.#observers, (observer, next) => observer.publishing?.(next), publish);
    } catch (error) {
      if (error instanceof ConfigError) throw new BrokerError('fatal', error.message, { cause: error });
      if (!(error instanceof BrokerError)) throw error;
      results = parcels.map(() => error);
    }
    if (results.some((error) => error?.kind === 'not-found')) this.#link.foundMissing(to);
    return results;
  }
}
