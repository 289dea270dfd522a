import { setMaxListeners } from 'node:events';
import { Backoff } from '../broker/backoff.ts';
import { sleep } from '../clock.ts';
import { toBrokerError } from '../transport/broker-error.ts';
import type { PollingReceiver } from '../transport/receiver.ts';
import type { Intake } from './intake.ts';
import type { Line } from './line.ts';
import type { Scope } from './scope.ts';

const PROBE_WAIT = 500;
const SHORT_POLL = 100;

/** Asks for as much as there is room for, with more polls at once while they come back full, and one when idle. */
export class Polling implements Intake {
  readonly overAsked = true;
  readonly #scope: Scope;
  readonly #line: Line;
  readonly #receiver: PollingReceiver;
  readonly #maxCount: number;
  readonly #maxParallel: number;
  readonly #polls = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #backoff: Backoff;
  #parallel = 1;
  #asked = 0;
  #scheduled = false;

  constructor(scope: Scope, line: Line, receiver: PollingReceiver) {
    const { maxCount = 1, maxParallel = 1 } = scope.runtime.transport.limits.poll ?? {};
    this.#scope = scope;
    this.#line = line;
    this.#receiver = receiver;
    this.#backoff = new Backoff(scope.runtime.clock);
    this.#maxCount = maxCount;
    this.#maxParallel = scope.plan.ordered ? 1 : maxParallel;
    setMaxListeners(0, this.#stopping.signal);
  }

  acksMayWait(count: number): boolean {
    return count < this.#line.held;
  }

  async start(): Promise<void> {
    this.refill();
  }

  resize(): void {
    this.refill();
  }

  // A batch of acks frees its room one message at a time, and should be followed by one poll.
  refill(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      this.#fill();
    });
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#polls);
  }

  #fill(): void {
    const line = this.#line;
    // No poll will show that an earlier failure is over, and none is needed.
    if (line.capacity === 0) return this.#scope.vitals.recover(line);
    const worthAsking = Math.min(this.#maxCount, Math.ceil(line.capacity / 3));
    while (this.#polls.size < this.#parallel && !this.#stopping.signal.aborted) {
      const room = line.capacity - line.occupied - this.#asked;
      if (room <= 0 || line.spareBytes <= 0) return;
      // Small polls waste requests, so they are made only for a handler that has nothing to do.
      if (room < worthAsking && (this.#polls.size > 0 || !this.#scope.dispatcher.hungry)) return;
      const poll = this.#poll(Math.min(room, this.#maxCount)).then(() => {
        this.#polls.delete(poll);
        this.#fill();
      });
      this.#polls.add(poll);
    }
  }

  /** Cuts a poll short. After a failure, a long wait on an empty queue would hide that the broker is back. */
  #probe(): AbortSignal {
    const probe = new AbortController();
    void sleep(this.#scope.runtime.clock, PROBE_WAIT, this.#stopping.signal).then(() => probe.abort());
    return probe.signal;
  }

  async #poll(count: number): Promise<void> {
    const { vitals, runtime } = this.#scope;
    const { signal } = this.#stopping;
    const ending = vitals.has(this.#line) ? this.#probe() : signal;
    const askedAt = runtime.clock.now();
    this.#asked += count;
    try {
      const deliveries = await this.#receiver.receive({ count, bytes: this.#line.spareBytes }, ending);
      vitals.contact();
      vitals.recover(this.#line);
      // A broker with a backlog can still answer short, so only a nearly empty answer counts against it.
      if (deliveries.length * 2 >= count) this.#parallel = Math.min(this.#maxParallel, this.#parallel + 1);
      else this.#parallel = deliveries.length === 0 ? 1 : Math.max(1, this.#parallel - 1);
      for (const delivery of deliveries) this.#line.accept(delivery);
      // A receiver that does not wait for messages must not be polled in a tight loop.
      if (deliveries.length > 0 || runtime.clock.now() - askedAt >= SHORT_POLL) this.#backoff.reset();
      else await sleep(runtime.clock, this.#backoff.next(), signal);
    } catch (thrown) {
      if (signal.aborted) return;
      const error = toBrokerError(thrown);
      if (error.kind === 'not-found') return this.#line.fail(error);
      // What is held stays valid, so the line stays open.
      vitals.fail(this.#line, 'Cannot receive', error);
      this.#parallel = 1;
      // Polls that fail together are one failure. The last of them makes the pause, as none starts before it ends.
      if (this.#polls.size <= 1) await sleep(runtime.clock, this.#backoff.next(), signal);
    } finally {
      this.#asked -= count;
    }
  }
}
