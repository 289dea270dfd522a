import assert from 'node:assert/strict';
import { type App, type Duration, type Message, type RetryPolicy, retryPolicy } from '@ackord/core';

/** One call of a handler. Times are in epoch milliseconds. */
export interface Call
  extends Pick<
    Message,
    'id' | 'body' | 'raw' | 'headers' | 'queue' | 'topic' | 'key' | 'orderingKey' | 'attempt' | 'isLastAttempt'
  > {
  readonly worker: App;
  readonly startedAt: number;
  endedAt?: number;
}

/** What a message looks like as its handler is called. */
export function callOf(message: Message, worker: App): Call {
  const { id, body, raw, headers, queue, topic, key, orderingKey, attempt, isLastAttempt } = message;
  const startedAt = Date.now();
  return { id, body, raw, headers, queue, topic, key, orderingKey, attempt, isLastAttempt, worker, startedAt };
}

/** Holds handlers until a scenario lets them go. */
export class Latch {
  open!: () => void;
  readonly opened: Promise<void> = new Promise((resolve) => {
    this.open = resolve;
  });
}

/** A policy with these waits and no in-process tries. */
export const policy = (...delays: Duration[]): RetryPolicy => retryPolicy({ immediate: 0, delays });

/** A handler that always fails. */
export function fail(): never {
  throw new Error('the handler failed');
}

/** 0, 1, and so on: `count` numbers. */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** All that an async iterable gives. */
export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Resolves when the signal has aborted. */
export const aborted = (signal: AbortSignal): Promise<unknown> =>
  new Promise((resolve) => (signal.aborted ? resolve(undefined) : signal.addEventListener('abort', resolve)));

/** The body of each call. */
export const bodiesOf = (calls: readonly Call[]): unknown[] => calls.map(({ body }) => body);

/** The attempt of each call. */
export const attemptsOf = (calls: readonly Call[]): number[] => calls.map(({ attempt }) => attempt);

/** The body of a dead letter that holds JSON. */
export const jsonOf = ({ raw }: { raw: Uint8Array }): unknown => JSON.parse(Buffer.from(raw).toString());

/** Fails unless the lists have the same items as often, in any order. */
export function assertSameItems(actual: readonly unknown[], expected: readonly unknown[], message?: string): void {
  const sorted = (items: readonly unknown[]): string[] => items.map((item) => JSON.stringify(item)).sort();
  assert.deepEqual(sorted(actual), sorted(expected), message);
}

/** Fails unless there was one more call than `waits`, each at least its wait after the call before. */
export function assertWaited(calls: readonly Call[], waits: readonly number[]): void {
  assert.equal(calls.length, waits.length + 1, `Expected ${waits.length + 1} calls, and saw ${calls.length}`);
  waits.forEach((wait, index) => {
    const waited = (calls[index + 1] as Call).startedAt - (calls[index] as Call).startedAt;
    assert.ok(waited >= wait, `Call ${index + 2} came ${waited} ms after the one before, not ${wait} ms or more`);
  });
}
