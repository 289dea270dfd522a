import type { Clock } from '@ackord/core/transport';
import type { Queue } from '../store/catalog.ts';
import type { ReceivedMessage } from './message.ts';
import { checkDemand, type Demand, take } from './take.ts';
import type { Turn } from './turn.ts';

interface Waiter {
  readonly queue: string;
  readonly demand: Demand;
  resolve(messages: ReceivedMessage[]): void;
  reject(error: unknown): void;
}

/** The receives that have no answer yet, longest waiting first. */
export class Waiters {
  readonly #clock: Clock;
  readonly #waiting = new Set<Waiter>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get size(): number {
    return this.#waiting.size;
  }

  add(queue: string, demand: Demand): Promise<ReceivedMessage[]> {
    const { signal, wait } = demand;
    if (signal?.aborted) return Promise.resolve([]);
    return new Promise((resolve, reject) => {
      const ending =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          this.#waiting.delete(waiter);
          signal?.removeEventListener('abort', giveUp);
          cancel?.();
          settle(value);
        };
      const waiter: Waiter = { queue, demand, resolve: ending(resolve), reject: ending(reject) };
      const giveUp = (): void => waiter.resolve([]);
      const cancel = wait && wait < Infinity ? this.#clock.setTimer(wait, giveUp) : undefined;
      signal?.addEventListener('abort', giveUp);
      this.#waiting.add(waiter);
    });
  }

  failAll(error: unknown): void {
    for (const waiter of this.#waiting) waiter.reject(error);
  }

  /** Leases messages for those who can have some. Once that is stored, the result tells them, and says if any did. */
  serve(turn: Turn): (moreToCome: boolean) => boolean {
    if (this.#waiting.size === 0) return () => false;
    const stocked = new Set(
      turn.database.json<number[]>('SELECT json_group_array(queue) FROM tallies WHERE state = 0'),
    );
    const served: [Waiter, ReceivedMessage[]][] = [];
    const refused: [Waiter, unknown][] = [];
    for (const waiter of this.#waiting) {
      let queue: Queue;
      try {
        queue = turn.catalog.queue(waiter.queue);
        checkDemand(queue, waiter.demand);
      } catch (error) {
        refused.push([waiter, error]);
        continue;
      }
      const messages = stocked.has(queue.id) ? take(turn, queue, waiter.demand) : [];
      if (messages.length > 0 || !waiter.demand.wait) served.push([waiter, messages]);
    }
    return (moreToCome) => {
      for (const [waiter, error] of refused) waiter.reject(error);
      for (const [waiter, messages] of served) if (messages.length > 0 || !moreToCome) waiter.resolve(messages);
      return served.some(([, messages]) => messages.length > 0);
    };
  }
}
