import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type App, createApp, PermanentError, RetryAfterError, retryPolicy } from 'ackord';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { allBrokers, describeBroker } from '../brokers/index.ts';
import { pstest } from '../brokers/pubsub.ts';
import { moto } from '../brokers/sqs.ts';
import { silent } from '../silent.ts';

const patiently = { timeout: 240_000, interval: 250 };

function openApp(url: string) {
  const app = createApp({ url, logger: silent });
  onTestFinished(() => app.stop());
  return { app, queue: `same-${randomBytes(5).toString('hex')}` };
}

async function deadLetters(app: App, queue: string) {
  const letters: Record<string, string> = {};
  for await (const { id, reason, attempts } of app.deadLetters(queue).list()) {
    letters[id] = id in letters ? 'listed twice' : `${reason} after ${attempts}`;
  }
  return letters;
}

const raise = (error: unknown) => Promise.reject(error);
const named = (name: string) => Object.assign(new Error(), { name });

const policy = retryPolicy({
  immediate: 1,
  delays: ['1s', '2s'],
  rules: [
    { when: 'Declined', action: 'dead-letter' },
    { when: 'Stale', action: 'discard' },
    { when: 'Locked', action: 'retry', immediate: 0, delays: ['1s'] },
  ],
});

interface Case {
  body?: unknown;
  /** `call` counts the handler's calls for this message, from 1. */
  handle?(call: number, release: () => unknown): unknown;
  attempts: number[];
  dead?: string;
}

// One table for every broker: that is what makes the results the same.
const cases: Record<string, Case> = {
  succeeds: { attempts: [1] },
  recoversInProcess: { handle: (call) => call < 2 && raise(new Error()), attempts: [1, 1] },
  recoversAfterWaits: { handle: (call) => call < 5 && raise(new Error()), attempts: [1, 1, 2, 2, 3] },
  alwaysFails: { handle: () => raise(new Error()), attempts: [1, 1, 2, 2, 3, 3], dead: 'exhausted after 3' },
  throwsText: { handle: () => raise('text'), attempts: [1, 1, 2, 2, 3, 3], dead: 'exhausted after 3' },
  permanent: { handle: () => raise(new PermanentError()), attempts: [1], dead: 'permanent after 1' },
  permanentLater: {
    handle: (call) => raise(call < 3 ? new Error() : new PermanentError()),
    attempts: [1, 1, 2],
    dead: 'permanent after 2',
  },
  throttled: { handle: () => raise(new RetryAfterError('1s')), attempts: [1, 2, 3], dead: 'exhausted after 3' },
  declined: { handle: () => raise(named('Declined')), attempts: [1], dead: 'permanent after 1' },
  stale: { handle: () => raise(named('Stale')), attempts: [1] },
  locked: { handle: () => raise(named('Locked')), attempts: [1, 2], dead: 'exhausted after 2' },
  released: { handle: (call, release) => call < 3 && release(), attempts: [1, 1, 1] },
  undecodable: { body: Buffer.from('{'), attempts: [], dead: 'undecodable after 1' },
  invalid: { body: { amount: 'ten' }, attempts: [], dead: 'invalid after 1' },
};

async function sameOutcomes(url: string) {
  const { app, queue } = openApp(url);
  const entries = Object.entries(cases);
  const attempts = Object.fromEntries(entries.map(([id]) => [id, [] as number[]]));
  const topic = `${queue}-events`;
  const options = { subscribe: [{ topic, key: 'order.*' }], schema: z.object({ amount: z.number() }), retry: policy };
  app.consume(queue, options, (message) => {
    const call = attempts[message.id].push(message.attempt);
    return cases[message.id].handle?.(call, () => message.release('1s'));
  });
  await app.start();
  await Promise.all(
    entries.map(([id, { body = { amount: 1 } }]) => app.publish(topic, body, { id, key: 'order.paid' })),
  );

  const expectedAttempts = Object.fromEntries(entries.map(([id, each]) => [id, each.attempts]));
  const expectedDead = Object.fromEntries(entries.flatMap(([id, { dead }]) => (dead ? [[id, dead]] : [])));
  await expect.poll(() => attempts, patiently).toEqual(expectedAttempts);
  await expect.poll(() => deadLetters(app, queue), patiently).toEqual(expectedDead);
  await sleep(2500);
  expect(attempts).toEqual(expectedAttempts);
}

async function twentyThousand(url: string) {
  const { app, queue } = openApp(url);
  const delays = [1000, 2000];
  const failuresOf = (index: number) => (index % 100 === 0 ? 3 : index % 10 === 1 ? 2 : 0);
  const seen = Array.from({ length: 20_000 }, () => ({ attempts: [] as number[], lastAt: 0 }));
  const early: string[] = [];
  let calls = 0;
  app.consume(queue, { concurrency: 100, schema: z.number(), retry: { immediate: 0, delays } }, ({ body, attempt }) => {
    const waited = Date.now() - seen[body].lastAt;
    if (waited < delays[attempt - 2]) early.push(`attempt ${attempt} of ${body} came after ${waited} ms`);
    calls++;
    seen[body].attempts.push(attempt);
    seen[body].lastAt = Date.now();
    if (attempt <= failuresOf(body)) throw new Error('planned');
  });
  await app.start();
  for (let from = 0; from < seen.length; from += 1000) {
    await Promise.all(Array.from({ length: 1000 }, (_, at) => app.send(queue, from + at, { id: `${from + at}` })));
  }

  await expect.poll(() => calls, patiently).toBeGreaterThanOrEqual(20_000 + 2 * 2000 + 2 * 200);
  const doomed = [...seen.keys()].filter((index) => failuresOf(index) === 3);
  await expect
    .poll(() => deadLetters(app, queue), patiently)
    .toEqual(Object.fromEntries(doomed.map((index) => [index, 'exhausted after 3'])));
  await sleep(2500);
  const wrong = [...seen.entries()].filter(
    ([index, { attempts }]) => `${attempts}` !== (failuresOf(index) ? '1,2,3' : '1'),
  );
  expect(wrong).toEqual([]);
  expect(early).toEqual([]);
}

for (const broker of allBrokers) {
  describeBroker(broker, (running) => {
    test('the same messages under the same policy give the same attempts and reasons', { timeout: 500_000 }, () =>
      sameOutcomes(running().url),
    );
    // These two slow down with the size of a backlog, and would take minutes.
    if (broker === moto || broker === pstest) return;
    test('20,000 messages end with exactly the expected attempts, and no retry is early', { timeout: 500_000 }, () =>
      twentyThousand(running().url),
    );
  });
}
