import * as v from 'valibot';
import { type Clock, systemClock } from '../clock.ts';
import { parseOptions, wholeNumber } from '../parse-options.ts';
import type { IdempotencyStore } from './store.ts';

/** Options of `memoryStore`. */
export interface MemoryStoreOptions {
  /** The most done keys to remember. Past it, the oldest is forgotten. Default 100,000. */
  readonly maxKeys?: number | undefined;
  /** For tests: the app's clock, by which keys expire. */
  readonly clock?: Clock | undefined;
}

const schema = v.strictObject({
  maxKeys: v.optional(v.pipe(wholeNumber(1), v.maxValue(5_000_000, 'must be at most 5,000,000')), 100_000),
  clock: v.optional(
    v.custom<Clock>((value) => typeof Object(value).now === 'function', 'must be a clock'),
    () => systemClock,
  ),
});

/** An idempotency store for one process, which forgets everything when that ends. */
export function memoryStore(options: MemoryStoreOptions = {}): IdempotencyStore {
  const { maxKeys, clock } = parseOptions(schema, options, 'memoryStore');
  const claims = new Map<string, { owner: string; until: number }>();
  const doneUntil = new Map<string, number>();
  // Kept, since a fresh iterator would step again over the gap of every key deleted so far.
  let oldest: Iterator<string> | undefined;
  return {
    async claim(key, owner, lease) {
      const now = clock.now();
      if (now < (doneUntil.get(key) ?? now)) return 'done';
      const held = claims.get(key);
      if (held && held.owner !== owner && now < held.until) return 'busy';
      claims.set(key, { owner, until: now + lease });
      return 'claimed';
    },
    async complete(key, retention) {
      claims.delete(key);
      doneUntil.delete(key);
      doneUntil.set(key, clock.now() + retention);
      if (doneUntil.size <= maxKeys) return;
      oldest ??= doneUntil.keys();
      doneUntil.delete(oldest.next().value);
    },
    async release(key, owner) {
      if (claims.get(key)?.owner === owner) claims.delete(key);
    },
  };
}
