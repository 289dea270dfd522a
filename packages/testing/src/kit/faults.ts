import type { Destination } from '@ackord/core';
import {
  type Address,
  BrokerError,
  type Delivery,
  type Outgoing,
  type PollingReceiver,
  type Results,
  type Transport,
} from '@ackord/core/transport';
import { tapReceivers } from '../intercept.ts';
import { seededRandom } from '../random.ts';

/** Things that real brokers do now and then, each as the chance from 0 to 1 that it befalls a message. */
export interface FaultOptions {
  /** The same seed and the same test give the same faults. Default 1. */
  readonly seed?: number | undefined;
  /** The queue gets the message twice under one id, at once or up to a second apart. */
  readonly duplicates?: number | undefined;
  /** The message comes up to a second late, behind later ones. Never on an ordered consumer. */
  readonly reordering?: number | undefined;
  /** The first heartbeat or ack finds the lease gone, so the message comes again although its handler ran. */
  readonly lostLeases?: number | undefined;
  /** An app's `send` or `publish` rejects. Half of these reached the broker, and only the confirm was lost. */
  readonly failedPublishes?: number | undefined;
}

/** A fault that befell a message. */
export interface InjectedFault {
  readonly fault: Exclude<keyof FaultOptions, 'seed'>;
  readonly id: string | undefined;
  /** The queue, or for a failed `publish` the topic. */
  readonly name: string;
}

const LONGEST_LAG = 1000;

/** Injects faults. Those of delivery befall a message once per queue at most, so that every test can come to an end. */
export class Faults {
  readonly injected: InjectedFault[] = [];
  readonly #options: FaultOptions;
  readonly #random: () => number;
  /** For each message on each queue, whether its lease is still to be lost. */
  readonly #seen = new Map<string, boolean>();

  constructor(options: FaultOptions) {
    this.#options = options;
    this.#random = seededRandom(options.seed ?? 1);
  }

  /** Makes a user's send, or fails it. */
  async send(to: Destination, message: Outgoing, next: () => Promise<void>): Promise<void> {
    if (!this.#befalls('failedPublishes', message.id, to.name)) return next();
    if (this.#random() < 0.5) await next();
    throw new BrokerError('transient', `The broker did not confirm the message for ${to.name} (an injected fault)`);
  }

  /** `transport`, whose receivers must poll, with faults in what it delivers. */
  disturb(transport: Transport): Transport {
    return tapReceivers(transport, (from, ordered) => ({
      replace: (receiver) =>
        from.kind === 'queue' ? this.#tap(transport, from, ordered, receiver as PollingReceiver) : {},
    }));
  }

  #tap(transport: Transport, from: Address, ordered: boolean, receiver: PollingReceiver): Partial<PollingReceiver> {
    const doomed = new Set<unknown>();
    const copy = (delivery: Delivery, delay: number): Promise<Results> =>
      transport.publish({ kind: 'wait', name: from.name, delay }, [{ ...delivery, copy: 'marked' }]);
    const lag = (): number => 1 + Math.floor(this.#random() * LONGEST_LAG);

    const lets = async (delivery: Delivery): Promise<boolean> => {
      const key = JSON.stringify([from.name, delivery.id]);
      const isNew = !this.#seen.has(key);
      const befalls = (fault: InjectedFault['fault']): boolean => isNew && this.#befalls(fault, delivery.id, from.name);
      const loses = befalls('lostLeases') || this.#seen.get(key) === true;
      const late = !ordered && befalls('reordering');
      this.#seen.set(key, loses && late);
      if (loses && !late) doomed.add(delivery.receipt);
      const calls = late ? [copy(delivery, lag()), receiver.ack([delivery.receipt])] : [];
      if (befalls('duplicates')) calls.push(copy(delivery, ordered || this.#random() < 0.5 ? 0 : lag()));
      await Promise.all(calls);
      return !late;
    };

    const unlessLost = async (
      receipts: readonly unknown[],
      call: (kept: unknown[]) => Promise<Results> | undefined,
    ) => {
      const lost = new Set(receipts.filter((receipt) => doomed.delete(receipt)));
      const [results = []] = await Promise.all([
        call(receipts.filter((each) => !lost.has(each))),
        receiver.release([...lost]),
      ]);
      const rest = [...results];
      const error = new BrokerError('lease-lost', 'The lease had ended (an injected fault)');
      return receipts.map((receipt) => (lost.has(receipt) ? error : rest.shift()));
    };

    return {
      async receive(room, signal) {
        const deliveries = await receiver.receive(room, signal);
        const passed = await Promise.all(deliveries.map(lets));
        return deliveries.filter((_, index) => passed[index]);
      },
      ack: (receipts) => unlessLost(receipts, (kept) => receiver.ack(kept)),
      extend: (receipts, lease) => unlessLost(receipts, (kept) => receiver.extend?.(kept, lease)),
    };
  }

  #befalls(fault: InjectedFault['fault'], id: string | undefined, name: string): boolean {
    const chance = this.#options[fault];
    if (!chance || this.#random() >= chance) return false;
    this.injected.push({ fault, id, name });
    return true;
  }
}
