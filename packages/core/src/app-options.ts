import * as v from 'valibot';
import { type Clock, systemClock } from './clock.ts';
import { ConfigError } from './config-error.ts';
import { type Duration, duration, positiveDuration } from './duration.ts';
import type { GateFactory } from './gates/gate.ts';
import { guardLogger, type Logger, stderrLogger } from './logger.ts';
import type { Observer } from './observer.ts';
import { callback, parseOptions, text, wholeNumber } from './parse-options.ts';
import { compilePolicy, type Policy, type RetryOptions } from './retry/policy.ts';
import type { ProvisionMode, TopicSpec, TopicType } from './transport/topology.ts';
import type { Transport } from './transport/transport.ts';

/** What an app knows about a topic. */
export interface TopicOptions {
  /** Default: the type that the topic has, or `'topic'` for a new one. */
  readonly type?: TopicType | undefined;
  /** Keeps each ordering key's order on the way to ordered consumers. */
  readonly ordered?: boolean | undefined;
}

/** Options of `createApp`. */
export interface AppOptions {
  /** Picks the broker. Default: `ACKORD_URL`, then `file:.ackord/broker.db`, which is refused in production. */
  readonly url?: string | undefined;
  /** In place of `url`, for an adapter with options of its own. */
  readonly transport?: Transport | undefined;
  /** The policy of consumers that have none. */
  readonly retry?: RetryOptions | undefined;
  /** Default `'create'`. */
  readonly provision?: ProvisionMode | undefined;
  readonly topics?: Readonly<Record<string, TopicOptions>> | undefined;
  /** Queues that this app sends to. `start` fails if one is missing. */
  readonly queues?: readonly string[] | undefined;
  /** Gates for every consumer. Each gets its own. */
  readonly gates?: readonly GateFactory[] | undefined;
  readonly observers?: readonly Observer[] | undefined;
  readonly clock?: Clock | undefined;
  /** Default: warnings and errors on standard error. */
  readonly logger?: Logger | undefined;
  /** How long `start` keeps trying a broker that is down. Default `'1m'`. */
  readonly startTimeout?: Duration | undefined;
  /** How long `stop` lets running handlers finish. Default `'25s'`. */
  readonly stopTimeout?: Duration | undefined;
  /** How long a `send`, `publish` or dead-letter call keeps trying a broker that is down. Default `'30s'`. */
  readonly sendTimeout?: Duration | undefined;
  /** How many sends may await their confirm before the next is refused. Default 100,000. */
  readonly maxPendingSends?: number | undefined;
  /** The same in body bytes. Default 256 MiB. */
  readonly maxPendingBytes?: number | undefined;
}

/** An app's options, checked and complete. Times are in milliseconds. */
export interface AppSettings {
  readonly url?: string | undefined;
  readonly transport?: Transport | undefined;
  readonly policy: Policy;
  readonly provision: ProvisionMode;
  readonly topics: ReadonlyMap<string, TopicSpec>;
  readonly queues: readonly string[];
  readonly gates: readonly GateFactory[];
  readonly observers: readonly Observer[];
  readonly clock: Clock;
  readonly logger: Logger;
  readonly startTimeout: number;
  readonly stopTimeout: number;
  readonly sendTimeout: number;
  readonly maxPendingSends: number;
  readonly maxPendingBytes: number;
}

const withMethods = <Type>(...names: string[]): v.GenericSchema<Type> =>
  v.custom<Type>(
    (value) =>
      typeof value === 'object' && value !== null && names.every((name) => typeof Object(value)[name] === 'function'),
    names.length > 0 ? `must be an object with the methods ${names.join(', ')}` : 'must be an object',
  );

const topic = v.strictObject({
  type: v.optional(v.picklist(['topic', 'direct', 'fanout', 'headers'])),
  ordered: v.optional(v.boolean(), false),
});
const schema = v.strictObject({
  url: v.optional(v.string('must be a string')),
  transport: v.optional(withMethods<Transport>('connect', 'publish', 'open')),
  retry: v.optional(v.unknown(), {}),
  provision: v.optional(v.picklist(['create', 'verify', 'none']), 'create'),
  topics: v.optional(v.record(text, topic), {}),
  queues: v.optional(v.array(text), []),
  gates: v.optional(v.array(callback<GateFactory>()), []),
  observers: v.optional(v.array(withMethods<Observer>()), []),
  clock: v.optional(withMethods<Clock>('now', 'setTimer'), () => systemClock),
  logger: v.optional(withMethods<Logger>('debug', 'info', 'warn', 'error'), () => stderrLogger),
  startTimeout: v.optional(duration, '1m'),
  stopTimeout: v.optional(duration, '25s'),
  sendTimeout: v.optional(positiveDuration, '30s'),
  maxPendingSends: v.optional(wholeNumber(1), 100_000),
  maxPendingBytes: v.optional(wholeNumber(1), 256 * 1024 * 1024),
});

export function appSettings(options: unknown): AppSettings {
  if (typeof options === 'string')
    throw new ConfigError('createApp: takes an object of options; write createApp({ url })');
  const { retry, topics, ...rest } = parseOptions(schema, options, 'createApp');
  if (rest.url && rest.transport) throw new ConfigError('createApp: give url or transport, not both');
  return {
    ...rest,
    logger: guardLogger(rest.logger),
    policy: compilePolicy(retry, 'createApp: retry'),
    topics: new Map(Object.entries(topics).map(([name, spec]) => [name, { name, ...spec }])),
  };
}
