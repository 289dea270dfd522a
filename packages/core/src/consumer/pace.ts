import type { Cancel } from '../clock.ts';
import type { Job } from './job.ts';
import type { Scope } from './scope.ts';

const GROWTH = 10;
/** Handlers are quick if they get through the next wider prefetch within this long. */
const QUICK = 500;
/** Far longer, since each change can cost a new subscription, and a delivery of what is handed back. */
const SLOW = 3000;
/** The share of `prefetchBytes` that a wider prefetch may take. Large messages fill a call by themselves. */
const BYTES_SHARE = 1 / 16;

/** Consecutive arrivals, by which the handlers are judged. */
interface Lot {
  since: number;
  count: number;
  bytes: number;
  /** Whether a handler waited for the broker. If none did, more messages would only wait for a handler. */
  starved: boolean;
}

const newLot = (): Lot => ({ since: 0, count: 0, bytes: 0, starved: false });

/**
 * Widens the default prefetch while quick handlers wait for the broker. A narrow one costs them a round trip for every
 * few messages, and a wide one would let slow handlers keep work from other workers.
 */
export class Pace {
  prefetch: number;
  readonly #scope: Scope;
  readonly #changed: () => void;
  #lot = newLot();
  #sinceCheck = 0;
  #cancelCheck: Cancel | undefined;

  constructor(scope: Scope, changed: () => void) {
    this.prefetch = scope.plan.prefetch;
    this.#scope = scope;
    this.#changed = changed;
  }

  /** Hears of a message before it is offered to a handler. */
  observe({ receivedAt, delivery }: Job): void {
    const { plan, dispatcher } = this.#scope;
    this.#sinceCheck++;
    if (this.prefetch === plan.widePrefetch) return;
    const lot = this.#lot;
    const wider = Math.min(this.prefetch * GROWTH, plan.widePrefetch);
    if (lot.count++ === 0) lot.since = receivedAt;
    lot.bytes += delivery.body.length;
    // The first to come only fill the room, however slow the handlers are.
    if (lot.count <= this.prefetch) return;
    lot.starved ||= dispatcher.hungry;
    if (lot.count < this.prefetch + wider) return;
    this.#lot = newLot();
    const wouldGain = lot.starved && lot.bytes <= plan.prefetchBytes * BYTES_SHARE;
    if (wouldGain && receivedAt - lot.since <= QUICK) this.#set(wider);
  }

  stop(): void {
    this.#cancelCheck?.();
  }

  #set(prefetch: number): void {
    const { plan, runtime } = this.#scope;
    const isChange = prefetch !== this.prefetch;
    const check = (): void => this.#set(this.#sinceCheck >= 2 * prefetch ? prefetch : plan.prefetch);
    this.prefetch = prefetch;
    this.#sinceCheck = 0;
    this.#cancelCheck?.();
    if (prefetch > plan.prefetch) this.#cancelCheck = runtime.clock.setTimer(SLOW, check);
    if (isChange) this.#changed();
  }
}
