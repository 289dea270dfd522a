import {
  ConfigError,
  type Headers,
  headersFromJson,
  headersToJson,
  type Json,
  type Subscription,
} from '@ackord/core/transport';
import * as v from 'valibot';

// What a queue subscribes to is kept in the labels of numbered topics that carry no messages. Labels cannot be updated
// atomically, but only one worker can create a topic, so no worker's record is ever overwritten. This is a stored format.

/** One fact about a queue, as JSON text: a subscription to a shared topic, or an adopted Pub/Sub subscription. */
export type Entry = string;

/** All that workers have recorded for a queue. */
export interface Recorded {
  readonly subscriptions: Subscription[];
  /** The path of the subscription that was last named in the queue's `pubsub` block. */
  readonly adopted: string | undefined;
}

const MAX_LABELS = 60;
const LABEL_LENGTH = 62;
const MAX_BYTES = (MAX_LABELS * LABEL_LENGTH) / 2;
const labelName = (index: number): string => `ackord-${String(index).padStart(2, '0')}`;

const entrySchema = v.union([
  v.object({ adopts: v.string() }),
  v.object({
    topic: v.string(),
    direct: v.optional(v.boolean()),
    key: v.optional(v.string()),
    headers: v.optional(v.custom<Json>((headers) => typeof headers === 'object')),
    any: v.optional(v.boolean()),
  }),
]);

export function entriesFor(subscriptions: readonly Subscription[], adopted: string | undefined): Entry[] {
  const entries = subscriptions.map(({ topic, key, headers, match }) =>
    JSON.stringify({
      topic: topic.name,
      direct: topic.type === 'direct' || undefined,
      key,
      headers: headers && headersToJson(headers),
      any: match === 'any' || undefined,
    }),
  );
  return [...new Set(entries), ...(adopted ? [JSON.stringify({ adopts: adopted })] : [])];
}

/** The labels of as many records as the entries need. */
export function toLabels(entries: readonly Entry[]): Record<string, string>[] {
  const records: string[] = [];
  for (const entry of entries) {
    if (Buffer.byteLength(entry) > MAX_BYTES) {
      throw new ConfigError(
        `A subscription may have ${MAX_BYTES} bytes of key and headers on Pub/Sub; split ${entry.slice(0, 80)}...`,
      );
    }
    const joined = `${records.at(-1)}\n${entry}`;
    if (records.length > 0 && Buffer.byteLength(joined) <= MAX_BYTES) records[records.length - 1] = joined;
    else records.push(entry);
  }
  return records.map((text) => {
    const chunks =
      Buffer.from(text)
        .toString('hex')
        .match(new RegExp(`.{1,${LABEL_LENGTH}}`, 'g')) ?? [];
    return Object.fromEntries(chunks.map((chunk, index) => [labelName(index), chunk]));
  });
}

export function fromLabels(labels: Readonly<Record<string, string>>): Entry[] {
  const hex = Array.from({ length: MAX_LABELS }, (_, index) => labels[labelName(index)] ?? '').join('');
  return Buffer.from(hex, 'hex').toString().split('\n');
}

/** Nothing if an entry is damaged, since dropping messages by the others could drop what that one asked for. */
export function parseEntries(entries: readonly Entry[]): Recorded | undefined {
  const parsed = v.safeParse(v.array(v.pipe(v.string(), v.parseJson(), entrySchema)), entries);
  if (!parsed.success) return undefined;
  const subscriptions: Subscription[] = [];
  let adopted: string | undefined;
  for (const entry of parsed.output) {
    if ('adopts' in entry) adopted = entry.adopts;
    else {
      subscriptions.push({
        topic: { name: entry.topic, type: entry.direct ? 'direct' : undefined, ordered: false },
        key: entry.key,
        headers: entry.headers ? (headersFromJson(entry.headers) as Headers) : undefined,
        match: entry.any ? 'any' : 'all',
      });
    }
  }
  return { subscriptions, adopted };
}
