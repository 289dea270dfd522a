import { brand } from '../brand.ts';
import { systemClock, within } from '../clock.ts';
import { formatDuration } from '../duration.ts';
import { detailsOf } from '../error-details.ts';

/** `claimed`: the key is the caller's. `busy`: another owner's claim is live. `done`: its work has been done. */
export type ClaimResult = 'claimed' | 'busy' | 'done';

/** Where `idempotent` keeps its claims. Each call is atomic and can be repeated. Times are in milliseconds. */
export interface IdempotencyStore {
  /** Takes the key for `lease` from now, if it is free, has expired, or is already `owner`'s. */
  claim(key: string, owner: string, lease: number): Promise<ClaimResult>;
  /** Marks the key as done for `retention`, whoever holds it. */
  complete(key: string, retention: number): Promise<void>;
  /** Frees the key, only if `owner` holds it. */
  release(key: string, owner: string): Promise<void>;
}

/** The failure of a try whose idempotency store failed or did not answer. The handler was not called. */
export class IdempotencyStoreError extends Error {
  override readonly name: string = 'IdempotencyStoreError';
}
brand(IdempotencyStoreError, 'IdempotencyStoreError');

/** A store whose calls end within `limit`, since clients queue theirs for as long as their server is away. */
export function bounded(store: IdempotencyStore, limit: number): IdempotencyStore {
  const call = async <Result>(start: () => Promise<Result>): Promise<Result> => {
    try {
      const work = start();
      if (await within(systemClock, limit, work)) return await work;
    } catch (cause) {
      const { name, message } = detailsOf(cause);
      throw new IdempotencyStoreError(`The idempotency store failed: ${message || name}`, { cause });
    }
    throw new IdempotencyStoreError(`The idempotency store did not answer within ${formatDuration(limit)}`);
  };
  return {
    claim: (key, owner, lease) => call(() => store.claim(key, owner, lease)),
    complete: (key, retention) => call(() => store.complete(key, retention)),
    release: (key, owner) => call(() => store.release(key, owner)),
  };
}
