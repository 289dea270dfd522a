import type { HeaderValue } from './envelope.ts';

/** What JSON can hold. */
export type Json = string | number | boolean | null | Json[] | { [name: string]: Json };

const mapValues = <From, To>(table: Readonly<Record<string, From>>, map: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, map(value)]));

/** A header value, or a table of them, as JSON that `headersFromJson` turns back without loss. This is a stored format. */
export function headersToJson(value: HeaderValue): Json {
  if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
  if (value === null || typeof value !== 'object') return value;
  if (value instanceof Uint8Array) return { $bytes: Buffer.from(value).toString('base64') };
  if (Array.isArray(value)) return value.map(headersToJson);
  const table = mapValues(value as Record<string, HeaderValue>, headersToJson);
  return '$bytes' in table || '$number' in table || '$table' in table ? { $table: table } : table;
}

/** The reverse of `headersToJson`. */
export function headersFromJson(json: Json): HeaderValue {
  if (json === null || typeof json !== 'object') return json;
  if (Array.isArray(json)) return json.map(headersFromJson);
  if (typeof json.$bytes === 'string') return Buffer.from(json.$bytes, 'base64');
  if (typeof json.$number === 'string') return Number(json.$number);
  return mapValues((json.$table ?? json) as Record<string, Json>, headersFromJson);
}
