import { type Address, BrokerError } from '@ackord/core/transport';
import type { Directory, Store } from './directory.ts';
import { Code, unless } from './errors.ts';
import { disconnection } from './provision.ts';

/** A topic to publish to. */
export interface Destination {
  readonly topic: string;
  /** What to report for messages that the topic takes. */
  readonly outcome?: BrokerError | undefined;
}

interface Look {
  readonly destination: Promise<Destination>;
  /** Absent while the look is under way. */
  endedAt?: number;
}

/** Each look spends from the project's 6,000 administrative calls a minute. */
const TRUSTED_FOR = 30_000;

/**
 * A topic confirms messages whether or not a subscription keeps them, so this looks for the subscription first. A copy
 * is about to replace its original, and so gets a look of its own, except in a wait: its stream tells of a deletion.
 */
export class Destinations {
  readonly #directory: Directory;
  readonly #looks = new Map<string, Look>();
  /** The broker would not tell, so asking again soon is of no use. */
  readonly #unchecked = new WeakSet<Look>();

  constructor(directory: Directory) {
    this.#directory = directory;
  }

  find(to: Address, isCopy: boolean): Promise<Destination> {
    const own = this.#directory.names.topic(to);
    const last = this.#looks.get(own);
    if (last) {
      const trustedFor = isCopy && to.kind !== 'wait' && !this.#unchecked.has(last) ? 0 : TRUSTED_FOR;
      if (last.endedAt === undefined || performance.now() - last.endedAt < trustedFor) return last.destination;
    }
    const ifRefused = (error: unknown): Destination | Promise<Destination> => {
      unless(Code.PERMISSION_DENIED, Code.RESOURCE_EXHAUSTED)(error);
      // A guess at an adopted queue's dead-letter topic could be wrong, so that waits until the quota allows a look.
      if (!last && to.kind === 'dead') unless(Code.PERMISSION_DENIED)(error);
      this.#unchecked.add(look);
      return last?.destination ?? { topic: own };
    };
    const look: Look = { destination: this.#look(to).catch(ifRefused) };
    this.#looks.set(own, look);
    look.destination.then(
      ({ outcome }) => (outcome ? this.forget(to) : Object.assign(look, { endedAt: performance.now() })),
      () => this.forget(to),
    );
    return look.destination;
  }

  forget(to: Address): void {
    this.#looks.delete(this.#directory.names.topic(to));
  }

  async #look(to: Address): Promise<Destination> {
    const { client, names } = this.#directory;
    if (to.kind === 'topic') {
      const topic = names.topic(to);
      if (await client.hasSubscriptions(topic)) return { topic };
      return { topic, outcome: new BrokerError('unrouted', `No subscription is attached to ${topic}.`) };
    }
    const { topic, subscription, settings }: Store =
      to.kind === 'dead'
        ? await this.#directory.deadLetters(to.name)
        : { topic: names.topic(to), subscription: names.subscription(to) };
    const found = settings ?? (await client.findSubscription(subscription));
    if (!found)
      throw new BrokerError(
        'not-found',
        `${subscription} does not exist, so nothing would keep a message for ${to.name}.`,
      );
    const error = disconnection(found, topic);
    if (error) throw error;
    return { topic };
  }
}
