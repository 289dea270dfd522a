import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { encodeBody, encodeHeaders } from './codec/encode.ts';
import { ConfigError } from './config-error.ts';
import { type Duration, duration } from './duration.ts';
import type { Destination } from './observer.ts';
import { parseOptions, text } from './parse-options.ts';
import { type HeaderValue, NO_HEADERS, type Outgoing } from './transport/envelope.ts';

/** Options of `send` and `publish`. One that the transport cannot honour rejects the call. */
export interface SendOptions {
  /** Becomes `message.id`. Default: a random UUID. */
  readonly id?: string | undefined;
  /** What subscriptions match, and `message.key`. */
  readonly key?: string | undefined;
  readonly headers?: Readonly<Record<string, HeaderValue | undefined>> | undefined;
  /** Messages that share it reach an ordered consumer in the order of their calls. */
  readonly orderingKey?: string | undefined;
  /** The broker drops a second message with this id for five minutes. */
  readonly deduplicationId?: string | undefined;
  /** Keeps the message from its consumer for this long. For `send` only. */
  readonly delay?: Duration | undefined;
  /** Default `application/json`, or none for bytes. With a type that is not JSON, a string goes as plain UTF-8. */
  readonly contentType?: string | undefined;
  /** Declares how the given bytes are compressed, such as `gzip`. */
  readonly contentEncoding?: string | undefined;
}

const schema = v.strictObject({
  id: v.optional(text),
  key: v.optional(v.string()),
  headers: v.optional(
    v.custom<object>((value) => Object.prototype.toString.call(value) === '[object Object]', 'must be a plain object'),
  ),
  orderingKey: v.optional(text),
  deduplicationId: v.optional(text),
  delay: v.optional(duration),
  contentType: v.optional(text),
  contentEncoding: v.optional(text),
});
type Checked = v.InferOutput<typeof schema>;
const NO_OPTIONS: Checked = {};

/** A user's message, checked as far as it can be without the transport. */
export interface Draft {
  readonly to: Destination;
  readonly message: Outgoing;
  readonly delay: number | undefined;
  /** The call, for error messages. */
  readonly where: string;
}

/** Encodes a message at the time of the call, so that the caller may go on to change it. Only bytes are not copied. */
export function draftOf(to: Destination, body: unknown, options: SendOptions | undefined): Draft {
  const where = `${to.kind === 'queue' ? 'send' : 'publish'}('${to.name}')`;
  if (typeof to.name !== 'string' || to.name === '')
    throw new ConfigError(`${where}: the name must be a string that is not empty`);
  const checked = options === undefined ? NO_OPTIONS : parseOptions(schema, options, where);
  if (checked.delay && to.kind === 'topic') {
    throw new ConfigError(`${where}: delay is not possible on a topic; send to a queue with it instead`);
  }
  if (checked.contentEncoding && !ArrayBuffer.isView(body)) {
    throw new ConfigError(`${where}: contentEncoding describes bytes; pass the encoded body as a Uint8Array`);
  }
  const encoded = encodeBody(body, checked.contentType, where);
  const message: Outgoing = {
    id: checked.id ?? randomUUID(),
    body: encoded.body,
    headers: checked.headers ? encodeHeaders(checked.headers, where) : NO_HEADERS,
    topic: to.kind === 'topic' ? to.name : undefined,
    key: checked.key,
    orderingKey: checked.orderingKey,
    deduplicationId: checked.deduplicationId,
    contentType: encoded.contentType,
    contentEncoding: checked.contentEncoding,
  };
  return { to, message, delay: checked.delay, where };
}
