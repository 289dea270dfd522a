/** Cancels a timer. Harmless once it has fired. */
export type Cancel = () => void;

/** The source of time for all of Ackord's sweeps and waits, and for the embedded broker. */
export interface Clock {
  /** Epoch milliseconds. */
  now(): number;
  /** Calls `callback` once, no sooner than `delay` milliseconds from now. */
  setTimer(delay: number, callback: () => void): Cancel;
}

const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Real time. */
export const systemClock: Clock = {
  now: () => Date.now(),
  setTimer(delay, callback) {
    const due = performance.now() + delay;
    // Node's timers overflow after 24 days, and can fire a millisecond early.
    const check = (): void => {
      const left = due - performance.now();
      if (left > 0) timer = setTimeout(check, Math.min(left, LONGEST_TIMEOUT));
      else callback();
    };
    let timer = setTimeout(check, Math.min(delay, LONGEST_TIMEOUT));
    return () => clearTimeout(timer);
  },
};

/** Resolves after `delay`, or as soon as `signal` aborts. */
export function sleep(clock: Clock, delay: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const wake = (): void => {
      cancel();
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const cancel = clock.setTimer(delay, wake);
    signal?.addEventListener('abort', wake);
  });
}

/** Waits for `work`, but no longer than `limit`. Resolves with whether it ended in time. */
export function within(clock: Clock, limit: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const cancel = clock.setTimer(limit, () => resolve(false));
    work.then(() => resolve(true), reject).finally(cancel);
  });
}
