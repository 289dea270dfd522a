import { HEADER_PREFIX } from '@ackord/core/transport';

// These names are a stored format: waiting and dead messages carry them.

/** Holds the exchange to which a copy's original was published. */
export const TOPIC_HEADER: string = `${HEADER_PREFIX}original-topic`;
/** Holds the key of a message whose routing key is taken by the name of a queue. */
export const KEY_HEADER: string = `${HEADER_PREFIX}original-key`;
/** Holds the ordering key, for which AMQP has no property. */
export const ORDERING_KEY_HEADER: string = `${HEADER_PREFIX}ordering-key`;

/** The broker routes by `CC` and `BCC`, so a producer's headers of those names are written under others. */
export const ESCAPED: ReadonlyMap<string, string> = new Map([
  ['CC', `${HEADER_PREFIX}original-cc`],
  ['BCC', `${HEADER_PREFIX}original-bcc`],
]);

/** What the broker writes on a message. On a copy, it would be miscounted or make the broker drop the copy. */
export const BROKER_HEADERS: ReadonlySet<string> = new Set([
  'x-death',
  'x-delivery-count',
  'x-acquired-count',
  ...['first', 'last'].flatMap((which) => ['queue', 'reason', 'exchange'].map((what) => `x-${which}-death-${what}`)),
]);

/**
 * The AMQP properties that a copy keeps, with their types. `expiration` would cut a wait short or delete a dead
 * letter, and the broker refuses a `userId` that is not the publisher's own.
 */
export const PROPERTIES: readonly (readonly [name: string, type: 'string' | 'number'])[] = [
  ['correlationId', 'string'],
  ['replyTo', 'string'],
  ['type', 'string'],
  ['appId', 'string'],
  ['priority', 'number'],
  ['timestamp', 'number'],
];
