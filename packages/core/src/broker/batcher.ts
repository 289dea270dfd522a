import { setImmediate } from 'node:timers';
import type Denque from 'denque';
import type { Cancel, Clock } from '../clock.ts';
import { type BrokerError, toBrokerError } from '../transport/broker-error.ts';
import type { BatchLimits } from '../transport/limits.ts';
import type { Results } from '../transport/receiver.ts';
import { type Backlog, KeyedBacklog, PlainBacklog } from './backlog.ts';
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
  /** Gives each key calls of its own, one at a time. They are many and share a link, so they share `maxBytes` too. */
  keyOf?: ((item: Item) => string) | undefined;
  /** Called when nothing is queued or under way any more. */
  idle?(): void;
}

/** Groups the items of one event-loop turn into calls that fit a broker's limits, and repeats failures with backoff. */
export class Batcher<Item> {
  readonly #spec: BatchedCall<Item>;
  readonly #backlog: Backlog<Item>;
  readonly #backoff: Backoff;
  #calls = 0;
  #bytes = 0;
  #scheduled = false;
  #hurried = false;
  #cancelLinger: Cancel | undefined;
  #cancelPause: Cancel | undefined;
  #closedBy: BrokerError | undefined;

  constructor(spec: BatchedCall<Item>) {
    this.#spec = spec;
    this.#backlog = spec.keyOf ? new KeyedBacklog(spec.keyOf) : new PlainBacklog();
    this.#backoff = new Backoff(spec.clock);
  }

  add(item: Item): void {
    if (this.#closedBy) {
      this.#spec.done(item, this.#closedBy);
      return;
    }
    this.#backlog.add(item);
    this.#schedule();
  }

  /** Sends what is queued without lingering for more. */
  hurry(): void {
    if (!this.#backlog.front) return;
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
    for (let queue = this.#backlog.front; queue && this.#hasRoom() && !this.#cancelPause; queue = this.#backlog.front) {
      if (limits.linger && !this.#hurried && queue.length < limits.maxCount && this.#spec.mayLinger?.()) {
        this.#cancelLinger ??= clock.setTimer(limits.linger, () => {
          this.#cancelLinger = undefined;
          this.hurry();
        });
        return;
      }
      this.#cancelLinger?.();
      this.#cancelLinger = undefined;
      this.#start(queue, this.#spareBytes);
    }
    if (this.#backlog.front) return;
    this.#hurried = false;
    if (this.#calls === 0 && !this.#cancelPause) this.#spec.idle?.();
  }

  #hasRoom(): boolean {
    if (this.#calls === 0) return true;
    return this.#calls < this.#spec.limits.maxParallel && this.#spareBytes > 0 && (this.#spec.mayOverlap?.() ?? true);
  }

  get #spareBytes(): number {
    return (this.#spec.limits.maxBytes ?? Number.POSITIVE_INFINITY) - (this.#spec.keyOf ? this.#bytes : 0);
  }

  /** Fills a call with up to `room` bytes, or with one item that is larger, and starts it. */
  #start(queue: Denque<Item>, room: number): void {
    const { limits, sizeOf } = this.#spec;
    const items: Item[] = [];
    let bytes = 0;
    while (items.length < limits.maxCount && !queue.isEmpty()) {
      const size = sizeOf && limits.maxBytes ? sizeOf(queue.peekFront() as Item) : 0;
      if (bytes + size > room && items.length > 0) break;
      bytes += size;
      items.push(queue.shift() as Item);
    }
    this.#backlog.taken();
    void this.#send(items, bytes);
  }

  async #send(items: Item[], bytes: number): Promise<void> {
    this.#calls++;
    this.#bytes += bytes;
    let results: Results;
    try {
      results = await this.#spec.call(items);
    } catch (thrown) {
      results = new Array(items.length).fill(toBrokerError(thrown));
    }
    this.#calls--;
    this.#bytes -= bytes;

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
    this.#backlog.ended(items, again);
    if (cause) this.#pause(cause);
    this.#schedule();
  }

  #pause(cause: BrokerError): void {
    if (this.#cancelPause || this.#closedBy) return;
    this.#failExpired(cause);
    if (!this.#backlog.front) return;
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
    for (const item of this.#backlog.remove(fails)) this.#spec.done(item, error);
  }
}
