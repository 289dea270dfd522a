import { createHash } from 'node:crypto';
import type { Envelope, Marks, Outgoing } from './transport/envelope.ts';

/** A faithful copy of a message under new marks. With none, it is bare. */
export function copyOf(original: Envelope, id: string | undefined, marks: Marks | undefined): Outgoing {
  const { body, headers, topic, key, orderingKey, contentType, contentEncoding, properties } = original;
  return {
    id,
    body,
    headers,
    marks,
    topic,
    key,
    orderingKey,
    contentType,
    contentEncoding,
    properties,
    copy: marks ? 'marked' : 'bare',
  };
}

/** Recognises a message when it comes again, even one that has no id. */
export function fingerprintOf({ id, orderingKey, body }: Envelope): string {
  return createHash('sha256')
    .update(JSON.stringify([id, orderingKey]))
    .update(body)
    .digest('hex')
    .slice(0, 32);
}
