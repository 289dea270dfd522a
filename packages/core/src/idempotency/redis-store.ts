import * as v from 'valibot';
import { parseOptions } from '../parse-options.ts';
import type { ClaimResult, IdempotencyStore } from './store.ts';

interface IoRedis {
  readonly defineCommand: unknown;
  eval(script: string, keyCount: number, ...args: string[]): Promise<unknown>;
}

interface NodeRedis {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

/** A client or cluster of `ioredis` or of `redis`. */
export type RedisClient = IoRedis | NodeRedis;

/** Options of `redisStore`. */
export interface RedisStoreOptions {
  /** Starts every key. Default `'ackord:idempotency:'`. */
  readonly prefix?: string | undefined;
}

// A key holds its owner or the word `done`. This is a stored format.
const CLAIM = `
local held = redis.call('GET', KEYS[1])
if held == 'done' then return 'done' end
if held and held ~= ARGV[1] then return 'busy' end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 'claimed'`;
const COMPLETE = `redis.call('SET', KEYS[1], 'done', 'PX', ARGV[1])`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

const clientSchema = v.custom<RedisClient>(
  (value) => typeof Object(value).eval === 'function',
  'must be a client of ioredis or redis',
);
const schema = v.strictObject({ prefix: v.optional(v.string(), 'ackord:idempotency:') });

/** An idempotency store in Redis. The client stays the caller's to connect and close. */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): IdempotencyStore {
  parseOptions(clientSchema, client, 'redisStore: the client');
  const { prefix } = parseOptions(schema, options, 'redisStore');
  const run = (script: string, key: string, ...args: string[]): Promise<unknown> =>
    'defineCommand' in client
      ? client.eval(script, 1, prefix + key, ...args)
      : client.eval(script, { keys: [prefix + key], arguments: args });
  return {
    claim: async (key, owner, lease) => String(await run(CLAIM, key, owner, String(lease))) as ClaimResult,
    complete: async (key, retention) => void (await run(COMPLETE, key, String(retention))),
    release: async (key, owner) => void (await run(RELEASE, key, owner)),
  };
}
