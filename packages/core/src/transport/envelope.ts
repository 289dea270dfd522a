/** A header value. Every transport returns these with their types intact. */
export type HeaderValue =
  string | number | boolean | null | Uint8Array | readonly HeaderValue[] | { readonly [name: string]: HeaderValue };

/** A producer's headers, without Ackord's or the broker's bookkeeping. */
export type Headers = Readonly<Record<string, HeaderValue>>;

/** Core's bookkeeping on a message: short names and text values, opaque to an adapter. */
export type Marks = Readonly<Record<string, string>>;

/** A message as it crosses the seam. Whatever is published must be delivered with each of these fields unchanged. */
export interface Envelope {
  /** The producer's id, else the broker's. Absent when there is neither. */
  readonly id?: string | undefined;
  readonly body: Uint8Array;
  readonly headers: Headers;
  readonly marks?: Marks | undefined;
  /** The topic to which the message was first published. */
  readonly topic?: string | undefined;
  readonly key?: string | undefined;
  readonly orderingKey?: string | undefined;
  readonly contentType?: string | undefined;
  readonly contentEncoding?: string | undefined;
  /**
   * Whatever else the adapter needs to make a faithful copy, such as an AMQP correlation id. Core passes it from a
   * delivery to its copies, and through exports, so an adapter ignores names that it does not know.
   */
  readonly properties?: Headers | undefined;
}

/** A message on its way to the broker. A repeated call passes the same object. */
export interface Outgoing extends Envelope {
  readonly deduplicationId?: string | undefined;
  /**
   * Set on a retry, dead letter or redrive, which the broker's deduplication must never swallow. A `bare` copy had no
   * room for bookkeeping: write the body, headers and properties as they came, and add nothing that could not fit.
   */
  readonly copy?: 'marked' | 'bare' | undefined;
}

/** A message held from the broker. */
export interface Delivery<Receipt = unknown> extends Envelope {
  /** Names this delivery to its receiver. It must not keep the body alive: browsing holds many thousands. */
  readonly receipt: Receipt;
  /** Earlier deliveries of this copy, without `rejections`. `uncounted` means at least one. */
  readonly redeliveries: number | 'uncounted';
  /** How often consumers of this queue rejected the message into the broker's own dead-letter loop. */
  readonly rejections?: number | undefined;
  /** When the broker took this copy, in epoch milliseconds. */
  readonly sentAt?: number | undefined;
  /** Set when the broker's own policy moved the message here. `queue` is a logical name. */
  readonly movedByBroker?: { readonly queue?: string | undefined; readonly cause: string } | undefined;
}

/** Where a message can be put or read. Names are logical: the adapter maps them to the broker's. */
export type Address =
  | { readonly kind: 'topic'; readonly name: string }
  | { readonly kind: 'queue'; readonly name: string }
  /** Holds a message for `delay` milliseconds, after which only the consumers of queue `name` get it. */
  | { readonly kind: 'wait'; readonly name: string; readonly delay: number }
  /** The dead letters of queue `name`: an adopted queue's own target where that can be discovered, else ours. */
  | { readonly kind: 'dead'; readonly name: string }
  /** Where messages of queue `name` are tried when they may be killing the process. Never ordered. */
  | { readonly kind: 'suspect'; readonly name: string };

/** Starts the name of every header that Ackord writes for itself. */
export const HEADER_PREFIX = 'ackord-';

/** The headers of a message that has none. */
export const NO_HEADERS: Headers = Object.freeze({});
