import { expect, test, vi } from 'vitest';
import { eventually, memoryApp, virtualKit } from './support.ts';
import { override, withLimits } from './support-brokers.ts';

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
