import { isUtf8 } from 'node:buffer';
import * as v from 'valibot';
import { ConfigError } from '../config-error.ts';
import { escapeControls } from '../escape.ts';
import { parseOptions, text, wholeNumber } from '../parse-options.ts';
import type { Headers } from '../transport/envelope.ts';
import { headersFromJson, headersToJson, type Json } from '../transport/header-json.ts';
import type { DeadLetter } from './dead-letter.ts';

// This is a stored format: every release must read what an earlier one wrote.
const VERSION = 1;
const MAX_LINE_BYTES = 256 * 1024 * 1024;
const NEWLINE = 0x0a;

const UNREADABLE = /[^\P{Cc}\t\n\r]/u;

/** One dead letter as a line of an export, with its line end. Each line stands alone, so a file can be cut and joined. */
export function toExportLine(letter: DeadLetter): string {
  const { id, queue, reason, error, attempts, failedAt, topic, key, orderingKey, contentType, contentEncoding, raw } =
    letter;
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.length);
  const body = isUtf8(bytes) ? bytes.toString() : undefined;
  const line = JSON.stringify({
    version: VERSION,
    ...{ id, queue, reason, error, attempts, failedAt, topic, key, orderingKey, contentType, contentEncoding },
    headers: headersToJson(letter.headers),
    properties: headersToJson(letter.properties),
    ...(body === undefined || UNREADABLE.test(body) ? { bodyBase64: bytes.toString('base64') } : { body }),
  });
  return `${escapeControls(line)}\n`;
}

// Decoding forgives much, so only what encodes back to itself is taken to be intact.
function isTable(json: unknown): boolean {
  try {
    const table = headersFromJson(json as Json);
    return (
      Object.getPrototypeOf(table) === Object.prototype && JSON.stringify(headersToJson(table)) === JSON.stringify(json)
    );
  } catch {
    return false;
  }
}

const table = v.pipe(
  v.custom<Json>(isTable, 'must be an object of header values'),
  v.transform((json) => headersFromJson(json) as Headers),
);
const optionalText = v.optional(v.string());
const schema = v.strictObject({
  version: v.literal(VERSION),
  id: text,
  queue: text,
  reason: text,
  error: v.strictObject({ name: v.string(), message: v.string(), stack: optionalText }),
  attempts: wholeNumber(1),
  failedAt: v.pipe(
    v.string(),
    v.check(
      (time) => /^[\d+-]+[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(time) && !Number.isNaN(Date.parse(time)),
      'must be a time with its zone, such as 2027-01-31T03:00:00Z',
    ),
  ),
  topic: optionalText,
  key: optionalText,
  orderingKey: optionalText,
  contentType: optionalText,
  contentEncoding: optionalText,
  headers: table,
  properties: table,
  body: optionalText,
  bodyBase64: v.optional(
    v.pipe(
      v.string(),
      v.check((base64) => Buffer.from(base64, 'base64').toString('base64') === base64, 'must be base64'),
    ),
  ),
});

function parseLine(line: string, where: string): DeadLetter {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    throw new ConfigError(
      `${where} is not one whole JSON object. An export has one dead letter on each line; this one may be cut short or reformatted.`,
    );
  }
  const { version } = Object(json);
  if (typeof version !== 'number')
    throw new ConfigError(`${where} is not a dead letter from an export: it has no version number.`);
  if (version > VERSION)
    throw new ConfigError(
      `${where} has format ${version}, and this release of Ackord reads up to ${VERSION}. Upgrade Ackord.`,
    );
  const { version: _, body, bodyBase64, failedAt, ...rest } = parseOptions(schema, json, where);
  if ((body === undefined) === (bodyBase64 === undefined))
    throw new ConfigError(`${where} must have either body or bodyBase64`);
  const raw = body === undefined ? Buffer.from(bodyBase64 as string, 'base64') : Buffer.from(body);
  return { ...rest, raw, failedAt: new Date(failedAt) };
}

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

// `readline` would quietly replace damaged bytes, and sets no bound on a line.
async function* linesOf(chunks: Chunks, name: string): AsyncGenerator<Buffer, void> {
  let pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      yield Buffer.concat([...pieces, chunk.subarray(from, end)]);
      [pieces, size, from] = [[], 0, end + 1];
    }
    pieces.push(chunk.subarray(from));
    size += chunk.length - from;
    if (size > MAX_LINE_BYTES) throw new ConfigError(`${name} has a line longer than the limit of 256 MiB`);
  }
  yield Buffer.concat(pieces);
}

/** Reads an export, such as a file's read stream. A wrong line throws a `ConfigError` with `name` and its number. */
export async function* readExport(chunks: Chunks, name = 'The export'): AsyncGenerator<DeadLetter, void> {
  let number = 0;
  for await (const bytes of linesOf(chunks, name)) {
    const where = `${name}, line ${++number}`;
    if (!isUtf8(bytes) || bytes.includes(0))
      throw new ConfigError(`${where} is not UTF-8 text. Unpack the file, or save it as UTF-8.`);
    // This also takes off a byte-order mark and a carriage return.
    const line = bytes.toString().trim();
    if (line) yield parseLine(line, where);
  }
}
