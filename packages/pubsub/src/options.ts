import { ConfigError, type Duration, duration, parseOptions, type QueueSpec } from '@ackord/core/transport';
import type { ClientConfig } from '@google-cloud/pubsub';
import * as v from 'valibot';
import type { PubsubConsumerOptions } from './consumer-options.ts';

/** Options of `pubsub`. All but `client` can also be query parameters of the URL. */
export interface PubsubOptions {
  /** `pubsub://PROJECT`. */
  url: string;
  /** The `host:port` of an emulator, reached without TLS or credentials. Default: `PUBSUB_EMULATOR_HOST`. */
  emulator?: string | undefined;
  /** The `host` or `host:port` of a regional or private endpoint. An emulator goes before it. */
  endpoint?: string | undefined;
  /** The attribute that holds a message's key, for producers that do not use Ackord. Default: `ackord-key`. */
  keyAttribute?: string | undefined;
  /** Whether new subscriptions get a filter. Without one, all matching is done by the consumer. Default: true. */
  filters?: boolean | undefined;
  /** How long new subscriptions keep unacked messages. Default: the most, which is 31 days, or 7 on an emulator. */
  retention?: Duration | undefined;
  /** Passed to Google's clients, for credentials other than the application defaults. */
  client?: ClientConfig | undefined;
}

/** The options, checked and complete. */
export interface Settings extends Pick<PubsubOptions, 'emulator' | 'endpoint' | 'client'> {
  readonly project: string;
  readonly keyAttribute: string;
  readonly filters: boolean;
  readonly retention: number;
}

export const DEFAULT_KEY_ATTRIBUTE = 'ackord-key';
const DAY = 86_400_000;

const matching = (pattern: RegExp, message: string) => v.optional(v.pipe(v.string(), v.regex(pattern, message)));
const address = matching(/^[\w.-]+(:\d{1,5})?$/, 'must be a host or host:port');
const RETENTION_RULE = 'must be from 10 minutes to 31 days';

const optionsSchema = v.strictObject({
  url: v.string(),
  emulator: address,
  endpoint: address,
  keyAttribute: matching(
    /^(?!goog|ackord-(?!key$)|__proto__$)[!-~]{1,256}$/i,
    'must be the name of an attribute of your own',
  ),
  filters: v.optional(
    v.pipe(
      v.union([v.boolean(), v.picklist(['true', 'false'])]),
      v.transform((on) => String(on) === 'true'),
    ),
  ),
  retention: v.optional(v.pipe(duration, v.minValue(600_000, RETENTION_RULE), v.maxValue(31 * DAY, RETENTION_RULE))),
  client: v.optional(v.looseObject({})),
});

const querySchema = v.omit(optionsSchema, ['url', 'client']);

const blockSchema = v.strictObject({
  subscription: matching(
    /^(projects\/[\w.:-]+\/subscriptions\/)?[A-Za-z][\w.~+%-]{2,254}$/,
    'must be the id of a subscription, or projects/PROJECT/subscriptions/ID',
  ),
  exactlyOnce: v.optional(v.boolean()),
});

// Not `new URL`, which would take the colon of a project such as example.com:shop for a port.
const URL_FORM = /^pubsub:\/\/((?:[a-z0-9.-]+:(?=[a-z]))?[\w-]+)\/?(?:\?([^#]*))?$/i;

export function readSettings(options: PubsubOptions): Settings {
  const { url, ...given } = parseOptions(optionsSchema, options, 'pubsub');
  const [, project, query] = URL_FORM.exec(url.trim()) ?? [];
  if (!project) throw new ConfigError('pubsub: url must be pubsub://PROJECT, or pubsub://PROJECT?emulator=HOST:PORT');
  const inUrl = parseOptions(querySchema, Object.fromEntries(new URLSearchParams(query)), 'pubsub URL');
  const parsed: typeof inUrl = {
    ...inUrl,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  const emulator = parsed.emulator ?? (process.env.PUBSUB_EMULATOR_HOST?.trim() || undefined);
  return {
    project,
    emulator,
    endpoint: parsed.endpoint,
    client: options.client,
    keyAttribute: parsed.keyAttribute ?? DEFAULT_KEY_ATTRIBUTE,
    filters: parsed.filters ?? true,
    retention: parsed.retention ?? (emulator ? 7 : 31) * DAY,
  };
}

export const readBlock = (queue: QueueSpec): PubsubConsumerOptions =>
  parseOptions(blockSchema, queue.options ?? {}, `The pubsub options of queue ${queue.name}`);
