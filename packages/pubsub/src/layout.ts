import type { Address, QueueSpec, Resource, Subscription } from '@ackord/core/transport';
import { filterFor } from './filter.ts';
import type { Names, PrivateAddress } from './names.ts';
import { readBlock, type Settings } from './options.ts';
import { type Entry, entriesFor } from './records.ts';

/** The most that Pub/Sub allows. Restarts and releases count as well as crashes. */
const BACKSTOP_ATTEMPTS = 100;

/** A subscription's settings as they are sent to Pub/Sub. */
export type NewSubscription = {
  readonly name: string;
  readonly topic: string;
  readonly ackDeadlineSeconds: number;
  readonly messageRetentionDuration: { readonly seconds: number };
  /** Present and empty, which means that it never expires. */
  readonly expirationPolicy: Record<string, never>;
  readonly filter?: string | undefined;
  readonly enableMessageOrdering?: boolean | undefined;
  readonly enableExactlyOnceDelivery?: boolean | undefined;
  readonly deadLetterPolicy?: { readonly deadLetterTopic: string; readonly maxDeliveryAttempts: number } | undefined;
};

/** A subscription that a queue needs. */
export interface Part {
  readonly role: Resource['role'];
  readonly queue: string;
  readonly settings: NewSubscription;
}

/** A queue's subscription to a shared topic. */
export interface Feed extends Part {
  readonly topic: string;
  readonly subscriptions: readonly Subscription[];
}

/** What a queue is made of. Provisioning, `describe` and Terraform all go by this. */
export interface Layout {
  /** Where dead letters go. They come first, since a dead-letter policy needs its topic. */
  readonly parking: Part[];
  /** The queue's own subscription, its suspect queue and its waits. Each has a private topic. */
  readonly work: Part[];
  readonly rungs: Part[];
  readonly feeds: Feed[];
  readonly entries: Entry[];
  /** The path of the subscription that the consumer's block names. */
  readonly adopted: string | undefined;
}

export const toSeconds = (milliseconds: number): number => Math.ceil(milliseconds / 1000);

/** The subscription of a private topic, with no dead-letter policy, so that browsing it moves nothing on. */
export function partFor(
  names: Names,
  { retention }: Settings,
  address: PrivateAddress,
  more?: Partial<NewSubscription>,
): Part {
  // The time in a wait must not use up the retention.
  const kept = address.kind === 'wait' ? Math.max(retention, 2 * address.delay) : retention;
  return {
    role: address.kind,
    queue: address.name,
    settings: {
      name: names.subscription(address),
      topic: names.topic(address),
      // Streams and passes set their own. This is how long a pull that was cut off hides its messages.
      ackDeadlineSeconds: 10,
      messageRetentionDuration: { seconds: toSeconds(kept) },
      expirationPolicy: {},
      ...more,
    },
  };
}

/** `ownTarget` is the dead-letter topic of an adopted subscription. */
export function layoutOf(names: Names, settings: Settings, queue: QueueSpec, ownTarget?: string): Layout {
  const { name, ordered, deadLetterQueue } = queue;
  const block = readBlock(queue);
  const part = (address: PrivateAddress, more?: Partial<NewSubscription>): Part =>
    partFor(names, settings, address, more);
  const dead: Address =
    deadLetterQueue === undefined ? { kind: 'dead', name } : { kind: 'queue', name: deadLetterQueue };
  const deadLetterTopic = (deadLetterQueue === undefined && ownTarget) || names.topic(dead);
  const consumed = {
    ackDeadlineSeconds: toSeconds(queue.lease),
    enableExactlyOnceDelivery: block.exactlyOnce,
    deadLetterPolicy: { deadLetterTopic, maxDeliveryAttempts: BACKSTOP_ATTEMPTS },
  };
  const wait = (delay: number): Part => part({ kind: 'wait', name, delay }, consumed);
  const inbox = part({ kind: 'queue', name }, { ...consumed, enableMessageOrdering: ordered });

  const feed = (topic: string): Feed => {
    const subscriptions = queue.subscriptions.filter((each) => each.topic.name === topic);
    // A filter cannot be widened later but by a second subscription, and there is no order between two.
    const filter = settings.filters && !ordered ? filterFor(subscriptions, settings.keyAttribute) : '';
    const paths = { name: names.feed(name, 'from', topic), topic: names.topic({ kind: 'topic', name: topic }) };
    return { role: 'queue', queue: name, topic, subscriptions, settings: { ...inbox.settings, ...paths, filter } };
  };

  const adopted = block.subscription && names.existing(block.subscription);
  return {
    parking: [
      ...(dead.kind === 'dead' ? [part(dead, { topic: deadLetterTopic })] : []),
      ...queue.parkingQueues.map(
        (parking): Part => ({ ...part({ kind: 'queue', name: parking }), role: 'dead', queue: name }),
      ),
    ],
    work: [inbox, part({ kind: 'suspect', name }, consumed), ...queue.waits.map(wait)],
    rungs: queue.rungs.map(wait),
    feeds: [...new Set(queue.subscriptions.map(({ topic }) => topic.name))].map(feed),
    entries: entriesFor(queue.subscriptions, adopted),
    adopted,
  };
}
