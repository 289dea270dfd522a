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
  /** The broker would not tell, so asking again soon is of no use. */
  blind?: boolean;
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

  constructor(directory: Directory) {
    this.#directory = directory;
  }

  find(to: Address, isCopy: boolean): Promise<Destination> {
    const key = this.#directory.names.topic(to);
    const last = this.#looks.get(key);
    const trustedFor = isCopy && to.kind !== 'wait' && !last?.blind ? 0 : TRUSTED_FOR;
    if (last && (last.endedAt === undefined || performance.now() - last.endedAt < trustedFor)) return last.destination;

    const look: Look = { destination: this.#look(to, () => Object.assign(look, { blind: true })) };
    this.#looks.set(key, look);
    look.destination.then(
      ({ outcome }) => (outcome ? this.forget(to) : Object.assign(look, { endedAt: performance.now() })),
      () => this.forget(to),
    );
    return look.destination;
  }

  forget(to: Address): void {
    this.#looks.delete(this.#directory.names.topic(to));
  }

  async #look(to: Address, onBlind: () => void): Promise<Destination> {
    const { client, names } = this.#directory;
    const ifRefused = (error: unknown): 'unknown' => {
      unless(Code.PERMISSION_DENIED, Code.RESOURCE_EXHAUSTED)(error);
      onBlind();
      return 'unknown';
    };
    if (to.kind === 'topic') {
      const topic = names.topic(to);
      if (await client.hasSubscriptions(topic).catch(ifRefused)) return { topic };
      return { topic, outcome: new BrokerError('unrouted', `No subscription is attached to ${topic}.`) };
    }
    const { topic, subscription }: Store =
      to.kind === 'dead'
        ? await this.#directory.deadLetters(to.name)
        : { topic: names.topic(to), subscription: names.subscription(to) };
    const found = await client.findSubscription(subscription).catch(ifRefused);
    if (!found)
      throw new BrokerError(
        'not-found',
        `${subscription} does not exist, so nothing would keep a message for ${to.name}.`,
      );
    const error = found !== 'unknown' && disconnection(found, topic);
    if (error) throw error;
    return { topic };
  }
}
