import type { Headers, HeaderValue } from '../transport/envelope.ts';

function copyOfValue(value: HeaderValue): HeaderValue {
  if (value === null || typeof value !== 'object') return value;
  if (value instanceof Uint8Array) return Buffer.from(value);
  return Array.isArray(value) ? value.map(copyOfValue) : copyOfHeaders(value as Headers);
}

/** A deep copy, which its holder may change. */
export const copyOfHeaders = (table: Headers): Headers =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, copyOfValue(value)]));
