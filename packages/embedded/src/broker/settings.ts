import type { Duration, Headers, TopicType } from '@ackord/core/transport';
import type { FilterPolicy } from './filter-policy.ts';

/** How an exchange reads a binding's key: as a pattern, as it is, or (`fanout`, `headers`) not at all. */
export type ExchangeType = TopicType;

/** Which messages of an exchange a queue gets: those that fit every part that is given. */
export interface Binding {
  /** On a `topic` exchange `*` is one word and `#` any number. Absent: every key. */
  readonly key?: string | undefined;
  /** Values compare with their types, and `null` tests presence. */
  readonly headers?: Headers | undefined;
  /** `all` by default. Names that start with `x-` count only in the `-with-x` modes. */
  readonly match?: 'all' | 'any' | 'all-with-x' | 'any-with-x' | undefined;
  /** An SNS filter policy. */
  readonly filter?: FilterPolicy | undefined;
  /** What `filter` reads: the headers, by default, or the body as JSON. */
  readonly filterScope?: 'attributes' | 'body' | undefined;
}

/** How a queue behaves. Read back from the broker, times are in milliseconds. */
export interface QueueSettings<Time = number> {
  /** How long a received message stays hidden, unless the receive says otherwise. 30 seconds by default. */
  readonly lease?: Time | undefined;
  /** How far from its receive a lease can be extended in all. SQS has 12 hours. */
  readonly maxLease?: Time | undefined;
  /** With this many messages leased, receives get nothing. */
  readonly maxInFlight?: number | undefined;
  /** How long a new message waits before it is ready. */
  readonly delay?: Time | undefined;
  /** How long a message may be ready. It is dead-lettered once it is expired and at the head of the queue. */
  readonly messageTtl?: Time | undefined;
  /** The most ready messages. */
  readonly maxLength?: number | undefined;
  /** Past `maxLength`, dead-letter the oldest message (the default) or refuse the new one. */
  readonly overflow?: 'drop-head' | 'reject-publish' | undefined;
  /** How often a message may come back. It is dead-lettered when it comes back once more. */
  readonly deliveryLimit?: number | undefined;
  /** Where dead-lettered messages are published, and with which key instead of their own. Without it they are dropped. */
  readonly deadLetter?: { readonly exchange: string; readonly key?: string | undefined } | undefined;
  /** Moves a message, unchanged, when it comes back from its last receive. It stays while that queue is missing. */
  readonly redrive?: { readonly queue: string; readonly maxReceiveCount: number } | undefined;
  /** Delivers each `orderingKey` in order, and to one holder at a time. */
  readonly ordered?: boolean | undefined;
  /** `ordered`, with the rules of SQS: no delay per message, and no ack after the lease has ended. */
  readonly fifo?: boolean | undefined;
  /** Takes the SHA-256 of the body for a missing `deduplicationId`. */
  readonly contentDeduplication?: boolean | undefined;
  /** Free notes. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
}

/** `QueueSettings` as they are given, with durations such as `'90s'`. */
export type QueueOptions = QueueSettings<Duration>;

/** How to receive. */
export interface ReceiveOptions {
  /** The most messages; 1 by default. One receive gives at most 1,000, and 16 MiB. */
  readonly count?: number | undefined;
  /** The most bytes. The first message always fits. */
  readonly bytes?: number | undefined;
  /** Takes the place of the queue's `lease`. */
  readonly lease?: Duration | undefined;
  /** `auto` removes the messages as they are delivered. `manual` is the default. */
  readonly ack?: 'auto' | 'manual' | undefined;
  /** How long to wait for a message: not at all by default, and `Infinity` for as long as it takes. */
  readonly wait?: Duration | undefined;
  /** Ends the wait, with no messages. */
  readonly signal?: AbortSignal | undefined;
  /** From `newHolder`. Receives with one holder may take more of a key that it holds. By default each is its own. */
  readonly holder?: number | undefined;
  /** `false` ignores the keys of an `ordered` queue. */
  readonly ordered?: boolean | undefined;
}

/** The "modified" outcome of AMQP 1.0. */
export interface Modification {
  /** Added to the message's `annotations`. */
  readonly annotations?: Headers | undefined;
  /** `false` dead-letters the message. By default it is requeued. */
  readonly requeue?: boolean | undefined;
}

/** How many messages a queue has. */
export interface QueueCounts {
  readonly ready: number;
  readonly inFlight: number;
  /** Delayed messages, by the length of their delay in milliseconds. */
  readonly waiting: readonly { readonly delay: number; readonly count: number }[];
}

/** Whether a queue keeps track of ordering keys. */
export const isOrdered = (queue: QueueSettings): boolean => Boolean(queue.ordered || queue.fifo);
