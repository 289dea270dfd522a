import { setImmediate } from 'node:timers';
import Denque from 'denque';
import type { Cancel, Clock } from '../clock.ts';
import { type BrokerError, toBrokerError } from '../transport/broker-error.ts';
import type { BatchLimits } from '../transport/limits.ts';
import type { Results } from '../transport/receiver.ts';
import { Backoff } from './backoff.ts';

/** One kind of broker call, and what becomes of its items. */
export interface BatchedCall<Item> {
  readonly limits: BatchLimits;
  readonly clock: Clock;
  call(items: Item[]): Promise<Results>;
  /** Whether an item that failed is to be sent again. */
  repeats(item: Item, error: BrokerError): boolean;
  /** Whether an item has waited too long behind failed ones to be worth sending. */
  expired?(item: Item): boolean;
  done(item: Item, error: BrokerError | undefined): void;
  /** Whether a call that is not full may wait out its `linger` now. */
  mayLinger?(): boolean;
  /** Whether a call may start while another is under way. If not, it waits for that one's end. */
  mayOverlap?(): boolean;
  sizeOf?(item: Item): number;
  /** Called when nothing is queued or under way any more. */
  idle?(): void;
}

/** Groups the items of one event-loop turn into calls that fit a broker's limits, and repeats failures with backoff. */
export class Batcher<Item> {
  readonly #spec: BatchedCall<Item>;
  readonly #queue = new Denque<Item>();
  readonly #backoff: Backoff;
  #calls = 0;
  #scheduled = false;
  #hurried = false;
  #cancelLinger: Cancel | undefined;
  #cancelPause: Cancel | undefined;
  #closedBy: BrokerError | undefined;

  constructor(spec: BatchedCall<Item>) {
    this.#spec = spec;
    this.#backoff = new Backoff(spec.clock);
  }

  add(item: Item): void {
    if (this.#closedBy) {
      this.#spec.done(item, this.#closedBy);
      return;
    }
    this.#queue.push(item);
    this.#schedule();
  }

  /** Sends what is queued without lingering for more. */
  hurry(): void {
    if (this.#queue.isEmpty()) return;
    this.#hurried = true;
    this.#schedule();
  }

  /** Fails what is queued, and all that is added later. */
  close(error: BrokerError): void {
    this.#closedBy = error;
    this.#cancelLinger?.();
    this.#cancelPause?.();
    this.#failQueued(error, () => true);
  }

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      this.#flush();
    });
  }

  #flush(): void {
    const { limits, clock } = this.#spec;
    while (!this.#queue.isEmpty() && this.#hasRoom() && !this.#cancelPause) {
      if (limits.linger && !this.#hurried && this.#queue.length < limits.maxCount && this.#spec.mayLinger?.()) {
        this.#cancelLinger ??= clock.setTimer(limits.linger, () => {
          this.#cancelLinger = undefined;
          this.hurry();
        });
        return;
      }
      this.#cancelLinger?.();
      this.#cancelLinger = undefined;
      void this.#send(this.#take());
    }
    if (!this.#queue.isEmpty()) return;
    this.#hurried = false;
    if (this.#calls === 0 && !this.#cancelPause) this.#spec.idle?.();
  }

  #hasRoom(): boolean {
    return this.#calls === 0 || (this.#calls < this.#spec.limits.maxParallel && (this.#spec.mayOverlap?.() ?? true));
  }

  #take(): Item[] {
    const { limits, sizeOf } = this.#spec;
    const items: Item[] = [];
    let bytes = 0;
    while (items.length < limits.maxCount && !this.#queue.isEmpty()) {
      if (sizeOf && limits.maxBytes) {
        bytes += sizeOf(this.#queue.peekFront() as Item);
        if (bytes > limits.maxBytes && items.length > 0) break;
      }
      items.push(this.#queue.shift() as Item);
    }
    return items;
  }

  async #send(items: Item[]): Promise<void> {
    this.#calls++;
    let results: Results;
    try {
      results = await this.#spec.call(items);
    } catch (thrown) {
      results = new Array(items.length).fill(toBrokerError(thrown));
    }
    this.#calls--;

    const again: Item[] = [];
    let cause: BrokerError | undefined;
    items.forEach((item, index) => {
      const error = results[index];
      const repeats = error && !this.#closedBy && this.#spec.repeats(item, error);
      if (repeats || error?.kind === 'transient') cause = error;
      // Any success shows a broker that is up, so the next pause starts small.
      if (!error) this.#backoff.reset();
      if (repeats) again.push(item);
      else this.#spec.done(item, error);
    });
    if (cause) this.#repeat(again, cause);
    this.#schedule();
  }

  #repeat(items: Item[], cause: BrokerError): void {
    for (const item of items.reverse()) this.#queue.unshift(item);
    if (this.#cancelPause || this.#closedBy) return;
    this.#failExpired(cause);
    if (this.#queue.isEmpty()) return;
    this.#cancelPause = this.#spec.clock.setTimer(this.#backoff.next(), () => {
      this.#cancelPause = undefined;
      this.#failExpired(cause);
      this.#hurried = true;
      this.#flush();
    });
  }

  #failExpired(cause: BrokerError): void {
    if (this.#spec.expired) this.#failQueued(cause, this.#spec.expired);
  }

  #failQueued(error: BrokerError, fails: (item: Item) => boolean): void {
    const items = this.#queue.toArray();
    const failed: Item[] = [];
    this.#queue.clear();
    for (const item of items) (fails(item) ? failed : this.#queue).push(item);
    for (const item of failed) this.#spec.done(item, error);
  }
}
