import { type Envelope, HEADER_PREFIX, type Headers, headersFromJson, type Json } from '@ackord/core/transport';
import * as v from 'valibot';

/** The attribute that holds, as JSON, whatever SQS has no place for. This is a stored format. */
export const PACK: string = `${HEADER_PREFIX}envelope`;

/** The name of that attribute when it holds headers too, which lets a filter policy know that it cannot see them. */
export const PACK_WITH_HEADERS: string = `${PACK}-with-headers`;

/** What that attribute holds. */
export interface Pack<Table = Headers> extends Omit<Envelope, 'body' | 'headers' | 'properties'> {
  /** The body is in base64. */
  readonly base64?: boolean | undefined;
  /** The attribute that holds a copy of the key for filter policies, and is no header. */
  readonly keyAttribute?: string | undefined;
  readonly headers?: Table | undefined;
  readonly properties?: Table | undefined;
}

/** The text of the attribute. JSON leaves two characters unescaped that SQS refuses. */
export const writePack = (pack: Pack<Json>): string =>
  JSON.stringify(pack).replace(/[\ufffe\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16)}`);

/** A body in base64. It cannot be empty, and padding alone decodes to nothing. */
export const toBase64 = (body: Buffer): string => body.toString('base64') || '=';

const isTable = (value: unknown): boolean => Object.getPrototypeOf(value ?? 0) === Object.prototype;
const text = v.optional(v.string());
const table = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((json) => headersFromJson(json as Json) as Headers),
    v.check((value) => isTable(value)),
  ),
);

const packSchema = v.object({
  id: text,
  topic: text,
  key: text,
  orderingKey: text,
  contentType: text,
  contentEncoding: text,
  base64: v.optional(v.boolean()),
  keyAttribute: text,
  marks: v.optional(v.record(v.string(), v.string())),
  headers: table,
  properties: table,
});

/** Reads the attribute. Anyone can write it, so nonsense counts as none. */
export function readPack(attribute: string | undefined): Pack | undefined {
  try {
    return attribute === undefined ? undefined : v.parse(packSchema, JSON.parse(attribute));
  } catch {
    return undefined;
  }
}
