import { HEADER_PREFIX, type Headers, type HeaderValue } from '@ackord/core/transport';

/** An AMQP field table, as amqplib reads and writes it. */
export type Table = Record<string, unknown>;

/** The largest table that amqplib can write. */
export const AMQPLIB_TABLE_BYTES = 65_536;

// RabbitMQ cannot parse every float, so NaN and the infinities travel as text in a table.
const NUMBER = `${HEADER_PREFIX}number`;

const mapValues = <From, To>(table: Readonly<Record<string, From>>, map: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, map(value)]));

const isBelow = (value: unknown, limit: number): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < limit;

/** Whether this is how amqplib shows a timestamp or a decimal, which it can write back as such. */
function isTagged({ '!': type, value, ...rest }: Table): boolean {
  if (Object.keys(rest).length > 0) return false;
  if (type === 'timestamp') return isBelow(value, 2 ** 64);
  const { places, digits, ...more } = (value ?? {}) as Table;
  return type === 'decimal' && isBelow(places, 256) && isBelow(digits, 2 ** 32) && Object.keys(more).length === 0;
}

/** A view of the same bytes as the `Buffer` on which amqplib insists. */
export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** A header value in the form that amqplib encodes faithfully. */
export function toField(value: HeaderValue): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value : { [NUMBER]: String(value) };
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Uint8Array) return asBuffer(value);
  if (Array.isArray(value)) return value.map(toField);
  const table = mapValues(value as Headers, toField);
  // amqplib would take the user's own `!` for the name of a type.
  return Object.hasOwn(table, '!') && !isTagged(table) ? { '!': 'table', value: table } : table;
}

/** The reverse of `toField`. */
export function fromField(field: unknown): HeaderValue {
  if (typeof field !== 'object' || field === null || field instanceof Uint8Array) return field as HeaderValue;
  if (Array.isArray(field)) return field.map(fromField);
  const table = field as Table;
  if (typeof table[NUMBER] === 'string') return Number(table[NUMBER]);
  return mapValues(table['!'] === 'table' ? (table.value as Table) : table, fromField);
}

/** Sets a field of any name, `__proto__` included. */
export function setField(table: Table, name: string, value: unknown): void {
  if (name === '__proto__') Object.defineProperty(table, name, { value, enumerable: true });
  else table[name] = value;
}

/** No less than the bytes that a field takes on the wire. */
export function fieldBytes(field: unknown): number {
  if (typeof field === 'string' || field instanceof Uint8Array) return 5 + Buffer.byteLength(field);
  if (typeof field !== 'object' || field === null) return 9;
  return Object.entries(field).reduce((sum, [name, value]) => sum + 1 + Buffer.byteLength(name) + fieldBytes(value), 5);
}
