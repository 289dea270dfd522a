import { type Delivery, HEADER_PREFIX, type Headers, type HeaderValue, NO_HEADERS } from '@ackord/core/transport';
import type { Message, MessageSystemAttributeName } from '@aws-sdk/client-sqs';
import { type Attributes, fromAttribute, plainType } from './attributes.ts';
import { keyOfGroup } from './fifo.ts';
import type { Settings } from './options.ts';
import { PACK, PACK_WITH_HEADERS, type Pack, readPack, toBase64 } from './pack.ts';
import { unwrap } from './sns-envelope.ts';

/** Names one delivery. */
export interface Receipt {
  readonly handle: string;
  /** When the receive was sent, from which SQS counts its 12 hours. */
  readonly askedAt: number;
}

/** What decoding needs to know of the queue that is read. */
export interface Source extends Pick<Settings, 'keyAttribute' | 'unwrapSns'> {
  readonly fifo: boolean;
  /** The logical name of the queue or topic with this ARN. */
  nameOf(arn: string): string;
}

/** What a receive must ask for. */
export const SYSTEM_ATTRIBUTES: MessageSystemAttributeName[] = [
  'ApproximateReceiveCount',
  'SentTimestamp',
  'MessageGroupId',
  'AWSTraceHeader',
  'DeadLetterQueueSourceArn',
];

const packOf = (attributes: Attributes): Pack | undefined =>
  readPack((attributes[PACK] ?? attributes[PACK_WITH_HEADERS])?.StringValue);

// Node skips what is not base64, which would lose the text of a message that is wrongly marked.
function readBody(text: string, pack: Pack | undefined): Buffer {
  const decoded = pack?.base64 ? Buffer.from(text, 'base64') : undefined;
  return decoded && toBase64(decoded) === text ? decoded : Buffer.from(text);
}

function readHeaders(attributes: Attributes, pack: Pack | undefined, source: Source) {
  const headers: [string, HeaderValue][] = [];
  let types: Headers | undefined;
  for (const [name, attribute] of Object.entries(attributes)) {
    if (name === PACK || name === PACK_WITH_HEADERS || name === pack?.keyAttribute) continue;
    if (name === source.keyAttribute && name.startsWith(HEADER_PREFIX)) continue;
    const value = fromAttribute(attribute);
    headers.push([name, value]);
    if (attribute.DataType !== plainType(value)) types = { ...types, [name]: attribute.DataType ?? null };
  }
  if (headers.length === 0) return { headers: pack?.headers ?? NO_HEADERS, types };
  return { headers: { ...Object.fromEntries(headers), ...pack?.headers }, types };
}

/** The reverse of `encode`, which also takes any other producer's message. */
export function decode(message: Message, askedAt: number, source: Source): Delivery<Receipt> {
  const { Body = '', Attributes: system = {} } = message;
  const outer = message.MessageAttributes ?? {};
  const outerPack = packOf(outer);
  const inner = source.unwrapSns && !outerPack ? unwrap(Body) : undefined;
  const attributes = inner ? { ...outer, ...inner.attributes } : outer;
  const pack = inner ? packOf(attributes) : outerPack;
  const { headers, types } = readHeaders(attributes, pack, source);

  let properties = pack?.properties;
  if (types) properties = { ...properties, sqsTypes: { ...Object(properties?.sqsTypes), ...types } };
  if (system.AWSTraceHeader) properties = { ...properties, sqsTraceHeader: system.AWSTraceHeader };
  // On a standard queue a group orders nothing, but gives its tenant a fair share.
  if (system.MessageGroupId && !source.fifo) properties = { ...properties, sqsGroupId: system.MessageGroupId };

  const movedFrom = system.DeadLetterQueueSourceArn;
  return {
    receipt: { handle: message.ReceiptHandle as string, askedAt },
    id: pack?.id ?? inner?.id ?? message.MessageId,
    body: readBody(inner?.text ?? Body, pack),
    headers,
    marks: pack?.marks,
    topic: pack?.topic ?? (inner && source.nameOf(inner.topicArn)),
    key: pack?.key ?? attributes[source.keyAttribute]?.StringValue,
    orderingKey: pack?.orderingKey ?? (source.fifo ? keyOfGroup(system.MessageGroupId) : undefined),
    contentType: pack?.contentType,
    contentEncoding: pack?.contentEncoding,
    properties,
    redeliveries: Number(system.ApproximateReceiveCount ?? 1) - 1,
    sentAt: Number(system.SentTimestamp) || undefined,
    movedByBroker: movedFrom ? { queue: source.nameOf(movedFrom), cause: 'maxReceiveCount' } : undefined,
  };
}
