import { AsyncLocalStorage } from 'node:async_hooks';
import { performance } from 'node:perf_hooks';
import type { Clock, Message } from '@ackord/core';

/**
 * The real time allowed to a handler while another of its queue waits on the virtual clock. It may be waiting for the
 * same thing, as the messages of a batch do.
 */
const GRACE = 50;

interface Run {
  readonly message: Message;
  /** Virtual timers that it has set and that are still to fire. */
  timers: number;
  /** In real time. */
  awakeSince: number;
}

// One for all kits, since each store slows every promise in the process for good.
const current = new AsyncLocalStorage<Run>();

/** Tells handlers that are doing real work, for which the clock must stand still, from those that wait for it. */
export class Handlers {
  started = 0;
  readonly #runs = new Set<Run>();
  #patience: number;

  constructor(patience: number) {
    this.#patience = patience;
  }

  /** Follows an attempt until its handler has ended and its message has an outcome. */
  async watch(message: Message, next: () => Promise<void>): Promise<void> {
    const run: Run = { message, timers: 0, awakeSince: performance.now() };
    this.started++;
    this.#runs.add(run);
    await current.run(run, next);
    message.onOutcome(() => this.#runs.delete(run));
  }

  /** `clock`, noting which handler sets each timer. */
  view(clock: Clock): Clock {
    return {
      now: () => clock.now(),
      setTimer(delay, callback) {
        let run = current.getStore();
        if (run) run.timers++;
        const wake = (): void => {
          if (run && --run.timers === 0) run.awakeSince = performance.now();
          run = undefined;
        };
        const cancel = clock.setTimer(delay, () => {
          wake();
          callback();
        });
        return () => {
          wake();
          cancel();
        };
      },
    };
  }

  /** Takes every handler to hang from now on. */
  giveUp(): void {
    this.#patience = 0;
  }

  /** Whether some handler is awake, and has not yet had the real time after which it is taken to hang. */
  get working(): boolean {
    const now = performance.now();
    // A timer set after the outcome is core's, such as the wait of an ordered retry.
    const asleep = [...this.#runs].filter(({ timers, message }) => timers > 0 && !message.outcome);
    const sleepyQueues = new Set(asleep.map(({ message }) => message.queue));
    return [...this.#runs].some((run) => {
      const limit = sleepyQueues.has(run.message.queue) ? Math.min(GRACE, this.#patience) : this.#patience;
      return run.timers === 0 && now - run.awakeSince < limit;
    });
  }
}
