import { createApp } from 'ackord';
import { describe, expect, onTestFinished, test } from 'vitest';
import { virtualKit } from './support.ts';
import { merging, streaming, withLimits, withReceivers } from './support-brokers.ts';

const BACKLOG = 3000;
const ROUND_TRIP = 10;

const brokers = {
  polling: (transport) => transport,
  streaming,
  merging: (transport, kit) => merging(transport, kit.clock),
};

/** A consumer of a backlog, whose acks take a round trip. `takes` gives each handler's time by its place in line. */
async function consuming(wrap, options, takes = (_call) => 0) {
  const kit = await virtualKit({ patience: 0 });
  const base = kit.appOptions();
  const distant = withReceivers(base.transport, (receiver) => ({
    ack: (receipts) => kit.sleep(ROUND_TRIP).then(() => receiver.ack(receipts)),
  }));
  const app = createApp({ ...base, transport: wrap(distant, kit) });
  onTestFinished(() => kit.runUntil(app.stop({ timeout: 0 })));
  const seen = { ids: [], mostHeld: 0 };
  const held = () => app.health().consumers[0].held;
  app.consume('work', options, async ({ id, ack, signal }) => {
    seen.mostHeld = Math.max(seen.mostHeld, held());
    const time = takes(seen.ids.push(id));
    if (time > 0) await kit.sleep(time, signal);
    if (options.ack === 'manual') await ack();
  });
  const send = (_, index) => app.send('work', 'x', options.ordered ? { orderingKey: `k${index}` } : {});
  await kit.runUntil(Promise.all(Array.from({ length: BACKLOG }, send)));
  await app.start();
  return { kit, seen, held };
}

describe.each(Object.entries(brokers))('the default prefetch, %s', (name, wrap) => {
  test('widens for handlers that wait for the broker, and each message is handled once', async () => {
    const { kit, seen } = await consuming(wrap, {});
    await kit.runUntilIdle();
    expect(seen.mostHeld).toBeGreaterThanOrEqual(300);
    expect(seen.mostHeld).toBeLessThanOrEqual(330);
    expect([seen.ids.length, new Set(seen.ids).size]).toEqual([BACKLOG, BACKLOG]);
  });

  test('narrows again when they slow down, and leaves the rest to other workers', async () => {
    const { kit, seen, held } = await consuming(wrap, {}, (call) => (call > 1500 ? 60_000 : 0));
    await kit.advance('2s');
    expect(held()).toBeGreaterThanOrEqual(300);
    await kit.advance('5s');
    // A broker's new window comes on top of what is still held.
    expect([held(), seen.ids.length]).toEqual([name === 'streaming' ? 60 : 30, 1510]);
  });
});

test.each([
  ['handlers are slow', {}, 50, 30],
  ['handlers are quick, but never wait for the broker', {}, 12, 30],
  ['it is given', { prefetch: 20 }, 0, 20],
  ['acks are manual', { ack: 'manual' }, 0, 30],
  ['the consumer is ordered', { ordered: true }, 0, 100],
  ['more messages would take much of prefetchBytes', { prefetchBytes: 10_000 }, 0, 30],
])('the prefetch stays when %s', async (_when, options, takes, most) => {
  const { kit, seen } = await consuming(brokers.streaming, options, () => takes);
  await kit.advance('2s');
  expect(seen.mostHeld).toBeGreaterThan(most / 2);
  expect(seen.mostHeld).toBeLessThanOrEqual(most);
});

test('the default prefetch widens in steps, as far as the transport declares', async () => {
  const { kit, seen } = await consuming((transport) => withLimits(transport, { widePrefetch: 700 }), {});
  await kit.runUntilIdle();
  expect(seen.mostHeld).toBe(700);
});
