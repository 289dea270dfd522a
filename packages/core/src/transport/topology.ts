import type { HeaderValue } from './envelope.ts';

/** `create` makes what is missing, `verify` checks that everything exists, and `none` trusts that it does. */
export type ProvisionMode = 'create' | 'verify' | 'none';

/** How a topic routes by key: by pattern, by equality, or (`fanout`, `headers`) not at all. */
export type TopicType = 'topic' | 'direct' | 'fanout' | 'headers';

/** A topic that an app uses. */
export interface TopicSpec {
  readonly name: string;
  /** Absent when the app does not say: an existing topic is taken as it is, and a new one is of type `topic`. */
  readonly type?: TopicType | undefined;
  readonly ordered: boolean;
}

/** Which of a topic's messages a queue gets: those that fit both `key` and `headers`. */
export interface Subscription {
  readonly topic: TopicSpec;
  /** Words split by dots, where `*` is one word and `#` any number; literal on a `direct` topic. Absent: every key. */
  readonly key?: string | undefined;
  /** Values compare with their types, and `null` tests presence. Names that start with `x-` count like any other. */
  readonly headers?: Readonly<Record<string, HeaderValue>> | undefined;
  /** Whether all of `headers` must fit, or any one. */
  readonly match: 'all' | 'any';
}

/** A queue that an app consumes, with all that hangs from it. Times are in milliseconds. */
export interface QueueSpec {
  readonly name: string;
  readonly ordered: boolean;
  readonly subscriptions: readonly Subscription[];
  /** The distinct intervals of the waits that must exist. */
  readonly waits: readonly number[];
  /** Further waits, made on first use by `prepareWait`. They are described, but neither created nor verified. */
  readonly rungs: readonly number[];
  /** A plain queue that takes the place of this queue's `dead` address, also as the target of the broker's backstop. */
  readonly deadLetterQueue?: string | undefined;
  /** Every plain queue that dead letters go to, `deadLetterQueue` included. They keep messages as long as they can. */
  readonly parkingQueues: readonly string[];
  readonly lease: number;
  /** The longest that one message may need to be held. */
  readonly hold: number;
  /** The consumer's block for this transport, as the user wrote it. The adapter validates it. */
  readonly options: unknown;
}

/** All that an app needs of its broker. */
export interface Topology {
  readonly topics: readonly TopicSpec[];
  readonly queues: readonly QueueSpec[];
  /** The topics in the app's `topics` option, which are the ones that it is taken to publish to. */
  readonly publishes: readonly string[];
  /** Queues that the app only sends to. */
  readonly targets: readonly string[];
}

/** One thing at the broker, as provisioning makes it. */
export interface Resource {
  /** The broker's word for it, such as `exchange` or `subscription`. */
  readonly type: string;
  /** The broker's name for it. */
  readonly name: string;
  readonly role: 'topic' | 'queue' | 'wait' | 'dead' | 'suspect' | 'routing';
  /** The logical queue that it serves. */
  readonly queue?: string | undefined;
  readonly settings: Readonly<Record<string, unknown>>;
  /** Where messages flow from here, by the names of other resources. */
  readonly flowsTo: readonly { readonly name: string; readonly label?: string | undefined }[];
}

/** A setting that can lose or loop messages, or that could not be checked. */
export interface Finding {
  /** `loss` is certain to lose messages, and stops an app from starting. */
  readonly severity: 'loss' | 'warning' | 'unverified';
  readonly queue: string;
  readonly problem: string;
  readonly fix: string;
}

/** A queue as it is at the broker. Absent means unknown, and `Infinity` no limit. Times are in milliseconds. */
export interface QueueFacts {
  /** The queue can only be consumed in order, whatever the consumer asked for. */
  readonly ordered?: boolean | undefined;
  readonly maxHold?: number | undefined;
  /** Set when retries go by `Receiver.reject`: the wait of the queue's own dead-letter loop. */
  readonly rejectDelay?: number | undefined;
  /** Whether a redelivery can be told from a first delivery. */
  readonly showsRedeliveries?: boolean | undefined;
  /** Deliveries after which the broker gives up on a message. */
  readonly deliveryLimit?: number | undefined;
  /** Whether a message that the broker gives up on reaches a queue. */
  readonly hasDeadLetterTarget?: boolean | undefined;
  /** How long the broker keeps a message that nobody acks. */
  readonly retention?: number | undefined;
  /** How long the queue itself lasts unused. */
  readonly expiresAfter?: number | undefined;
  /** What else the adapter found that is peculiar to its broker. */
  readonly findings?: readonly Finding[] | undefined;
}

/** How many messages a queue has, where. An absent count is one that the broker cannot tell. */
export interface Depths {
  readonly ready?: number | undefined;
  readonly inFlight?: number | undefined;
  /** One entry per wait; a single one without `delay` where the broker only knows the total. */
  readonly waiting?: readonly { readonly delay?: number | undefined; readonly count?: number | undefined }[];
  readonly suspect?: number | undefined;
  readonly dead?: number | undefined;
  /** The broker's counts are estimates. */
  readonly approximate?: boolean | undefined;
}
