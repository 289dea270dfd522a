import { types } from 'node:util';
import { ConfigError } from '../config-error.ts';
import { HEADER_PREFIX, type Headers, type HeaderValue } from '../transport/envelope.ts';
import { copyOfHeaders } from './copy-headers.ts';

const MAX_HEADER_DEPTH = 16;

/** Bytes go as they are, a string as text when its content type is not JSON, and all else as JSON. */
export function encodeBody(
  body: unknown,
  contentType: string | undefined,
  where: string,
): { body: Uint8Array; contentType: string | undefined } {
  if (types.isUint8Array(body)) return { body, contentType };
  if (typeof body === 'string' && contentType && !/json/i.test(contentType))
    return { body: Buffer.from(body), contentType };
  let json: string | undefined;
  try {
    json = JSON.stringify(body);
  } catch (cause) {
    throw new ConfigError(`${where}: the body cannot be written as JSON: ${(cause as Error).message}`, { cause });
  }
  // JSON would quietly turn a Map, an ArrayBuffer or a forgotten `await` into {}.
  if (json === undefined || (json === '{}' && Symbol.toStringTag in Object(body))) {
    const type = Object(body)[Symbol.toStringTag] ?? typeof body;
    throw new ConfigError(`${where}: the body must be JSON data or a Uint8Array, not ${type}`);
  }
  return { body: Buffer.from(json), contentType: contentType ?? 'application/json' };
}

export function isHeaderValue(value: unknown, depth = 0): value is HeaderValue {
  if (value === null || types.isUint8Array(value)) return true;
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  const isPlain = Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
  return isPlain && depth < MAX_HEADER_DEPTH && Object.values(value).every((inner) => isHeaderValue(inner, depth + 1));
}

/** A user's headers, checked, and without Ackord's bookkeeping and undefined values. */
export function encodeHeaders(headers: object, where: string): Headers {
  const entries = Object.entries(headers).filter(
    ([name, value]) => value !== undefined && !`${name}-`.toLowerCase().startsWith(HEADER_PREFIX),
  );
  const wrong = entries.find(([name, value]) => name === '' || !isHeaderValue(value));
  if (wrong) {
    throw new ConfigError(
      `${where}: header ${JSON.stringify(wrong[0])} must have a name and be text, a finite number, a boolean, null, ` +
        `bytes, or lists and objects of these at most ${MAX_HEADER_DEPTH} deep`,
    );
  }
  return copyOfHeaders(Object.fromEntries(entries));
}
