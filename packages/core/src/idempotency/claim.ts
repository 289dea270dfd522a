import { randomUUID } from 'node:crypto';
import { type Cancel, sleep } from '../clock.ts';
import { detailsOf } from '../error-details.ts';
import type { ConsumerContext, Message } from '../message.ts';
import type { ClaimResult, IdempotencyStore } from './store.ts';

/** What the claims of one consumer share. Times are in milliseconds. */
export interface ClaimTerms {
  readonly store: IdempotencyStore;
  readonly lease: number;
  readonly retention: number;
  readonly context: ConsumerContext;
  /** The last write of each key, while it is under way. The key's next claim would overtake it on a pool. */
  readonly closing: Map<string, Promise<unknown>>;
  /** The claims that are being renewed. */
  readonly live: Set<Claim>;
}

const FIRST_BACKOFF = 100;

// One owner per attempt, so that two layers of this middleware do not lock each other out.
const owners = new WeakMap<Message, string>();

/**
 * One attempt's hold on a key, through all its in-process tries.
 *
 * Only the outcome `ack` marks the key as done. A handler's return does not: outer middleware may yet fail, the ack
 * may be manual, and an aborted handler may return with its work half done.
 */
export class Claim {
  readonly #terms: ClaimTerms;
  readonly #message: Message;
  readonly #key: string;
  readonly #owner: string;
  #result: ClaimResult | undefined;
  #calls = 0;
  #closed = false;
  #renewUntil = Number.POSITIVE_INFINITY;
  #cancelRenewal: Cancel | undefined;
  #renewal: Promise<void> | undefined;

  constructor(terms: ClaimTerms, message: Message, key: string) {
    this.#terms = terms;
    this.#message = message;
    this.#key = key;
    this.#owner = owners.get(message) ?? randomUUID();
    owners.set(message, this.#owner);
    message.onOutcome(() => {
      // A handler that hangs for good must not keep its retries out for good.
      this.#renewUntil = terms.context.clock.now() + terms.context.timeout;
      this.#closeIfOver();
    });
  }

  /** Makes one try: calls `work` if the key is this attempt's, and says whose it is. */
  async run(work: () => Promise<void>): Promise<ClaimResult> {
    const { store, lease, closing } = this.#terms;
    this.#calls++;
    try {
      await closing.get(this.#key);
      const result = await store.claim(this.#key, this.#owner, lease);
      this.#result = result;
      if (result === 'claimed' && !this.#message.outcome) {
        this.#renewLater();
        await work();
      }
      return result;
    } finally {
      this.#calls--;
      this.#closeIfOver();
    }
  }

  stopRenewing(): void {
    this.#cancelRenewal?.();
    this.#terms.live.delete(this);
  }

  #renewLater(): void {
    const { context, lease, live } = this.#terms;
    this.stopRenewing();
    if (this.#closed || context.stopped.aborted || context.clock.now() >= this.#renewUntil) return;
    live.add(this);
    this.#cancelRenewal = context.clock.setTimer(lease / 3, () => {
      this.#renewal = this.#renew();
    });
  }

  async #renew(): Promise<void> {
    const { store, lease } = this.#terms;
    try {
      if ((await store.claim(this.#key, this.#owner, lease)) !== 'claimed') {
        this.stopRenewing();
        return this.#warn(
          'An idempotency claim expired under its handler and a duplicate took it; both may take effect',
        );
      }
    } catch (error) {
      this.#warn('Cannot renew an idempotency claim', error);
    }
    this.#renewLater();
  }

  #closeIfOver(): void {
    const { outcome } = this.#message;
    const done = outcome?.type === 'ack' && this.#result === 'claimed';
    // A handler that outlives its attempt keeps the key, so that its retry does not run beside it.
    if (this.#closed || !outcome || (this.#calls > 0 && !done)) return;
    this.#closed = true;
    this.stopRenewing();
    // With no result, the store may still have taken a claim whose answer was lost.
    if (this.#result === 'busy' || this.#result === 'done') return;

    const { closing, context } = this.#terms;
    const write = (done ? this.#complete(FIRST_BACKOFF) : this.#release()).then(() => {
      if (closing.get(this.#key) === write) closing.delete(this.#key);
    });
    closing.set(this.#key, write);
    context.waitUntil(write);
  }

  /** Resolves after its first try. Later ones back off, for about a lease in all. */
  async #complete(backoff: number): Promise<void> {
    const { store, retention, lease, context } = this.#terms;
    try {
      await store.complete(this.#key, retention);
    } catch (error) {
      if (backoff > lease / 2 || context.stopped.aborted)
        return this.#warn('Cannot record that a message was handled; a duplicate of it would be handled too', error);
      void sleep(context.clock, backoff, context.stopped).then(() => this.#complete(backoff * 2));
    }
  }

  async #release(): Promise<void> {
    try {
      await this.#renewal;
      await this.#terms.store.release(this.#key, this.#owner);
    } catch (error) {
      this.#warn('Cannot release an idempotency claim; the message waits until it expires', error);
    }
  }

  #warn(text: string, error?: unknown): void {
    const { queue, id } = this.#message;
    this.#terms.context.logger.warn({ queue, id, error: error ? detailsOf(error).message : undefined }, text);
  }
}
