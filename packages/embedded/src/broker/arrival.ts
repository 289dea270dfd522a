import { randomUUID } from 'node:crypto';
import { BrokerError, NO_HEADERS, parseOptions } from '@ackord/core/transport';
import { sizeOf, toContent } from '../store/contents.ts';
import type { Arrival } from './enqueue.ts';
import type { NewMessage } from './message.ts';
import * as schemas from './schemas.ts';

/** The largest message, body and all else together. */
const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;

/** Checks and encodes a message for an exchange, or for one `queue`, before any lock is taken. */
export function toArrival(given: NewMessage, exchange: string, queue?: string): Arrival {
  const checked = parseOptions(schemas.message, given, 'message');
  const { body, delay, deduplicationId } = checked;
  const message = Object.assign(checked, {
    id: checked.id ?? randomUUID(),
    body: typeof body === 'string' ? Buffer.from(body) : body,
    headers: checked.headers ?? NO_HEADERS,
    topic: checked.topic ?? (exchange || undefined),
    delay: undefined,
    deduplicationId: undefined,
    exchange,
    routingKey: queue ?? checked.key ?? '',
  });
  const content = toContent(message);
  if (sizeOf(content) > MAX_MESSAGE_BYTES) {
    const sizes = `${sizeOf(content)} bytes, and the embedded broker takes ${MAX_MESSAGE_BYTES}`;
    throw new BrokerError('too-large', `The message has ${sizes}`);
  }
  return { message, content, delay, deduplicationId };
}
