import { type Headers, headersFromJson, headersToJson, type Json, NO_HEADERS } from '@ackord/core/transport';
import type { StoredMessage } from '../broker/message.ts';
import type { Database } from './database.ts';

/** A message as it is written: the body, and all else as JSON. */
export interface Content {
  readonly fields: Buffer;
  readonly body: Uint8Array;
}

const tableToJson = (table: Headers | undefined): Json | undefined => table && headersToJson(table);

/** Turns a message into what is written. This is a stored format. */
export function toContent(message: StoredMessage): Content {
  const fields = JSON.stringify({
    ...message,
    body: undefined,
    headers: message.headers === NO_HEADERS ? undefined : headersToJson(message.headers),
    properties: tableToJson(message.properties),
    annotations: tableToJson(message.annotations),
  });
  return { fields: Buffer.from(fields), body: message.body };
}

/** The bytes that a message takes. */
export const sizeOf = (content: Content): number => content.fields.length + content.body.length;

// `substr` of an empty blob is NULL.
const PADDING = Buffer.alloc(1);

/** Writes contents under the ids from `firstId` on, replacing what is there. */
export function writeContents(database: Database, firstId: number, contents: readonly Content[]): void {
  const parts: Uint8Array[] = [];
  let end = 1;
  const spans = contents.map(({ fields, body }) => {
    parts.push(fields, body);
    const start = end;
    end += fields.length + body.length;
    return [start, fields.length, start + fields.length, body.length];
  });
  parts.push(PADDING);
  database.run(
    `REPLACE INTO contents SELECT ?1 + key, CAST(substr(?2, value ->> 0, value ->> 1) AS TEXT),
       substr(?2, value ->> 2, value ->> 3) FROM json_each(?3)`,
    firstId,
    Buffer.concat(parts),
    JSON.stringify(spans),
  );
}

/** Reads messages that exist, in the order of `ids`. */
export function readContents(database: Database, ids: readonly number[]): StoredMessage[] {
  if (ids.length === 0) return [];
  const [fields, lengths, bodies] = database.row<[string, string, Buffer | null]>(
    `SELECT '[' || group_concat(fields) || ']', json_group_array(length(body)), CAST(group_concat(body, '') AS BLOB)
     FROM json_each(?) AS wanted CROSS JOIN contents ON contents.id = wanted.value`,
    JSON.stringify(ids),
  );
  const messages = JSON.parse(fields);
  let end = 0;
  return (JSON.parse(lengths) as number[]).map((length, index) => {
    const message = messages[index];
    const start = end;
    end += length;
    // A copy, or one slow message would keep its whole batch in memory.
    message.body = Buffer.from((bodies ?? PADDING).subarray(start, end));
    message.headers = message.headers ? headersFromJson(message.headers) : NO_HEADERS;
    if (message.properties) message.properties = headersFromJson(message.properties);
    if (message.annotations) message.annotations = headersFromJson(message.annotations);
    return message;
  });
}
