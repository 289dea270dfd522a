import { type Clock, duration, type Headers, wholeNumber } from '@ackord/core/transport';
import * as v from 'valibot';
import { type FilterPolicy, isTable } from './filter-policy.ts';
import type { NewMessage, Receipt } from './message.ts';
import type { Binding, ExchangeType, Modification, QueueSettings } from './settings.ts';
import type { Demand } from './take.ts';

type Schema<Output> = v.GenericSchema<unknown, Output>;

const MAX_HEADER_DEPTH = 64;

function isHeaderValue(value: unknown, depth: number): boolean {
  if (value === null || value instanceof Uint8Array) return true;
  if (typeof value !== 'object') return ['string', 'number', 'boolean'].includes(typeof value);
  const plain = Array.isArray(value) || isTable(value);
  return plain && depth < MAX_HEADER_DEPTH && Object.values(value).every((item) => isHeaderValue(item, depth + 1));
}

// Not `v.record`, which drops a name such as `__proto__`.
const headers = v.custom<Headers>(
  (value) => isTable(value) && isHeaderValue(value, 0),
  `must be an object of text, numbers, booleans, null, bytes, lists and objects, at most ${MAX_HEADER_DEPTH} deep`,
);
const textTable = v.custom<Record<string, string>>(
  (value) => isTable(value) && Object.values(value).every((item) => typeof item === 'string'),
  'must be an object of text values',
);
const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const time = v.optional(duration);
const ackMode = v.optional(v.picklist(['auto', 'manual']));

export const name: Schema<string> = v.pipe(
  v.string(),
  v.regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u, 'must have 1 to 255 characters, and no control characters'),
);

export const clock: Schema<Clock> = v.custom<Clock>(
  (value) => ['now', 'setTimer'].every((method) => typeof Object(value)[method] === 'function'),
  'must have the methods now and setTimer',
);

export const exchangeType: Schema<ExchangeType | undefined> = v.optional(
  v.picklist(['direct', 'fanout', 'topic', 'headers']),
);

export const queueSettings: Schema<QueueSettings> = v.strictObject({
  lease: time,
  maxLease: time,
  maxInFlight: v.optional(wholeNumber(1)),
  delay: time,
  messageTtl: time,
  maxLength: v.optional(wholeNumber(0)),
  overflow: v.optional(v.picklist(['drop-head', 'reject-publish'])),
  deliveryLimit: v.optional(wholeNumber(0)),
  deadLetter: v.optional(v.strictObject({ exchange: v.string(), key: text })),
  redrive: v.optional(v.strictObject({ queue: name, maxReceiveCount: wholeNumber(1) })),
  ordered: flag,
  fifo: flag,
  contentDeduplication: flag,
  tags: v.optional(textTable),
});

export const binding: Schema<Binding> = v.pipe(
  v.strictObject({
    key: text,
    headers: v.optional(headers),
    match: v.optional(v.picklist(['all', 'any', 'all-with-x', 'any-with-x'])),
    filter: v.optional(v.custom<FilterPolicy>(isTable, 'must be an object')),
    filterScope: v.optional(v.picklist(['attributes', 'body'])),
  }),
  v.check((rule) => !rule.match || !!rule.headers, 'has match, which needs headers'),
  v.check((rule) => !rule.filterScope || !!rule.filter, 'has filterScope, which needs filter'),
);

/** A `NewMessage` once checked. */
export type CheckedMessage = NewMessage & { readonly delay?: number | undefined; readonly ttl?: number | undefined };

export const message: Schema<CheckedMessage> = v.strictObject({
  body: v.custom<string | Uint8Array>(
    (body) => body instanceof Uint8Array || typeof body === 'string',
    'must be text or a Uint8Array',
  ),
  id: text,
  key: text,
  headers: v.optional(headers),
  orderingKey: text,
  deduplicationId: v.optional(v.union([v.string(), v.literal(false)])),
  delay: time,
  ttl: time,
  contentType: text,
  contentEncoding: text,
  properties: v.optional(headers),
  topic: text,
  marks: v.optional(textTable),
});

const unlimited = <Output>(schema: Schema<Output>): Schema<Output | number | undefined> =>
  v.optional(v.lazy((value) => (value === Infinity ? v.number() : schema)));

export const demand: Schema<Demand> = v.strictObject({
  count: unlimited(wholeNumber(1)),
  bytes: v.optional(v.number()),
  lease: time,
  ack: ackMode,
  wait: unlimited(duration),
  signal: v.optional(v.instance(AbortSignal)),
  holder: v.optional(wholeNumber(1)),
  ordered: flag,
});

export const consumer: Schema<Pick<Demand, 'ack' | 'lease'> & { prefetch?: number | undefined }> = v.pipe(
  v.strictObject({ ack: ackMode, lease: time, prefetch: v.optional(wholeNumber(1)) }),
  v.check(
    ({ ack, lease, prefetch }) => ack !== 'auto' || (lease ?? prefetch) === undefined,
    "has ack: 'auto', with which nothing is held; remove lease and prefetch",
  ),
);

export const modification: Schema<Modification> = v.strictObject({ annotations: v.optional(headers), requeue: flag });

const isReceipt = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger);

export const receipts: Schema<Receipt[]> = v.custom<Receipt[]>(
  (value) => Array.isArray(value) && value.every(isReceipt),
  'must be a list of receipts, such as [message.receipt]',
);

export const browse: Schema<Demand> = v.strictObject({ lease: time, holder: v.optional(wholeNumber(1)) });
