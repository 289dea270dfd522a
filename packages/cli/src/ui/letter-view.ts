import { type DeadLetter, type Headers, type HeaderValue, viewBody } from '@ackord/core';
import { headersToJson } from '@ackord/core/transport';
import type { Field, LetterView } from './protocol.ts';
import { Refusal } from './refusal.ts';

function fieldOf([name, value]: [string, HeaderValue]): Field {
  if (typeof value === 'string') return { name, value };
  if (value instanceof Uint8Array) return { name, value: Buffer.from(value).toString('hex'), type: 'bytes' };
  if (value === null) return { name, value: 'null', type: 'null' };
  if (typeof value !== 'object') return { name, value: String(value), type: typeof value };
  return { name, value: JSON.stringify(headersToJson(value)), type: Array.isArray(value) ? 'list' : 'table' };
}

const fieldsOf = (headers: Headers): Field[] =>
  Object.entries(headers)
    .map(fieldOf)
    .sort((a, b) => a.name.localeCompare(b.name));

/** A dead letter as the page shows it. */
export function viewLetter(letter: DeadLetter): LetterView {
  const { id, reason, error, attempts } = letter;
  const body = viewBody(letter);
  const routing = Object.entries({
    Topic: letter.topic,
    Key: letter.key,
    'Ordering key': letter.orderingKey,
    'Content type': letter.contentType,
    'Content encoding': letter.contentEncoding,
  }).flatMap(([name, value]) => (value ? [{ name, value }] : []));
  return {
    id,
    reason,
    error,
    attempts,
    failedAt: letter.failedAt.getTime(),
    routing,
    headers: fieldsOf(letter.headers),
    properties: fieldsOf(letter.properties),
    body,
    editable: body.kind !== 'binary' && !body.truncated,
  };
}

/** The bytes to send for an edited body. Refuses an edit that a consumer would not read as it was typed. */
export function editedBody(letter: DeadLetter, typed: string): Uint8Array {
  const { body, editable } = viewLetter(letter);
  if (!editable) throw new Refusal(400, 'A binary body, or one too long to be shown in full, cannot be edited here.');
  // A browser's text field turns every line end into a line feed.
  const hadCrlf = body.text.includes('\r\n') && !/(?<!\r)\n/.test(body.text);
  const raw = Buffer.from(hadCrlf ? typed.replace(/\r?\n/g, '\r\n') : typed);
  const sent = { ...letter, raw, contentEncoding: 'identity' };
  if (viewBody(sent).text !== viewBody({ ...sent, contentType: undefined, headers: {} }).text) {
    throw new Refusal(400, 'An edit is sent as UTF-8, but this message declares another charset and would be misread.');
  }
  return raw;
}
