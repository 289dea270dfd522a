import {
  ConfigError,
  type Duration,
  duration,
  parseOptions,
  positiveDuration,
  type QueueSpec,
} from '@ackord/core/transport';
import type { SNSClient } from '@aws-sdk/client-sns';
import type { SQSClient } from '@aws-sdk/client-sqs';
import * as v from 'valibot';
import { isAttributeName } from './attributes.ts';
import type { SqsConsumerOptions } from './consumer-options.ts';

/** The options of `sqs()`. All but the clients can also be parameters of the URL. */
export interface SqsOptions {
  /** `sqs://REGION`. Without a region, the SDK's own applies. */
  url?: string | undefined;
  /** Used in place of a client of Ackord's own, and never closed. */
  client?: SQSClient | undefined;
  /** As `client`, for topics. */
  snsClient?: SNSClient | undefined;
  /** Where SQS and SNS answer, if not at AWS's usual addresses. */
  endpoint?: string | undefined;
  /** Where SNS answers, if not at `endpoint`. */
  snsEndpoint?: string | undefined;
  /** The id of the account that owns the topics. Saves the `sns:ListTopics` permission. */
  account?: string | undefined;
  /** The attribute that holds the key of a message on a topic. Default `ackord-key`. */
  keyAttribute?: string | undefined;
  /** Whether a message inside an SNS envelope is taken out of it. Default true. */
  unwrapSns?: boolean | undefined;
  /** How long a poll waits for messages, and so how long `stop` may wait for a poll. 1 to 20 seconds; default 2. */
  pollWait?: Duration | undefined;
  /** The deadline of each call, on top of `pollWait` for a poll. Default 10 seconds. */
  requestTimeout?: Duration | undefined;
}

/** `SqsOptions`, checked and with their defaults. Times are in milliseconds. */
export interface Settings extends Omit<SqsOptions, 'url'> {
  region: string | undefined;
  keyAttribute: string;
  unwrapSns: boolean;
  pollWait: number;
  requestTimeout: number;
}

/** `SqsConsumerOptions`, checked. Times are in milliseconds. */
export interface ConsumerSettings extends SqsConsumerOptions {
  deliveryDelay?: number | undefined;
}

const OWN_KEY_ATTRIBUTE = 'ackord-key';

const wholeSeconds = (min: number, max: number) =>
  v.pipe(
    duration,
    v.check(
      (time) => time % 1000 === 0 && time >= min * 1000 && time <= max * 1000,
      `must be whole seconds, from ${min}s to ${max}s`,
    ),
  );

const text = (pattern: RegExp, message: string) => v.pipe(v.string(), v.regex(pattern, message));

const ENDPOINT_RULE = 'must be an http:// or https:// URL with no user or password';
const endpoint = v.optional(v.pipe(text(/^https?:\/\/[^@\s]+$/i, ENDPOINT_RULE), v.url(ENDPOINT_RULE)));

const client = <Client>() =>
  v.optional(v.custom<Client>((value) => typeof Object(value).send === 'function', 'must be an AWS SDK v3 client'));

const parameters = {
  endpoint,
  snsEndpoint: endpoint,
  account: v.optional(text(/^\d{12}$/, 'must be the 12 digits of an AWS account')),
  keyAttribute: v.optional(
    v.pipe(v.string(), v.check(isAttributeName, 'must be a legal name for an SQS attribute')),
    OWN_KEY_ATTRIBUTE,
  ),
  unwrapSns: v.optional(
    v.pipe(
      v.union([v.boolean(), v.picklist(['true', 'false'])], 'must be true or false'),
      v.transform((value) => String(value) === 'true'),
    ),
    true,
  ),
  pollWait: v.optional(wholeSeconds(1, 20), '2s'),
  requestTimeout: v.optional(v.pipe(positiveDuration, v.maxValue(3_600_000)), '10s'),
};

const URL_FORM = /^sqs:(?:\/\/([a-z\d-]*)\/?)?(?:\?([^#]*))?$/i;

const transportOptions = v.strictObject({
  url: v.optional(v.string()),
  client: client<SQSClient>(),
  snsClient: client<SNSClient>(),
  ...parameters,
});

/** Checks the options of `sqs()`, which win over the parameters of its URL. */
export function readOptions(options: SqsOptions): Settings {
  const { url = 'sqs://' } = parseOptions(transportOptions, options, 'sqs()');
  const parts = URL_FORM.exec(url.trim());
  if (!parts) {
    throw new ConfigError(
      "The SQS URL must be sqs://REGION, such as sqs://eu-west-1, with any options after a '?'. Credentials come from the AWS SDK's usual sources",
    );
  }
  const inUrl = Object.fromEntries(new URLSearchParams(parts[2]));
  parseOptions(v.strictObject(parameters), inUrl, 'The SQS URL');
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  return {
    ...parseOptions(transportOptions, { ...inUrl, ...given }, 'sqs()'),
    region: parts[1]?.toLowerCase() || undefined,
  };
}

const consumerOptions = v.strictObject({
  contentBasedDeduplication: v.optional(v.boolean()),
  highThroughput: v.optional(v.boolean()),
  deliveryDelay: v.optional(wholeSeconds(0, 900)),
  kmsKeyId: v.optional(text(/^[\w:/-]+$/, 'must be the id, alias or ARN of a KMS key')),
  rawDelivery: v.optional(v.boolean()),
  filterPolicy: v.optional(v.boolean()),
});

/**
 * Whether a new subscription delivers without the SNS envelope. A key attribute of the user's own means other
 * producers, whose messages can be matched exactly only if the envelope names their topic.
 */
export const deliversRaw = (options: ConsumerSettings, keyAttribute: string): boolean =>
  options.rawDelivery ?? keyAttribute === OWN_KEY_ATTRIBUTE;

/** Checks the `sqs` block of a consumer. */
export const readConsumerOptions = (spec: QueueSpec): ConsumerSettings =>
  parseOptions(consumerOptions, spec.options ?? {}, `The sqs options of consumer '${spec.name}'`);
