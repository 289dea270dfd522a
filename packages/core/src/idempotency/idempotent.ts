import * as v from 'valibot';
import { type Duration, duration, positiveDuration } from '../duration.ts';
import type { Message, Middleware } from '../message.ts';
import { callback, parseOptions, text } from '../parse-options.ts';
import { Claim, type ClaimTerms } from './claim.ts';
import { storeKey } from './key.ts';
import { bounded, type IdempotencyStore } from './store.ts';

/** Options of `idempotent`. */
export interface IdempotentOptions<Body = unknown> {
  readonly store: IdempotencyStore;
  /** What duplicates have in common. Default: `message.id`. */
  readonly key?: ((message: Message<Body>) => string | number | bigint) | undefined;
  /** Consumers with the same scope and store share their keys. Default: the queue's name. */
  readonly scope?: string | undefined;
  /** How long a key stays done. Default `'7d'`. */
  readonly retention?: Duration | undefined;
  /** How long a claim outlives a worker that has died. It is renewed while the handler runs. Default `'30s'`. */
  readonly lease?: Duration | undefined;
  /** How long a duplicate that meets a live claim waits, with no attempt spent. Default `'10s'`. */
  readonly busyDelay?: Duration | undefined;
  /** How long the store has to answer a call. Default `'5s'`. */
  readonly storeTimeout?: Duration | undefined;
}

const schema = v.strictObject({
  store: v.custom<IdempotencyStore>(
    (value) => ['claim', 'complete', 'release'].every((name) => typeof Object(value)[name] === 'function'),
    'must be a store, such as redisStore(client), postgresStore(pool) or memoryStore()',
  ),
  key: v.optional(callback<(message: Message) => unknown>()),
  scope: v.optional(text),
  retention: v.optional(positiveDuration, '7d'),
  lease: v.optional(
    v.pipe(duration, v.minValue(100, "must be at least '100ms'; a plain number is milliseconds")),
    '30s',
  ),
  busyDelay: v.optional(positiveDuration, '10s'),
  storeTimeout: v.optional(positiveDuration, '5s'),
});

/** Middleware that acks a duplicate of a handled message without calling the handler, and never runs two at once. */
export function idempotent<Body = unknown>(options: IdempotentOptions<Body>): Middleware<Body> {
  const { key, scope, retention, lease, busyDelay, storeTimeout, ...rest } = parseOptions(
    schema,
    options,
    'idempotent',
  );
  const store = bounded(rest.store, storeTimeout);
  return (next, context) => {
    const { queue, logger, stopped } = context;
    const terms: ClaimTerms = { store, lease, retention, context, closing: new Map(), live: new Set() };
    const claims = new WeakMap<Message, Claim>();
    stopped.addEventListener('abort', () => {
      for (const claim of terms.live) claim.stopRenewing();
    });

    return async (message) => {
      if (message.outcome) return;
      const claim =
        claims.get(message) ?? new Claim(terms, message, storeKey(scope ?? queue, key ? key(message) : message.id));
      claims.set(message, claim);
      const result = await claim.run(() => next(message));
      if (result === 'claimed' || message.outcome) return;
      const fields = { queue, id: message.id };
      if (result === 'done') {
        logger.info(fields, 'Skipped a duplicate of a handled message');
        void message.ack();
      } else {
        logger.debug(fields, 'Released a message whose idempotency key another attempt holds');
        void message.release(busyDelay);
      }
    };
  };
}
