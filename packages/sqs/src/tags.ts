import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { headersFromJson, headersToJson, type Json, type Subscription } from '@ackord/core/transport';
import * as v from 'valibot';
import { digest } from './names.ts';

// A record is deflated JSON in base64, cut into tags named `ackord:<kind>:<digest>:<part>`. A queue has room for 50
// tags of 256 plain characters, and records named by content cannot overwrite each other. This is a stored format.

/** The tags of a queue. */
export type Tags = Record<string, string>;

function toTags(kind: string, record: Json): Tags {
  const text = deflateRawSync(JSON.stringify(record)).toString('base64');
  const parts = text.match(/.{1,256}/g) ?? [];
  return Object.fromEntries(parts.map((part, index) => [`ackord:${kind}:${digest(text, 12)}:${index}`, part]));
}

/** Every record of a kind, or nothing if one is damaged. */
function fromTags<Item>(kind: string, schema: v.GenericSchema<unknown, Item>, tags: Tags): Item[] | undefined {
  const firstParts = Object.keys(tags).filter((key) => key.startsWith(`ackord:${kind}:`) && key.endsWith(':0'));
  try {
    return firstParts.map((first) => {
      let text = '';
      for (let part = 0; first.slice(0, -1) + part in tags; part++) text += tags[first.slice(0, -1) + part];
      return v.parse(schema, JSON.parse(inflateRawSync(Buffer.from(text, 'base64')).toString()));
    });
  } catch {
    return undefined;
  }
}

/** The tags that record a logical name which the queue's own name does not show. */
export const nameToTags = (name: string): Tags => toTags('name', name);

/** The reverse of `nameToTags`. */
export const nameFromTags = (tags: Tags): string | undefined => fromTags('name', v.string(), tags)?.[0];

function toRecord({ topic, key, headers, match }: Subscription): Json {
  const sorted = headers && Object.fromEntries(Object.entries(headers).sort(([a], [b]) => (a < b ? -1 : 1)));
  return [topic.name, topic.type === 'direct', key ?? null, sorted ? headersToJson(sorted) : null, match];
}

const subscription = v.pipe(
  v.tuple([v.string(), v.boolean(), v.nullable(v.string()), v.unknown(), v.picklist(['all', 'any'])]),
  v.transform(
    ([name, direct, key, headers, match]): Subscription => ({
      topic: { name, type: direct ? 'direct' : undefined, ordered: false },
      key: key ?? undefined,
      headers: headers ? Object(headersFromJson(headers as Json)) : undefined,
      match,
    }),
  ),
);

/** The tags that record subscriptions. */
export const subscriptionsToTags = (subscriptions: readonly Subscription[]): Tags =>
  subscriptions.length > 0 ? toTags('subscriptions', subscriptions.map(toRecord)) : {};

/** Every subscription that tags record, or nothing if they are damaged. */
export const subscriptionsFromTags = (tags: Tags): Subscription[] | undefined =>
  fromTags('subscriptions', v.array(subscription), tags)?.flat();

/** Those of `wanted` that are not among `recorded`. */
export function unrecorded(wanted: readonly Subscription[], recorded: readonly Subscription[]): Subscription[] {
  const known = new Set(recorded.map((each) => JSON.stringify(toRecord(each))));
  return wanted.filter((each) => !known.has(JSON.stringify(toRecord(each))));
}
