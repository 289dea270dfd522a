import {
  type Delivery,
  HEADER_PREFIX,
  type Headers,
  type HeaderValue,
  headersFromJson,
  headersToJson,
  NO_HEADERS,
  type Outgoing,
} from '@ackord/core/transport';
import type { ReceivedMessage } from './client.ts';
import { SERVICE } from './limits.ts';
import { DEFAULT_KEY_ATTRIBUTE } from './options.ts';

// These attributes are a stored format.
const FIELD_ATTRIBUTES = {
  key: DEFAULT_KEY_ATTRIBUTE,
  id: 'ackord-id',
  contentType: 'ackord-content-type',
  contentEncoding: 'ackord-content-encoding',
  topic: 'ackord-topic',
} as const;
const MARK = 'ackord-mark-';
const PROPERTY = 'ackord-property-';
/** Starts the attribute of a header that cannot be a plain one. Its value is JSON. */
export const JSON_HEADER = 'ackord-json-';
/** Pub/Sub refuses a message that has neither data nor attributes. */
const EMPTY = 'ackord-empty';

const RESERVED = /^(?:ackord-|[Gg][Oo][Oo][Gg]|CloudPubSubDeadLetterSource)/;
/** Trace context and schema names. They are headers like any other, but we may not publish under these names. */
const GOOGLE_CLIENT = 'googclient_';
const LONE_SURROGATE = /\p{Cs}/u;
const NO_BYTES = Buffer.alloc(0);

export type Attributes = Record<string, string>;

/** A message as it is published. */
export interface WireMessage {
  readonly data: Uint8Array;
  readonly attributes: Attributes;
  readonly orderingKey: string;
}

const toJson = (value: HeaderValue): string => JSON.stringify(headersToJson(value));

/** The attribute and the text that stand for a header. */
export function attributeFor(name: string, value: HeaderValue): [name: string, text: string] {
  // Many protobuf libraries drop an attribute that is named __proto__.
  const plain =
    typeof value === 'string' && name !== '__proto__' && !RESERVED.test(name) && !LONE_SURROGATE.test(value);
  return plain ? [name, value] : [JSON_HEADER + name, toJson(value)];
}

/** The bytes that a message takes in a request, or a few more. */
export function sizeOf({ data, attributes, orderingKey }: WireMessage): number {
  let size = data.length + Buffer.byteLength(orderingKey) + 13;
  for (const name in attributes) size += Buffer.byteLength(name) + Buffer.byteLength(attributes[name] as string) + 9;
  return size;
}

/** Why Pub/Sub would refuse a message's attributes, and with it the whole request. */
export function excessOf({ attributes }: WireMessage): string | undefined {
  const names = Object.keys(attributes);
  if (names.length > SERVICE.attributes) return `${names.length} attributes, where the limit is ${SERVICE.attributes}`;
  for (const name of names) {
    if (Buffer.byteLength(name) > SERVICE.attributeNameBytes) {
      return `an attribute name of more than ${SERVICE.attributeNameBytes} bytes, ${JSON.stringify(name)}`;
    }
    if (Buffer.byteLength(attributes[name] as string) > SERVICE.attributeValueBytes) {
      return `more than ${SERVICE.attributeValueBytes} bytes in attribute ${JSON.stringify(name)}`;
    }
  }
  return undefined;
}

/** Room in a request for the path of its topic. */
const REQUEST_OVERHEAD = 400;

export function encode(message: Outgoing, keyAttribute: string): WireMessage {
  const { body, headers, marks, properties, key } = message;
  const attributes: Attributes = {};
  const wire = { data: body, attributes, orderingKey: message.orderingKey ?? '' };
  for (const header of Object.keys(headers)) {
    const value = headers[header] as HeaderValue;
    const displaced = header === keyAttribute && key !== undefined && value !== key;
    const [name, text] = displaced ? [JSON_HEADER + header, toJson(value)] : attributeFor(header, value);
    attributes[name] = text;
  }
  const keyIsHeader = key !== undefined && attributes[keyAttribute] === key;
  const add = (name: string, text: string | undefined): void => {
    if (text === undefined) return;
    attributes[name] = text;
    if (message.copy === 'bare' && (excessOf(wire) || sizeOf(wire) > SERVICE.requestBytes - REQUEST_OVERHEAD)) {
      delete attributes[name];
    }
  };
  if (!keyIsHeader) {
    add(FIELD_ATTRIBUTES.key, key);
    add(keyAttribute, key);
  }
  add(FIELD_ATTRIBUTES.id, message.id);
  add(FIELD_ATTRIBUTES.contentType, message.contentType);
  add(FIELD_ATTRIBUTES.contentEncoding, message.contentEncoding);
  add(FIELD_ATTRIBUTES.topic, message.topic);
  for (const name in marks) add(MARK + name, marks[name]);
  for (const name in properties) add(PROPERTY + name, toJson(properties[name] as HeaderValue));
  if (body.length === 0 && Object.keys(attributes).length === 0) attributes[EMPTY] = 'true';
  return wire;
}

// Anyone can write our attributes, so text that is not JSON stands for itself.
function fromJson(text: string): HeaderValue {
  try {
    return headersFromJson(JSON.parse(text));
  } catch {
    return text;
  }
}

function put<Value>(table: Record<string, Value> | undefined, name: string, value: Value): Record<string, Value> {
  if (name === '__proto__') return { ...table, [name]: value };
  const target = table ?? {};
  target[name] = value;
  return target;
}

/** `topic` is the shared topic of the subscription, if it has one. */
export function decode<Receipt>(
  received: ReceivedMessage,
  receipt: Receipt,
  topic: string | undefined,
  keyAttribute: string,
): Delivery<Receipt> {
  const { data, messageId, orderingKey, publishTime } = received.message ?? {};
  const attributes = received.message?.attributes ?? (NO_HEADERS as Attributes);
  const ownKey = attributes[FIELD_ATTRIBUTES.key];
  let headers: Headers | undefined;
  let properties: Headers | undefined;
  let marks: Attributes | undefined;
  for (const name in attributes) {
    const text = attributes[name] as string;
    if (!RESERVED.test(name) || name.startsWith(GOOGLE_CLIENT)) {
      if (name !== keyAttribute || text !== ownKey) headers = put<HeaderValue>(headers, name, text);
    } else if (!name.startsWith(HEADER_PREFIX)) continue;
    else if (name.startsWith(MARK)) marks = put(marks, name.slice(MARK.length), text);
    else if (name.startsWith(JSON_HEADER))
      headers = put<HeaderValue>(headers, name.slice(JSON_HEADER.length), fromJson(text));
    else if (name.startsWith(PROPERTY)) properties = put(properties, name.slice(PROPERTY.length), fromJson(text));
  }
  return {
    receipt,
    id: attributes[FIELD_ATTRIBUTES.id] ?? messageId ?? undefined,
    body: data?.length ? (data as Uint8Array) : NO_BYTES,
    headers: headers ?? NO_HEADERS,
    marks,
    properties,
    topic: topic ?? attributes[FIELD_ATTRIBUTES.topic],
    key: Object.hasOwn(attributes, keyAttribute) ? attributes[keyAttribute] : ownKey,
    orderingKey: orderingKey || undefined,
    contentType: attributes[FIELD_ATTRIBUTES.contentType],
    contentEncoding: attributes[FIELD_ATTRIBUTES.contentEncoding],
    // Without a dead-letter policy the count is always 0.
    redeliveries: Math.max((received.deliveryAttempt ?? 0) - 1, 0),
    sentAt: publishTime ? toMilliseconds(publishTime) : undefined,
  };
}

/** A protobuf Timestamp or Duration. Its seconds are text, a number or a Long, depending on who decoded it. */
export function toMilliseconds({ seconds, nanos }: { seconds?: unknown; nanos?: number | null }): number {
  const whole = (seconds as { toNumber?(): number } | undefined)?.toNumber?.() ?? Number(seconds ?? 0);
  return whole * 1000 + Math.floor((nanos ?? 0) / 1e6);
}
