import { fingerprintOf } from '../copy.ts';
import type { ErrorDetails } from '../error-details.ts';
import { type Cause, isSameQueue, readCause, readProgress } from '../marks.ts';
import type { DeadLetterReason } from '../retry/action.ts';
import { type Delivery, type Envelope, type Headers, NO_HEADERS } from '../transport/envelope.ts';
import type { Transport } from '../transport/transport.ts';

/** A message that could not be handled, as its producer sent it, and why it died. */
export interface DeadLetter {
  readonly id: string;
  /** The queue on which it failed. */
  readonly queue: string;
  readonly raw: Uint8Array;
  readonly headers: Headers;
  readonly properties: Headers;
  readonly contentType?: string | undefined;
  readonly contentEncoding?: string | undefined;
  readonly topic?: string | undefined;
  readonly key?: string | undefined;
  readonly orderingKey?: string | undefined;
  readonly reason: DeadLetterReason;
  readonly error: ErrorDetails;
  readonly attempts: number;
  /** Where the broker moved it: the broker's own time for the message, or else the time of listing. */
  readonly failedAt: Date;
}

export function deadLetterOf(message: Envelope, id: string, queue: string, attempts: number, cause: Cause): DeadLetter {
  const {
    body: raw,
    headers,
    properties = NO_HEADERS,
    contentType,
    contentEncoding,
    topic,
    key,
    orderingKey,
  } = message;
  return {
    id,
    queue,
    raw,
    headers,
    properties,
    contentType,
    contentEncoding,
    topic,
    key,
    orderingKey,
    attempts,
    ...cause,
  };
}

/** The message that a dead letter holds. */
export const envelopeOf = (letter: DeadLetter): Envelope => ({ ...letter, body: letter.raw });

/** Reads a message in a dead-letter queue. One that does not say where it failed is taken to be from `queue`. */
export function readDeadLetter(transport: Transport, delivery: Delivery, queue: string, now: number): DeadLetter {
  const { marks, movedByBroker, sentAt = now } = delivery;
  const movedFrom = movedByBroker?.queue;
  // Marks of an earlier queue say nothing about the one from which the broker moved it.
  const marksFit =
    movedFrom === undefined || (marks?.queue !== undefined && isSameQueue(transport, marks.queue, movedFrom));
  const origin = (marksFit ? marks?.queue : undefined) ?? movedFrom ?? queue;
  const message =
    movedByBroker?.cause ??
    'No cause came with it: the broker moved it, or it had no room for one. See the log of its consumer.';
  const own = marks?.queue === origin ? readCause(marks, new Date(sentAt)) : undefined;
  const cause = own ?? { reason: 'broker', error: { name: 'BrokerDeadLetter', message }, failedAt: new Date(sentAt) };
  // Without an id of its own, it still needs one that is the same in the next listing.
  return deadLetterOf(
    delivery,
    delivery.id || fingerprintOf(delivery),
    origin,
    readProgress(marks, origin, now).attempt ?? 1,
    cause,
  );
}
