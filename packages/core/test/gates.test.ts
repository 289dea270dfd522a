import { circuitBreaker, PermanentError, rateLimit } from 'ackord';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordingLogger, virtualKit } from './support.ts';

const range = (count) => Array.from({ length: count }, (_, index) => index);

async function started(options, handler, bodies) {
  const kit = await virtualKit();
  const app = kit.createApp({ logger: recordingLogger() });
  app.consume('work', options, (message) => handler(message, kit));
  await app.start();
  await Promise.all(bodies.map((body) => kit.send('work', body, { orderingKey: `key-${body % 20}` })));
  return { kit, app, health: () => app.health().consumers[0] };
}

describe('circuitBreaker', () => {
  // Without the breaker, this policy would be spent after 70 seconds.
  const retry = { immediate: 0, delays: ['10s', '1m'] };

  test.each([false, true])('a ten-minute outage burns no message (ordered: %s)', async (ordered) => {
    const handled = [];
    let callsInOutage = 0;
    const handler = ({ body }, kit) => {
      if (kit.elapsed >= 600_000) return handled.push(body);
      callsInOutage++;
      throw new Error('connection refused');
    };
    const { kit, health } = await started({ retry, ordered, gates: [circuitBreaker()] }, handler, range(300));
    await kit.advance('5m');
    expect(health()).toMatchObject({
      ok: true,
      state: 'paused',
      detail: 'The circuit breaker is open: connection refused',
    });
    await kit.runUntilIdle();

    expect(await kit.dead('work')).toEqual([]);
    expect(handled.toSorted((a, b) => a - b)).toEqual(range(300));
    if (ordered) expect(handled.filter((body) => body % 20 === 3)).toEqual(range(15).map((step) => 3 + 20 * step));
    // One probe every ten seconds, after those that were running when it opened.
    expect(callsInOutage).toBeLessThanOrEqual(60 + 15);
    expect(kit.elapsed).toBeLessThan(630_000);
    expect(health().state).toBe('consuming');
  });

  test('it holds nothing while it is open', async () => {
    const fail = () => Promise.reject(new Error('down'));
    const { kit, health } = await started({ retry, gates: [circuitBreaker()] }, fail, range(100));
    await kit.advance('5s');
    expect(health()).toMatchObject({ state: 'paused', held: 0 });
  });

  test.each([
    ['one message that keeps failing', 1, new Error('bad'), {}],
    ['permanent errors', 20, new PermanentError('bad'), {}],
    ['errors that `when` leaves out', 20, new RangeError('bad'), { when: 'ECONNREFUSED' }],
  ])('%s do not open it', async (_, count, error, options) => {
    const many = { immediate: 0, delays: Array(8).fill('1s') };
    const { kit } = await started(
      { retry: many, gates: [circuitBreaker(options)] },
      () => Promise.reject(error),
      range(count),
    );
    await kit.advance('9s');
    expect(await kit.dead('work')).toHaveLength(count);
  });

  test('a run of bad messages does not loop for ever', async () => {
    const gates = [circuitBreaker({ waiveFor: '5m' })];
    const { kit } = await started({ retry, gates }, () => Promise.reject(new Error('bad')), range(8));
    await kit.runUntilIdle();
    expect((await kit.dead('work')).map(({ reason, attempts }) => [reason, attempts])).toEqual(
      Array(8).fill(['exhausted', 3]),
    );
  });
});

describe('rateLimit', () => {
  test('no span has more starts than the limit, and the limit is used', async () => {
    const limits = fc.record({
      limit: fc.integer({ min: 1, max: 40 }),
      per: fc.constantFrom(100, 1000, 60_000),
      burst: fc.integer({ min: 1, max: 10 }),
    });
    const property = fc.asyncProperty(limits, fc.boolean(), async (options, ordered) => {
      const starts = [];
      const count = options.limit * 3 + 1;
      const { kit } = await started(
        { ordered, gates: [rateLimit(options)] },
        (_, kit) => starts.push(kit.elapsed),
        range(count),
      );
      await kit.runUntilIdle();
      expect(starts).toHaveLength(count);
      const spans = starts.slice(options.limit).map((start, index) => start - starts[index]);
      expect(Math.min(...spans)).toBeGreaterThanOrEqual(options.per);
      expect(starts.at(-1)).toBeLessThanOrEqual(options.per * 3 + 5);
    });
    await fc.assert(property, { seed: 3, numRuns: 25 });
  });

  test('slow handlers still reach the rate', async () => {
    const { kit } = await started(
      { concurrency: 50, gates: [rateLimit({ limit: 4 })] },
      (_, kit) => kit.sleep('10s'),
      range(81),
    );
    await kit.runUntilIdle();
    expect(kit.elapsed).toBeLessThanOrEqual(30_100);
  });

  test.each([
    [{ limit: 5 }, 10],
    [{ limit: 1, per: '1m' }, 0],
  ])('at %j it holds at most %i of a backlog', async (options, most) => {
    const { kit, health } = await started({ prefetch: 200, gates: [rateLimit(options)] }, () => {}, range(500));
    await kit.advance('10500ms');
    expect(kit.history().length).toBeGreaterThan(0);
    expect(health().held).toBeLessThanOrEqual(most);
  });
});

test('an ordered message keeps its count and its wait through a pause', async () => {
  const calls = [];
  const handler = ({ attempt }, kit) => {
    calls.push([attempt, Math.round(kit.elapsed / 1000)]);
    throw new Error('again');
  };
  const { kit, app, health } = await started(
    { ordered: true, retry: { immediate: 0, delays: ['1m', '1m'] } },
    handler,
    [1],
  );
  await kit.advance('10s');
  app.pause();
  await kit.advance('10s');
  expect(health().held).toBe(0);
  app.resume();
  await kit.runUntilIdle();
  expect(calls).toEqual([
    [1, 0],
    [2, 60],
    [3, 120],
  ]);
});
