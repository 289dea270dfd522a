import { HEADER_PREFIX, type HeaderValue, type Outgoing } from '@ackord/core/transport';
import type { Options } from 'amqplib';
import { setField, type Table, toField } from './field-table.ts';
import { BROKER_HEADERS, ESCAPED, KEY_HEADER, ORDERING_KEY_HEADER, PROPERTIES, TOPIC_HEADER } from './wire.ts';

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

/** The AMQP properties of a message. `toTopic` says that its topic and key travel as exchange and routing key. */
export function encode(message: Outgoing, toTopic: boolean): Options.Publish {
  const options: Options.Publish & Table = {
    mandatory: true,
    persistent: true,
    messageId: message.id,
    contentType: message.contentType,
    contentEncoding: message.contentEncoding,
    headers: headersOf(message, toTopic),
  };
  const { properties } = message;
  if (properties) {
    for (const [name, type] of PROPERTIES) if (typeof properties[name] === type) options[name] = properties[name];
  }
  return options;
}
