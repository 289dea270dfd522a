import type { ConsumeOptions } from 'ackord';
import type { FaultOptions } from 'ackord/testing';
import { expect, test } from 'vitest';
import { openKit } from './open-kit.ts';

const numbers = [...Array(40).keys()];
const sorted = (items: number[]) => items.toSorted((a, b) => a - b);

/** Sends the numbers to a handler that forwards each, and gives the order in which it saw them. */
async function run(faults: FaultOptions, options: ConsumeOptions<number> = {}) {
  const { kit, app } = await openKit({ faults });
  const handled: number[] = [];
  const retry = { immediate: 0, delays: Array(20).fill('1m') };
  app.consume<number>('billing', { retry, ...options }, async ({ body }) => {
    handled.push(body);
    await app.publish('receipts', body, { id: `receipt-${body}` });
  });
  await app.start();
  for (const body of numbers) await kit.send('billing', body, { id: `${body}`, orderingKey: 'customer' });
  await kit.runUntilIdle();
  expect(await kit.dead('billing')).toEqual([]);
  return { kit, handled, victims: kit.injected().map(({ id }) => Number(id)) };
}

test('without faults each message comes once, in order', async () => {
  const { handled, victims } = await run({});
  expect([handled, victims]).toEqual([numbers, []]);
});

test.each(['duplicates', 'lostLeases'])('%s bring their victims, and only them, a second time', async (fault) => {
  const { handled, victims } = await run({ [fault]: 0.3 });
  expect(victims.length).toBeGreaterThan(4);
  expect(victims.length).toBeLessThan(22);
  expect(sorted(handled)).toEqual(sorted([...numbers, ...victims]));
});

test('a lost lease shows in the history, and aborts a long handler', async () => {
  const { kit, app } = await openKit({ faults: { lostLeases: 1 } });
  app.consume('billing', ({ body, signal }) => body === 'long' && kit.sleep('1m', signal));
  await app.start();
  const [short, long] = [await kit.send('billing', 'short'), await kit.send('billing', 'long')];
  await kit.runUntilIdle();
  const again = { attempt: 1, outcome: 'ack' };
  expect(kit.history(short)).toMatchObject([{ outcome: 'ack', leaseLost: true }, again]);
  expect(kit.history(long)).toMatchObject([{ outcome: 'abandon', leaseLost: true }, again]);
});

test('reordering loses and repeats nothing, and spares ordered consumers', async () => {
  const { handled } = await run({ reordering: 0.3 });
  expect(handled).not.toEqual(numbers);
  expect(sorted(handled)).toEqual(numbers);
  expect((await run({ reordering: 1 }, { ordered: true })).handled).toEqual(numbers);
});

test('a failed publish rejects, and some that failed were stored all the same', async () => {
  const { kit, handled, victims } = await run({ failedPublishes: 0.4 });
  expect(handled.length).toBe(numbers.length + victims.length);
  expect(kit.published().length).toBeGreaterThan(numbers.length);
  expect(kit.published().length).toBeLessThan(handled.length);
});

test.each([false, true])('all faults together lose nothing, and a seed repeats them (ordered: %s)', async (ordered) => {
  const all = { duplicates: 0.3, reordering: 0.3, lostLeases: 0.3, failedPublishes: 0.2 };
  const story = async (seed: number) => {
    const { kit, handled } = await run({ ...all, seed }, { ordered });
    expect(new Set(kit.published().map(({ body }) => body))).toEqual(new Set(numbers));
    return [handled, kit.injected()];
  };
  for (let seed = 1; seed <= 12; seed++) expect(await story(seed)).toEqual(await story(seed));
  expect(await story(4)).not.toEqual(await story(5));
});

test.each([false, true])('losing every lease is not taken for a crash loop (ordered: %s)', async (ordered) => {
  const { handled } = await run({ lostLeases: 1, duplicates: 1 }, { ordered });
  expect(new Set(handled)).toEqual(new Set(numbers));
});
