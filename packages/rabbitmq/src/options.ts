import { readFileSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';
import { ConfigError, type Duration, parseOptions, positiveDuration, wholeNumber } from '@ackord/core/transport';
import * as v from 'valibot';
import { limits } from './limits.ts';
import { type ParsedUrl, parseUrl } from './url.ts';

/** Options of the RabbitMQ transport. All but `tls` can also be given in the URL's query. */
export interface RabbitmqOptions {
  /** `amqp://user:password@host:5672,other-host/vhost`, or `amqps://` for TLS. */
  url: string;
  /** The management plugin, such as `http://host:15672`. Without credentials of its own, it gets those of `url`. */
  managementUrl?: string | undefined;
  /** The heartbeat in seconds, as in any AMQP URL; 0 turns it off. Default: 3. */
  heartbeat?: number | undefined;
  /** How long each host has to accept a connection. Default: 4 seconds. */
  connectTimeout?: Duration | undefined;
  /** How long the broker has to confirm a message or answer a call. Default: 30 seconds. */
  callTimeout?: Duration | undefined;
  /** The server's `consumer_timeout`, which no client can read. Default: 30 minutes. */
  consumerTimeout?: Duration | undefined;
  /** The server's `max_message_size`, which no client can read. Default: 16 MiB. */
  maxMessageBytes?: number | undefined;
  /** The name of the connections in the management interface. Default: `ackord`. */
  connectionName?: string | undefined;
  /** A PEM file of the authorities to trust. */
  caFile?: string | undefined;
  /** A PEM file with the client's certificate. */
  certFile?: string | undefined;
  /** A PEM file with the client's key. */
  keyFile?: string | undefined;
  /** `external` logs in with the client's certificate. Default: `plain`. */
  authMechanism?: 'plain' | 'external' | undefined;
  /** Any other options of Node's `tls.connect`. */
  tls?: ConnectionOptions | undefined;
}

/** The options, checked and with their defaults. Times are in milliseconds, but for `heartbeat`. */
export interface Settings extends Omit<ParsedUrl, 'query'> {
  readonly managementUrl?: string | undefined;
  readonly heartbeat: number;
  readonly connectTimeout: number;
  readonly callTimeout: number;
  readonly consumerTimeout: number;
  readonly maxMessageBytes: number;
  readonly connectionName: string;
  readonly authMechanism: 'plain' | 'external';
  readonly tls: ConnectionOptions;
}

const timer = v.pipe(positiveDuration, v.maxValue(86_400_000, 'must be a day at most'));
const isHttpUrl = (text: string): boolean => /^https?:\/\/[^/?#]+[^?#@]*$/i.test(text) && URL.canParse(text);

const inUrl = {
  managementUrl: v.optional(v.pipe(v.string(), v.check(isHttpUrl, 'must be a URL such as http://host:15672'))),
  // The broker goes on delivering to a dead connection for two to three heartbeats.
  heartbeat: v.optional(v.pipe(wholeNumber(0), v.maxValue(3600, 'is in seconds, and must be 3600 at most')), 3),
  connectTimeout: v.optional(timer, '4s'),
  callTimeout: v.optional(timer, '30s'),
  consumerTimeout: v.optional(positiveDuration, limits.maxHold),
  maxMessageBytes: v.optional(wholeNumber(1), limits.queueMessage.maxBytes),
  connectionName: v.optional(v.string(), 'ackord'),
  caFile: v.optional(v.string()),
  certFile: v.optional(v.string()),
  keyFile: v.optional(v.string()),
  authMechanism: v.optional(v.picklist(['plain', 'external']), 'plain'),
};
const schema = v.strictObject({ ...inUrl, tls: v.optional(v.looseObject({})) });
const withUrl = v.looseObject({ url: v.string() });

function readPem(option: string, path: string | undefined): Buffer | undefined {
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (error) {
    throw new ConfigError(`rabbitmq: ${option} cannot be read: ${(error as Error).message}`);
  }
}

/** Checks the options, and merges those in the URL under them. */
export function readSettings(options: RabbitmqOptions): Settings {
  const { url, ...inCode } = parseOptions(withUrl, options, 'rabbitmq');
  const { query, ...address } = parseUrl(url);
  const given = Object.fromEntries([
    ...Object.entries(query).map(([name, text]) => [name, /^\d+$/.test(text) ? Number(text) : text]),
    ...Object.entries(inCode).filter(([, value]) => value !== undefined),
  ]);
  const { caFile, certFile, keyFile, tls, ...rest } = parseOptions(schema, given, 'rabbitmq');
  const needsTls = ['caFile', 'certFile', 'keyFile', 'tls'].find((name) => name in given);
  if (needsTls && !address.secure) throw new ConfigError(`rabbitmq: ${needsTls} needs a url that starts with amqps://`);
  const files = {
    ca: readPem('caFile', caFile),
    cert: readPem('certFile', certFile),
    key: readPem('keyFile', keyFile),
  };
  return { ...address, ...rest, tls: { ...files, ...tls } };
}
