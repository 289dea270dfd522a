import { HEADER_PREFIX, type HeaderValue, type Outgoing } from '@ackord/core/transport';
import { asBuffer, setField, type Table, toField } from './field-table.ts';
import { BROKER_HEADERS, ESCAPED, KEY_HEADER, ORDERING_KEY_HEADER, PROPERTIES, TOPIC_HEADER } from './wire.ts';

/** A message ready for the wire. */
export interface Parcel {
  /** The arguments of `basic.publish` and the properties, by their names in amqplib's codec. */
  readonly fields: {
    readonly exchange: string;
    readonly routingKey: string;
    readonly messageId: string | undefined;
    readonly headers: Table;
  };
  readonly body: Buffer;
}

const PERSISTENT = 2;

function headersOf(message: Outgoing, toTopic: boolean): Table {
  const { headers, marks, topic, key, orderingKey } = message;
  const table: Table = {};
  for (const name of Object.keys(headers)) {
    if (!BROKER_HEADERS.has(name)) setField(table, ESCAPED.get(name) ?? name, toField(headers[name] as HeaderValue));
  }
  if (message.copy === 'bare') return table;
  for (const name in marks) table[HEADER_PREFIX + name] = marks[name];
  if (topic !== undefined && !toTopic) table[TOPIC_HEADER] = topic;
  // An empty routing key otherwise stands for no key.
  if (key !== undefined && (!toTopic || key === '')) table[KEY_HEADER] = key;
  if (orderingKey !== undefined) table[ORDERING_KEY_HEADER] = orderingKey;
  return table;
}

/** A message for a queue, or for a topic with its key as the routing key. */
export function encode(message: Outgoing, kind: 'queue' | 'topic', name: string): Parcel {
  const toTopic = kind === 'topic';
  const fields: Parcel['fields'] & Table = {
    exchange: toTopic ? name : '',
    routingKey: toTopic ? (message.key ?? '') : name,
    mandatory: true,
    deliveryMode: PERSISTENT,
    messageId: message.id,
    contentType: message.contentType,
    contentEncoding: message.contentEncoding,
    headers: headersOf(message, toTopic),
  };
  const { properties } = message;
  if (properties) {
    for (const [field, type] of PROPERTIES) if (typeof properties[field] === type) fields[field] = properties[field];
  }
  return { fields, body: asBuffer(message.body) };
}
