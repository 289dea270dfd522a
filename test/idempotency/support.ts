import { type AppOptions, createApp } from 'ackord';
import { type TestContext, vi } from 'vitest';

export const eventually = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 40_000, interval: 10 });

/** A promise that the test resolves. */
export function latch() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** An app on its own embedded broker, with what it logged and how each attempt ended. */
export function watchedApp({ onTestFinished }: TestContext, options: AppOptions = {}) {
  const logs: string[] = [];
  const outcomes: string[] = [];
  const log = (_fields: unknown, message: string) => void logs.push(message);
  const app = createApp({
    url: 'memory:',
    retry: { immediate: 0, delays: [20, 20] },
    logger: { debug: log, info: log, warn: log, error: log },
    observers: [{ settled: (_message, action) => void outcomes.push(action.type) }],
    ...options,
  });
  onTestFinished(() => app.stop({ timeout: 0 }));
  const count = (type: string) => outcomes.filter((each) => each === type).length;
  /** Waits until at least so many attempts have ended in that way. */
  const until = (type: string, times = 1) =>
    eventually(() => {
      if (count(type) < times) throw new Error(`Waiting for ${times} of ${type}, after ${outcomes}`);
    });
  return { app, logs, outcomes, count, until };
}
