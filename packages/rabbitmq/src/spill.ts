import {
  type Envelope,
  type Headers,
  headersFromJson,
  headersToJson,
  NO_HEADERS,
  type Outgoing,
} from '@ackord/core/transport';
import { AMQPLIB_TABLE_BYTES, fieldBytes } from './field-table.ts';

// RabbitMQ takes twice the headers that amqplib can write, so another producer's message may have more than fit on its
// copy. They then travel as JSON in front of the body. This is a stored format.

/** The mark that holds the length of that JSON in bytes. */
const SPILLED = 'spilled-headers';

/** The message in a form that amqplib can write. */
export function spill<Message extends Envelope>(message: Message): Message & Pick<Outgoing, 'copy'> {
  if (fieldBytes(message.headers) <= AMQPLIB_TABLE_BYTES) return message;
  const json = Buffer.from(JSON.stringify(headersToJson(message.headers)));
  const marks = { ...message.marks, [SPILLED]: String(json.length) };
  return { ...message, body: Buffer.concat([json, message.body]), headers: NO_HEADERS, marks, copy: 'marked' };
}

/** The reverse of `spill`. Anyone can write the mark, so nonsense leaves the message as it is. */
export function unspill<Message extends Envelope & { body: Buffer }>(message: Message): Message {
  if (message.marks?.[SPILLED] === undefined) return message;
  const { [SPILLED]: length, ...marks } = message.marks;
  try {
    const headers = headersFromJson(JSON.parse(message.body.toString('utf8', 0, Number(length)))) as Headers;
    if (Object.getPrototypeOf(headers) !== Object.prototype || fieldBytes(headers) <= AMQPLIB_TABLE_BYTES)
      return message;
    return { ...message, body: message.body.subarray(Number(length)), headers, marks };
  } catch {
    return message;
  }
}
