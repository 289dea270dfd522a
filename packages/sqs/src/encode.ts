import { isUtf8 } from 'node:buffer';
import { type HeaderValue, headersToJson, type Json, type Outgoing } from '@ackord/core/transport';
import {
  type Attributes,
  FORBIDDEN,
  isAttributeName,
  MAX_ATTRIBUTES,
  sizeOfAttributes,
  toAttribute,
} from './attributes.ts';
import { PACK, PACK_WITH_HEADERS, type Pack, toBase64, writePack } from './pack.ts';

/** A message as SQS and SNS take it. */
export interface Encoded {
  readonly text: string;
  readonly attributes: Attributes;
  /** As SQS counts it. */
  readonly size: number;
}

const EVERY_FORBIDDEN = new RegExp(FORBIDDEN, 'gu');

function encodeBody(body: Uint8Array): { text: string; base64?: true } {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  const text = isUtf8(bytes) ? bytes.toString() : '';
  return text && !FORBIDDEN.test(text) ? { text } : { text: toBase64(bytes), base64: true };
}

function bookkeeping(message: Outgoing): Pack<Json> {
  const { id, topic, key, orderingKey, contentType, contentEncoding, marks, properties } = message;
  return {
    id,
    topic,
    key,
    orderingKey,
    contentType,
    contentEncoding,
    marks,
    properties: properties && headersToJson(properties),
  };
}

/**
 * Keeps a text body and plain headers as they are, for consumers that do not use Ackord, and packs the rest into one
 * attribute. `keyAttribute` is given for a topic.
 */
export function encode(message: Outgoing, keyAttribute?: string): Encoded {
  const { text, base64 } = encodeBody(message.body);
  const attributes: Attributes = {};
  const routed = message.key ? keyAttribute : undefined;
  if (routed) attributes[routed] = { DataType: 'String', StringValue: message.key?.replace(EVERY_FORBIDDEN, '\ufffd') };

  const types = Object(message.properties?.sqsTypes);
  const headers = Object.entries(message.headers).map(([name, value]) => {
    const usable = isAttributeName(name) && name !== routed && name !== PACK && name !== PACK_WITH_HEADERS;
    return { name, value, attribute: usable ? toAttribute(value, types[name]) : undefined };
  });
  // A bare copy gets Ackord's attribute only if its original must have had one, and so had the room.
  const needsPack =
    message.copy !== 'bare' ||
    (base64 ?? message.contentType ?? message.contentEncoding ?? message.topic) !== undefined ||
    headers.length > MAX_ATTRIBUTES ||
    headers.some(({ attribute }) => !attribute);

  let room = MAX_ATTRIBUTES - (needsPack ? 1 : 0) - (routed ? 1 : 0);
  const packed: [string, HeaderValue][] = [];
  for (const { name, value, attribute } of headers) {
    if (attribute && room-- > 0) attributes[name] = attribute;
    else packed.push([name, value]);
  }
  if (needsPack) {
    const StringValue = writePack({
      ...bookkeeping(message),
      base64,
      keyAttribute: routed,
      headers: packed.length > 0 ? headersToJson(Object.fromEntries(packed)) : undefined,
    });
    attributes[packed.length > 0 ? PACK_WITH_HEADERS : PACK] = { DataType: 'String', StringValue };
  }
  return { text, attributes, size: Buffer.byteLength(text) + sizeOfAttributes(attributes) };
}
