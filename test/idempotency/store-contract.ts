import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IdempotencyStore, idempotent } from 'ackord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventually, watchedApp } from './support.ts';

const LONG = 600_000;
const TEN_YEARS = 315_360_000_000;

/** What every store must do. */
export function storeContract(store: () => IdempotencyStore) {
  test.concurrent('of many owners at once, one gets the key', async () => {
    const key = randomUUID();
    const results = await Promise.all(Array.from({ length: 40 }, () => store().claim(key, randomUUID(), LONG)));
    expect(results.sort()).toEqual([...Array(39).fill('busy'), 'claimed']);
  });

  test.concurrent('a claim expires, and its stale owner can neither renew nor free the next one', async () => {
    const key = randomUUID();
    expect(await store().claim(key, 'stale', 50)).toBe('claimed');
    await eventually(async () => expect(await store().claim(key, 'next', LONG)).toBe('claimed'));
    await store().release(key, 'stale');
    expect(await store().claim(key, 'stale', LONG)).toBe('busy');
  });

  test.concurrent('the owner renews its claim, and a rival does not change its expiry', async () => {
    const key = randomUUID();
    await store().claim(key, 'owner', 100);
    await store().claim(key, 'owner', LONG);
    expect(await store().claim(key, 'rival', 1)).toBe('busy');
    await sleep(150);
    expect(await store().claim(key, 'rival', LONG)).toBe('busy');
  });

  test.concurrent('a key is done for its retention', async () => {
    const [brief, lasting] = [randomUUID(), randomUUID()];
    await store().complete(lasting, TEN_YEARS);
    await store().complete(brief, 50);
    await eventually(async () => expect(await store().claim(brief, 'owner', LONG)).toBe('claimed'));
    expect(await store().claim(lasting, 'owner', LONG)).toBe('done');
  });

  test.concurrent('any sequence of calls gives what the model gives', async () => {
    const step = fc.tuple(
      fc.constantFrom('claim', 'claim', 'release', 'release', 'complete'),
      fc.constantFrom('a', 'b'),
    );
    const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      const key = randomUUID();
      let holder: string | undefined;
      for (const [call, owner] of steps) {
        if (call === 'complete') {
          await store().complete(key, LONG);
          holder = 'done';
        } else if (call === 'release') {
          await store().release(key, owner);
          if (holder === owner) holder = undefined;
        } else {
          holder ??= owner;
          const expected = holder === owner ? 'claimed' : holder === 'done' ? 'done' : 'busy';
          expect(await store().claim(key, owner, LONG)).toBe(expected);
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test.concurrent('two workers, given three copies of each message, handle each once, whatever its key', async (t) => {
    const long = 'x'.repeat(20_000);
    const keys = ['a', 'A', 'a ', '\0', '\ud800', '\ud801', "'; DROP TABLE x; --", '__proto__', `${long}1`, `${long}2`];
    const queue = randomUUID();
    const handled: string[] = [];
    const workers = [watchedApp(t), watchedApp(t)];
    for (const { app } of workers) {
      const use = [idempotent<string>({ store: store(), key: ({ body }) => body, busyDelay: 20, storeTimeout: '30s' })];
      app.consume<string>(queue, { use }, async ({ body }) => {
        handled.push(body);
        await sleep(10);
      });
      await app.start();
    }
    await Promise.all(workers.flatMap(({ app }) => [...keys, ...keys, ...keys].map((key) => app.send(queue, key))));
    await Promise.all(workers.map(({ until }) => until('ack', 3 * keys.length)));
    expect(handled.sort()).toEqual(keys.sort());
  });
}
