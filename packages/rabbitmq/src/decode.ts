import { type Delivery, HEADER_PREFIX, type Headers, type Marks, NO_HEADERS } from '@ackord/core/transport';
import type { Message } from 'amqplib';
import { fromField, setField, type Table } from './field-table.ts';
import { asText, type Death, deathsOf, redeliveriesOf } from './history.ts';
import { servedBy } from './names.ts';
import { unspill } from './spill.ts';
import { BROKER_HEADERS, ESCAPED, KEY_HEADER, ORDERING_KEY_HEADER, PROPERTIES, TOPIC_HEADER } from './wire.ts';

/** Where a message is being read. */
export interface Source {
  /** The work queue whose rejections count. */
  readonly queue: string;
  /** Whether this is where messages end up, so that the newest death is what brought them. */
  readonly terminal: boolean;
  /** As `Connection.release`. */
  readonly release: number;
}

const UNESCAPED = new Map([...ESCAPED].map(([name, escaped]) => [escaped, name]));
const STAMPS = new Set([TOPIC_HEADER, KEY_HEADER, ORDERING_KEY_HEADER]);

function split(table: Table): { headers: Headers; marks: Marks | undefined } {
  let headers: Table | undefined;
  let marks: Record<string, string> | undefined;
  for (const name in table) {
    const value = table[name];
    if (BROKER_HEADERS.has(name) || STAMPS.has(name)) continue;
    const own = name.startsWith(HEADER_PREFIX) ? UNESCAPED.get(name) : name;
    if (own !== undefined) {
      headers ??= {};
      setField(headers, own, fromField(value));
    } else if (typeof value === 'string') {
      marks ??= {};
      marks[name.slice(HEADER_PREFIX.length)] = value;
    }
  }
  return { headers: (headers as Headers | undefined) ?? NO_HEADERS, marks };
}

function propertiesOf(all: Table): Headers | undefined {
  let kept: Table | undefined;
  for (const [name] of PROPERTIES) {
    if (all[name] === undefined) continue;
    kept ??= {};
    kept[name] = all[name];
  }
  return kept as Headers | undefined;
}

/** Dead-lettering replaces the exchange and routing key, but the history keeps how the message first came. */
function firstArrival(deaths: readonly Death[], source: Source): Death | undefined {
  const queue = source.terminal ? deaths[0]?.queue : source.queue;
  return deaths.findLast((death) => death.queue === queue);
}

/** An AMQP message as core sees it. Its receipt is the delivery tag. */
export function decode({ fields, properties, content }: Message, source: Source): Delivery<number> {
  const table: Table = properties.headers ?? NO_HEADERS;
  const { headers, marks } = split(table);
  const deaths = deathsOf(table);
  const { exchange, routingKey } = firstArrival(deaths, source) ?? fields;
  const rejections = deaths.find(({ queue, reason }) => queue === source.queue && reason === 'rejected')?.count ?? 0;
  const moved = source.terminal ? deaths[0] : undefined;
  return unspill({
    receipt: fields.deliveryTag,
    id: properties.messageId,
    body: content,
    headers,
    marks,
    topic: exchange || asText(table[TOPIC_HEADER]),
    key: (exchange && routingKey) || asText(table[KEY_HEADER]),
    orderingKey: asText(table[ORDERING_KEY_HEADER]),
    contentType: properties.contentType,
    contentEncoding: properties.contentEncoding,
    properties: propertiesOf(properties as unknown as Table),
    redeliveries: fields.redelivered ? redeliveriesOf(table, rejections, source.release) : 0,
    rejections,
    sentAt: moved?.time,
    movedByBroker: moved && { queue: servedBy(moved.queue), cause: moved.reason },
  });
}
