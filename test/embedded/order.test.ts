import type { ReceivedMessage } from 'ackord/embedded';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { receipts, texts, withQueue } from './helpers.ts';

test('a key belongs to one holder, which may take more of it; keyless messages are one key', async () => {
  const { broker, send } = await withQueue({ ordered: true });
  const [first, second] = [broker.newHolder(), broker.newHolder()];
  await send('a:1', 'a:2', 'one', 'two', 'a:3');
  const held = await broker.receive('work', { holder: first });
  expect(texts(await broker.receive('work', { holder: second }))).toEqual(['one']);
  held.push(...(await broker.receive('work', { holder: first })));
  expect(texts(held)).toEqual(['a:1', 'a:2']);
  expect(await broker.receive('work', { count: 10 })).toEqual([]);
  const waiting = broker.receive('work', { count: 10, wait: Infinity });
  await broker.ack(receipts(held));
  expect(texts(await waiting)).toEqual(['a:3']);
});

test('a key with a long backlog does not crowd out the others', async () => {
  const { broker, send } = await withQueue({ ordered: true });
  const holder = broker.newHolder();
  await send(...Array.from({ length: 500 }, (_, n) => `hot:${n}`), 'b:1');
  expect(texts(await broker.receive('work', { count: 4, holder }))).toEqual(['hot:0', 'hot:1', 'b:1']);
  await send('c:1');
  expect(texts(await broker.receive('work', { holder }))).toEqual(['c:1']);
});

test('a queue can become ordered, and stop being so, with messages in it', async () => {
  const { broker, send } = await withQueue();
  await send('a:1', 'a:2', 'b:1');
  await broker.receive('work');
  await broker.updateQueue('work', { ordered: true });
  expect(texts(await broker.receive('work', { count: 10 }))).toEqual(['b:1']);
  await broker.updateQueue('work', { ordered: false });
  expect(texts(await broker.receive('work', { count: 10 }))).toEqual(['a:2']);
});

test('whatever holders do, each gets the oldest free messages of keys that no other holds', async () => {
  const step = fc.record({
    action: fc.constantFrom('send', 'send', 'receive', 'receive', 'ack', 'release', 'close', 'wait'),
    key: fc.constantFrom('a', 'b', 'c'),
    holder: fc.integer({ min: 1, max: 3 }),
    number: fc.integer({ min: 1, max: 5 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 80 }), async (steps) => {
      const { broker, clock, send } = await withQueue({ ordered: true });
      let model: { text: string; key: string; lease?: { holder: number; until: number; message: ReceivedMessage } }[] =
        [];
      for (const [index, { action, key, holder, number }] of steps.entries()) {
        const mine = model.filter(({ lease }) => lease?.holder === holder);
        const picked = mine[number % mine.length];
        if (action === 'send') {
          model.push({ text: `${key}:${index}`, key });
          await send(`${key}:${index}`);
        } else if (action === 'receive') {
          const taken = new Set(model.filter(({ lease }) => lease && lease.holder !== holder).map((one) => one.key));
          const free = model.filter((one) => !one.lease && !taken.has(one.key));
          const messages = await broker.receive('work', { count: number, holder });
          expect(messages.length).toBeLessThanOrEqual(number);
          expect(messages.length > 0).toBe(free.length > 0);
          for (const message of messages) {
            const next = free.find((one) => !one.lease && one.key === message.orderingKey);
            expect(texts([message])).toEqual([next?.text]);
            if (next) next.lease = { holder, message, until: clock.now() + 30_000 };
          }
        } else if (action === 'wait') {
          clock.advance(number * 5000);
          for (const one of model) if (one.lease && one.lease.until <= clock.now()) one.lease = undefined;
        } else if (action === 'close') {
          await broker.releaseHolder(holder);
          for (const one of mine) one.lease = undefined;
        } else if (picked?.lease) {
          expect(await broker[action]([picked.lease.message.receipt])).toEqual([]);
          picked.lease = undefined;
          if (action === 'ack') model = model.filter((one) => one !== picked);
        }
      }
      const inFlight = model.filter(({ lease }) => lease).length;
      expect(await broker.counts('work')).toEqual({ ready: model.length - inFlight, inFlight, waiting: [] });
    }),
    { seed: 1, numRuns: 60 },
  );
});
