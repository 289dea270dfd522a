import { brotliDecompressSync, gunzipSync, inflateSync } from 'node:zlib';
import type { Envelope, Headers } from '../transport/envelope.ts';
import { copyOfHeaders } from './copy-headers.ts';
import { toText } from './text.ts';

/** How bytes become `message.body`. A function gets them decompressed, and may return a promise. */
export type Decoding = 'json' | 'text' | 'bytes' | ((bytes: Uint8Array, headers: Headers) => unknown);

/** The most that a compressed body may grow to. */
const MAX_DECOMPRESSED_BYTES = 64 * 1024 * 1024;

export const CONTENT_ENCODING: RegExp = /^content[-_]?encoding$/i;

const decompressors = new Map([
  ['gzip', gunzipSync],
  ['x-gzip', gunzipSync],
  ['deflate', inflateSync],
  ['br', brotliDecompressSync],
]);

/** Brokers without a place for content type and encoding leave them to headers, in whichever spelling. */
function header(headers: Headers, pattern: RegExp): string | undefined {
  for (const name in headers) if (pattern.test(name)) return String(headers[name]);
  return undefined;
}

export const contentTypeOf = (message: Envelope): string | undefined =>
  message.contentType ?? header(message.headers, /^content[-_]?type$/i);

function decompress(message: Envelope): Uint8Array {
  const encoding = message.contentEncoding ?? header(message.headers, CONTENT_ENCODING);
  // Spring writes `gzip:UTF-8`. Other values, such as a bare charset, are not compression.
  const decompressor =
    encoding &&
    decompressors.get(
      encoding
        .replace(/[:,].*/s, '')
        .trim()
        .toLowerCase(),
    );
  if (!decompressor) return message.body;
  const bytes = Buffer.from(message.body);
  try {
    // A broker that carries only text has gzip in base64, which starts so.
    const packed = bytes.toString('latin1', 0, 4) === 'H4sI' ? Buffer.from(bytes.toString('latin1'), 'base64') : bytes;
    return decompressor(packed, { maxOutputLength: MAX_DECOMPRESSED_BYTES });
  } catch (cause) {
    const problem =
      cause instanceof RangeError ? 'grows past the limit of 64 MiB' : `is damaged: ${(cause as Error).message}`;
    throw new Error(`The body is declared as ${encoding} and ${problem}`, { cause });
  }
}

/** Turns a message's bytes into its body, or throws what is wrong with them. The bytes stay as they are. */
export function decodeBody(message: Envelope, decoding: Decoding): unknown {
  const bytes = decompress(message);
  if (decoding === 'json') return JSON.parse(toText(bytes, contentTypeOf(message)));
  if (decoding === 'text') {
    const text = toText(bytes, contentTypeOf(message));
    // `send` writes a string as JSON, and its sender expects that string back.
    return message.contentType === 'application/json' && text.startsWith('"') ? JSON.parse(text) : text;
  }
  const own = Buffer.from(bytes);
  return decoding === 'bytes' ? own : decoding(own, copyOfHeaders(message.headers));
}
