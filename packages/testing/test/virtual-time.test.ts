import { setTimeout as sleep } from 'node:timers/promises';
import { rateLimit } from 'ackord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fail, openKit } from './open-kit.ts';

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

test('a policy of a minute, an hour and a day runs to its end', async () => {
  const { kit, app } = await openKit({ now: new Date('2030-01-01T00:00:00Z') });
  app.consume('billing', fail);
  await app.start();
  const id = await kit.send('billing', { amount: 5 });
  await kit.runUntilIdle();

  expect(kit.history(id)).toMatchObject([
    { attempt: 1, at: 0, outcome: 'retry', delay: MINUTE, error: new Error('declined') },
    { attempt: 2, at: MINUTE, outcome: 'retry', delay: HOUR },
    { attempt: 3, at: MINUTE + HOUR, outcome: 'retry', delay: 24 * HOUR },
    { attempt: 4, at: MINUTE + 25 * HOUR, outcome: 'dead-letter', reason: 'exhausted' },
  ]);
  expect(await kit.dead('billing')).toMatchObject([
    { id, body: { amount: 5 }, attempts: 4, failedAt: new Date('2030-01-02T01:01:00Z') },
  ]);
  expect(kit.elapsed).toBe(MINUTE + 25 * HOUR);
});

test('any policy gives its attempts at the sums of its delays', async () => {
  const delays = fc.array(fc.integer({ min: 1, max: 30 * 24 * HOUR }), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(delays, fc.nat(2), async (delays, immediate) => {
      const { kit, app } = await openKit();
      let calls = 0;
      app.consume('billing', { retry: { immediate, delays } }, () => ++calls && fail());
      await app.start();
      await kit.send('billing', 1);
      await kit.runUntilIdle();
      const sums = delays.reduce((all, delay) => all.concat(all.at(-1) + delay), [0]);
      expect(kit.history().map(({ at }) => at)).toEqual(sums);
      expect(calls).toBe((1 + immediate) * sums.length);
    }),
    { seed: 5, numRuns: 25 },
  );
});

test('advance lets exactly so much time pass', async () => {
  const { kit, app } = await openKit();
  app.consume('billing', fail);
  await app.start();
  await kit.send('billing', 1);
  await kit.advance(MINUTE - 1);
  expect([kit.history().length, kit.elapsed]).toEqual([1, MINUTE - 1]);
  await kit.advance(1);
  expect(kit.history().length).toBe(2);
});

test('the clock stands still for handlers and middleware that do real work', async () => {
  const { kit, app } = await openKit({ patience: '1m' });
  app.use((next) => (message) => sleep(20).then(() => next(message)));
  app.consume('slow', { timeout: 1 }, () => sleep(150));
  app.consume('manual', { timeout: 1, ack: 'manual' }, ({ ack }) => void sleep(100).then(ack));
  app.consume('sleepy', () => kit.sleep('5m'));
  await app.start();
  await Promise.all(['slow', 'manual', 'sleepy'].map((queue) => kit.send(queue, 1)));
  await kit.runUntilIdle();
  expect(kit.history().map(({ outcome }) => outcome)).toEqual(['ack', 'ack', 'ack']);
  expect(kit.elapsed).toBe(5 * MINUTE);
});

test('a handler that sleeps past its timeout is aborted, and one that hangs is too', async () => {
  const { kit, app } = await openKit({ patience: '10ms' });
  const options = { timeout: '2m', retry: { delays: [] } };
  let reason: unknown;
  app.consume('sleeps', options, ({ signal }) => kit.sleep('1h', signal).catch((error) => (reason = error)));
  app.consume('hangs', options, () => new Promise(() => {}));
  await app.start();
  await Promise.all([kit.send('sleeps', 1), kit.send('hangs', 1)]);
  await kit.runUntilIdle();
  const timedOut = { outcome: 'dead-letter', error: { name: 'TimeoutError' } };
  expect(kit.history()).toMatchObject([timedOut, timedOut]);
  expect([reason, kit.elapsed]).toMatchObject([{ name: 'TimeoutError' }, 2 * MINUTE]);
});

// With this patience, a wait that the kit took for real work would outlast the test.
test("core's own waits pass in virtual time: in-process tries, batches and ordered retries", async () => {
  const { kit, app } = await openKit({ patience: '1h' });
  const seen: Record<string, unknown[]> = { tries: [], batches: [], ordered: [] };
  const retry = { immediate: 2, immediateDelay: '20s', delays: [] };
  app.consume('tries', { retry }, () => seen.tries.push(kit.elapsed) && fail());
  app.consumeBatch('batches', { size: 10, wait: '30s' }, (batch) => seen.batches.push([batch.length, kit.elapsed]));
  app.consume('ordered', { ordered: true, retry: { immediate: 0, delays: ['10m'] } }, ({ body, attempt }) => {
    seen.ordered.push([body, Math.round(kit.elapsed / MINUTE)]);
    if (body === 'a' && attempt === 1) fail();
  });
  await app.start();
  await Promise.all([kit.send('tries', 1), ...[1, 2, 3].map((body) => kit.send('batches', body))]);
  for (const body of ['a', 'b']) await kit.send('ordered', body, { orderingKey: 'customer' });
  await kit.runUntilIdle();
  expect(seen).toEqual({
    tries: [0, 20 * SECOND, 40 * SECOND],
    batches: [[3, 30 * SECOND]],
    ordered: [
      ['a', 0],
      ['a', 10],
      ['b', 10],
    ],
  });
});

test('gates keep virtual time, and a paused consumer counts as idle', async () => {
  const { kit, app } = await openKit();
  const handled: number[] = [];
  app.consume('limited', { gates: [rateLimit({ limit: 1, per: '1h' })] }, () => handled.push(kit.elapsed));
  await app.start();
  app.pause();
  await Promise.all([1, 2, 3].map((body) => kit.send('limited', body)));
  await kit.runUntilIdle();
  expect(handled).toEqual([]);
  app.resume();
  await kit.runUntilIdle();
  expect(handled.length).toBe(3);
  expect(handled[2] - handled[0]).toBeGreaterThanOrEqual(2 * HOUR);
});

test('a loop ends in an error, whether or not it waits', async () => {
  for (const delay of [0, '1s']) {
    const { kit, app } = await openKit({ maxAttempts: 50 });
    app.consume('billing', ({ release }) => release(delay));
    await app.start();
    await kit.send('billing', 1);
    await expect(kit.runUntilIdle()).rejects.toThrow(/more than 50 attempts/);
  }
});

test('runUntil moves the clock for a stop that waits for a handler', async () => {
  const { kit, app } = await openKit();
  app.consume('billing', ({ signal }) => kit.sleep('5m', signal));
  await app.start();
  await kit.send('billing', 1);
  await kit.advance('1s');
  expect(kit.history()).toMatchObject([{ outcome: 'running' }]);
  await kit.runUntil(app.stop({ timeout: '1m' }));
  expect([kit.history(), kit.elapsed]).toMatchObject([[{ outcome: 'abandon' }], MINUTE + SECOND]);
});
