import { createApp } from 'ackord';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { eventually, memoryApp, virtualKit } from './support.ts';
import { outage, override, withLimits } from './support-brokers.ts';

const numbers = (count) => [...Array(count).keys()];

/** An app whose publishes are confirmed only when the test says so. Each takes two messages, and four overlap. */
async function withHeldConfirms() {
  const { transport } = (await virtualKit()).appOptions();
  const calls = [];
  const publish = (to) => new Promise((resolve) => calls.push({ queue: to.name, confirm: () => resolve([]) }));
  const limited = withLimits(override(transport, { publish }), { publish: { maxCount: 2, maxParallel: 4 } });
  const app = memoryApp({ transport: limited });
  const confirmUntil = async (sends) => {
    const timer = setInterval(() => calls.splice(0).map(({ confirm }) => confirm()), 1);
    await Promise.all(sends).finally(() => clearInterval(timer));
  };
  return { app, calls, confirmUntil };
}

test('sends to many queues share a bound on calls, in which each queue gets one', async () => {
  const { app, calls, confirmUntil } = await withHeldConfirms();
  const sends = numbers(400).map((n) => app.send(`q${n % 20}`, n));
  await vi.waitFor(() => expect(new Set(calls.map(({ queue }) => queue)).size).toBe(20), eventually);
  expect(calls.length).toBeLessThanOrEqual(20 + 2 * 4);
  await confirmUntil(sends);
});

test('a queue that stalls leaves another all its calls', async () => {
  const { app, calls, confirmUntil } = await withHeldConfirms();
  const sends = ['stalled', 'other'].flatMap((queue) => numbers(20).map((n) => app.send(queue, n)));
  await vi.waitFor(() => expect(calls.filter(({ queue }) => queue === 'other')).toHaveLength(4), eventually);
  await confirmUntil(sends);
});

test('where a call may have one key, each key is stored in order through failures, within the bounds', async () => {
  const limits = { maxCount: 3, maxBytes: 100, maxParallel: 1, inOrder: true, maxKeys: 4 };
  const sends = fc.array(fc.record({ key: fc.nat(6), size: fc.constantFrom(1, 10, 60) }), { size: 'medium' });
  const answers = fc.infiniteStream(fc.record({ takes: fc.nat(20), fails: fc.constantFrom(false, false, true) }));
  const property = fc.asyncProperty(sends, answers, async (planned, answering) => {
    const kit = await virtualKit({ patience: 0 });
    const options = kit.appOptions({ sendTimeout: '1h' });
    const [stored, faults, open] = [[], [], new Map()];
    const publish = async (_to, messages) => {
      const [{ orderingKey: key }] = messages;
      const bytesOpen = [...open.values()].reduce((sum, bytes) => sum + bytes, 0);
      if (messages.some(({ orderingKey }) => orderingKey !== key)) faults.push('several keys');
      if (open.has(key) || open.size >= limits.maxKeys) faults.push('too many calls');
      if (messages.length > limits.maxCount || bytesOpen >= limits.maxBytes) faults.push('too much');
      open.set(key, Buffer.concat(messages.map(({ body }) => body)).length);
      const { takes, fails } = answering.next().value;
      await kit.sleep(takes);
      open.delete(key);
      if (fails) throw outage();
      stored.push(...messages.map(({ id }) => Number(id)));
      return [];
    };
    const sizeOf = (_to, { body }) => body.length;
    const transport = withLimits(override(options.transport, { publish, sizeOf }), { publish: limits });
    const app = createApp({ ...options, transport });
    const send = ({ key, size }, id) => app.send('work', Buffer.alloc(size), { id: `${id}`, orderingKey: `k${key}` });
    await kit.runUntil(Promise.all(planned.map(send)));
    await kit.runUntil(app.stop());
    const byKey = (ids) => ids.toSorted((a, b) => planned[a].key - planned[b].key);
    expect({ faults, stored: byKey(stored) }).toEqual({ faults: [], stored: byKey(numbers(planned.length)) });
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});
