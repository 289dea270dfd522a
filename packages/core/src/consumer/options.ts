import type { StandardSchemaV1 } from '@standard-schema/spec';
import * as v from 'valibot';
import type { Decoding } from '../codec/decode.ts';
import { isHeaderValue } from '../codec/encode.ts';
import { standardSchema } from '../codec/validate.ts';
import { ConfigError } from '../config-error.ts';
import type { DeadLetter } from '../dead-letters/dead-letter.ts';
import { type Duration, duration, positiveDuration } from '../duration.ts';
import type { GateFactory } from '../gates/gate.ts';
import type { Middleware } from '../message.ts';
import { callback, parseOptions, text, wholeNumber } from '../parse-options.ts';
import { compilePolicy, type Policy, type RetryOptions } from '../retry/policy.ts';
import type { Headers } from '../transport/envelope.ts';
import type { Subscription, TopicSpec } from '../transport/topology.ts';

declare global {
  /** The per-transport blocks of a consumer's options. Each adapter adds its own by declaration merging. */
  interface AckordTransportBlocks {}
}

/** Which of a topic's messages a queue gets. With neither `key` nor `headers`, all of them. */
export interface SubscribeOptions {
  readonly topic: string;
  /** Words split by dots, where `*` is one word and `#` any number. */
  readonly key?: string | undefined;
  /** Values compare with their types, and `null` tests presence. */
  readonly headers?: Headers | undefined;
  /** Whether all of `headers` must fit, which is the default, or any one. */
  readonly match?: 'all' | 'any' | undefined;
}

/** The type of `message.body`: the schema's, or else what `decode` gives. */
export type BodyOf<Body, Decode> = unknown extends Body ? Decoded<Decode> : Body;
type Decoded<Decode> = Decode extends 'text'
  ? string
  : Decode extends 'bytes'
    ? Uint8Array
    : Decode extends (...args: never[]) => infer Result
      ? Awaited<Result>
      : unknown;

/** Options of `consume`. A block named after another transport is ignored; nothing else ever is. */
export interface ConsumeOptions<Body = unknown, Decode extends Decoding = Decoding> extends AckordTransportBlocks {
  readonly subscribe?: readonly SubscribeOptions[] | undefined;
  /** Any Standard Schema. A body that fails it is dead-lettered as `invalid`. */
  readonly schema?: StandardSchemaV1<unknown, Body> | undefined;
  /** Default `'json'`. A body that cannot be decoded is dead-lettered as `undecodable`. */
  readonly decode?: Decode | undefined;
  /** The most handlers running at once. Default 10. */
  readonly concurrency?: number | undefined;
  /**
   * The most messages held, running or buffered. Default three per handler, and at least 100 when `ordered`. The
   * default widens to 300, or 1,000 on Pub/Sub, while quick handlers wait for the broker.
   */
  readonly prefetch?: number | undefined;
  /** The most body bytes held. Default 64 MiB. */
  readonly prefetchBytes?: number | undefined;
  /** Replaces the app's policy. */
  readonly retry?: RetryOptions | undefined;
  /** How long an attempt may take, in-process tries included. Default `'10m'`. */
  readonly timeout?: Duration | undefined;
  /** How long a message stays ours after the last heartbeat, at least. Default `'30s'`. */
  readonly lease?: Duration | undefined;
  /** `'auto'`, the default, acks when the handler resolves. With `'manual'` the handler settles each message. */
  readonly ack?: 'auto' | 'manual' | undefined;
  /** Handles each ordering key's messages one at a time and in order, through retries too. */
  readonly ordered?: boolean | undefined;
  /** Runs inside the app's middleware. */
  readonly use?: readonly Middleware<NoInfer<BodyOf<Body, Decode>>>[] | undefined;
  /** Joins the app's gates. */
  readonly gates?: readonly GateFactory[] | undefined;
  /** Called once the broker has confirmed a dead letter. What it throws is logged. */
  readonly onDeadLetter?: ((letter: DeadLetter) => unknown) | undefined;
  /** A queue for the dead letters, in place of this queue's own. */
  readonly deadLetterQueue?: string | undefined;
}

/** Options of `consumeBatch`, where `concurrency` counts batches. */
export interface BatchOptions<Body = unknown, Decode extends Decoding = Decoding> extends ConsumeOptions<Body, Decode> {
  /** The most messages in a batch. Default 100. */
  readonly size?: number | undefined;
  /** How long the first message of a batch waits for more. Default `'100ms'`. */
  readonly wait?: Duration | undefined;
}

/** A consumer's options, checked and complete. Times are in milliseconds. */
export interface ConsumerSettings {
  readonly queue: string;
  readonly subscriptions: readonly Subscription[];
  readonly schema?: StandardSchemaV1 | undefined;
  readonly decode: Decoding;
  readonly concurrency: number;
  readonly prefetch?: number | undefined;
  readonly prefetchBytes: number;
  readonly policy: Policy;
  readonly timeout: number;
  readonly lease: number;
  readonly ack: 'auto' | 'manual';
  readonly ordered?: boolean | undefined;
  readonly use: readonly Middleware[];
  readonly gates: readonly GateFactory[];
  readonly onDeadLetter?: ((letter: DeadLetter) => unknown) | undefined;
  readonly deadLetterQueue?: string | undefined;
  readonly batch?: { readonly size: number; readonly wait: number } | undefined;
  readonly blocks: Readonly<Record<string, unknown>>;
}

/** What a consumer takes from its app. */
interface Inherited {
  readonly policy: Policy;
  readonly topics: ReadonlyMap<string, TopicSpec>;
  readonly transportName: string | undefined;
}

const BLOCKS = ['rabbitmq', 'sqs', 'pubsub', 'embedded'];

const subscription = v.strictObject({
  topic: text,
  key: v.optional(v.string()),
  headers: v.optional(
    v.custom<Headers>(
      (value) =>
        typeof value === 'object' &&
        !Array.isArray(value) &&
        isHeaderValue(value) &&
        Object.keys(value ?? {}).length > 0,
      'must be an object with at least one header value',
    ),
  ),
  match: v.optional(v.picklist(['all', 'any'])),
});
const common = {
  subscribe: v.optional(v.array(subscription), []),
  schema: v.optional(standardSchema),
  decode: v.optional(
    v.custom<Decoding>(
      (value) => typeof value === 'function' || ['json', 'text', 'bytes'].includes(value as string),
      "must be 'json', 'text', 'bytes' or a function",
    ),
    'json',
  ),
  concurrency: v.optional(wholeNumber(1), 10),
  prefetch: v.optional(wholeNumber(1)),
  prefetchBytes: v.optional(wholeNumber(1), 64 * 1024 * 1024),
  retry: v.optional(v.unknown()),
  timeout: v.optional(positiveDuration, '10m'),
  lease: v.optional(
    v.pipe(duration, v.minValue(100, "must be at least '100ms'; a plain number is milliseconds")),
    '30s',
  ),
  ack: v.optional(v.picklist(['auto', 'manual']), 'auto'),
  ordered: v.optional(v.boolean()),
  use: v.optional(v.array(callback<Middleware>()), []),
  gates: v.optional(v.array(callback<GateFactory>()), []),
  onDeadLetter: v.optional(callback<(letter: DeadLetter) => unknown>()),
  deadLetterQueue: v.optional(text),
};
const single = v.strictObject(common);
const batched = v.strictObject({
  ...common,
  size: v.optional(wholeNumber(1), 100),
  wait: v.optional(duration, '100ms'),
});

function toSubscription(options: SubscribeOptions, topics: Inherited['topics'], where: string): Subscription {
  const topic = topics.get(options.topic) ?? { name: options.topic, ordered: false };
  if (options.key !== undefined && (topic.type === 'fanout' || topic.type === 'headers')) {
    throw new ConfigError(
      `${where}: ${topic.name} is a ${topic.type} topic, which does not route by key; remove key from subscribe`,
    );
  }
  if (options.key === undefined && topic.type === 'direct') {
    throw new ConfigError(`${where}: ${topic.name} is a direct topic, which routes by exact key; add key to subscribe`);
  }
  if (options.match && !options.headers) throw new ConfigError(`${where}: match in subscribe needs headers to match`);
  return { topic, key: options.key, headers: options.headers, match: options.match ?? 'all' };
}

function checkTogether(
  { queue, batch, prefetch, timeout, policy, deadLetterQueue }: ConsumerSettings,
  where: string,
): void {
  const refuse = (problem: string): never => {
    throw new ConfigError(`${where}: ${problem}`);
  };
  if (batch && prefetch !== undefined && prefetch < batch.size)
    refuse(`prefetch must be at least size (${batch.size}), or no batch can fill`);
  if (batch && batch.wait >= timeout) refuse('wait must be shorter than timeout, which includes it');
  if (deadLetterQueue === queue || policy.rules.some((rule) => rule.action === 'dead-letter' && rule.to === queue)) {
    refuse('dead letters cannot go to the queue itself, where they would loop; name another queue');
  }
}

/** Checks all that can be checked without the transport. */
export function consumerSettings(queue: string, options: unknown, isBatch: boolean, app: Inherited): ConsumerSettings {
  const where = `${isBatch ? 'consumeBatch' : 'consume'}('${queue}')`;
  parseOptions(text, queue, `${where}: the queue name`);
  if (typeof options === 'function') throw new ConfigError(`${where}: give the options first, and the handler last`);
  const entries = Object.entries(parseOptions(v.looseObject({}), options, `${where}: the options`));
  const isBlock = ([name]: [string, unknown]): boolean => BLOCKS.includes(name) || name === app.transportName;
  const own = Object.fromEntries(entries.filter((entry) => !isBlock(entry)));
  const { subscribe, retry, size, wait, ...rest } = {
    size: 1,
    wait: 0,
    ...parseOptions(isBatch ? batched : single, own, where),
  };
  const settings: ConsumerSettings = {
    ...rest,
    queue,
    subscriptions: subscribe.map((each) => toSubscription(each, app.topics, where)),
    policy: retry === undefined ? app.policy : compilePolicy(retry, `${where}: retry`),
    batch: isBatch ? { size, wait } : undefined,
    blocks: Object.fromEntries(entries.filter(isBlock)),
  };
  checkTogether(settings, where);
  return settings;
}
