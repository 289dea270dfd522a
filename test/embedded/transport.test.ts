import { readdirSync } from 'node:fs';
import { type ConsumeOptions, createApp, type Message, PermanentError, retryPolicy, systemClock } from 'ackord';
import { type Broker, embedded } from 'ackord/embedded';
import { expect, onTestFinished, test } from 'vitest';
import { silent } from '../silent.ts';
import { open, receipts, scratchDirectory, TO_DEAD } from './helpers.ts';

const PATIENT = { timeout: 30_000 };

function appOn(broker: Broker, options: object = {}) {
  const app = createApp({ transport: embedded({ broker }), logger: silent, ...options });
  onTestFinished(() => app.stop());
  return app;
}

async function consumer(broker: Broker, options: ConsumeOptions = {}, appOptions: object = {}) {
  const app = appOn(broker, appOptions);
  const got: Message[] = [];
  app.consume('work', options, (message) => void got.push(message));
  await app.start();
  return { app, got };
}

async function connected(broker: Broker) {
  const transport = embedded({ broker });
  await transport.connect({ clock: systemClock, logger: silent, provision: 'none' });
  return transport;
}

async function deadLetters(broker: Broker, queue = 'work') {
  const letters = [];
  for await (const letter of appOn(broker).deadLetters(queue).list()) letters.push(letter);
  return letters;
}

test('apps share an open broker, which outlives them', async () => {
  const broker = await open();
  const { app, got } = await consumer(broker, { subscribe: [{ topic: 'orders', key: 'a.*', headers: { 'x-eu': 1 } }] });
  const producer = appOn(broker);
  await broker.publish('orders', { body: '0', key: 'a.b' });
  await producer.publish('orders', 1, { key: 'a.b', headers: { 'x-eu': 1 } });
  await expect.poll(() => got, PATIENT).toMatchObject([{ body: 1, topic: 'orders', key: 'a.b' }]);
  await app.stop();
  await producer.send('work', 2);
  expect(await broker.counts('work')).toEqual({ ready: 1, inFlight: 0, waiting: [] });
});

test('the backstop moves a message to the dead letters after 1,000 deliveries', async () => {
  const broker = await open();
  await (await consumer(broker)).app.stop();
  await broker.send('work', { body: '1' });
  for (let delivery = 1; delivery <= 1000; delivery++) {
    expect(await broker.release(receipts(await broker.receive('work')))).toEqual([]);
    expect((await broker.counts('work')).ready).toBe(delivery < 1000 ? 1 : 0);
  }
  expect(await deadLetters(broker)).toMatchObject([{ reason: 'broker', raw: Buffer.from('1') }]);
});

test('the embedded block is checked, applied to a queue that exists, and never ignored', async () => {
  const broker = await open();
  await expect(consumer(broker, { embedded: { maxlength: 1 } as never })).rejects.toThrow('maxlength is not an option');
  await (await consumer(broker)).app.stop();
  const options = { embedded: { maxLength: 2, deliveryLimit: 50 } };
  for (const provision of ['verify', 'none']) {
    await expect(consumer(broker, options, { provision })).rejects.toThrow(
      "differs from its consumer's embedded block",
    );
  }
  await consumer(broker, options);
  await consumer(broker, options, { provision: 'verify' });
  expect(await broker.getQueue('work')).toEqual({
    maxLength: 2,
    overflow: 'reject-publish',
    redrive: { queue: 'work.dead', maxReceiveCount: 50 },
  });
});

test('a full queue slows its senders, and still takes its own retries', async () => {
  const app = appOn(await open(), { retry: retryPolicy({ immediate: 0, delays: [10] }) });
  const done: unknown[] = [];
  app.consume('work', { embedded: { maxLength: 2 }, concurrency: 1, prefetch: 1 }, ({ attempt, body }) => {
    if (attempt === 1) throw new Error('Not yet');
    done.push(body);
  });
  await app.start();
  await Promise.all([0, 1, 2, 3, 4, 5].map((n) => app.send('work', n)));
  await expect.poll(() => done.toSorted(), PATIENT).toEqual([0, 1, 2, 3, 4, 5]);
});

test.each(['verify', 'none'] as const)('with provision %s, a mistyped path creates nothing', async (provision) => {
  const directory = scratchDirectory();
  const app = createApp({ url: `file:${directory}/typo/broker.db`, provision });
  await expect(app.send('work', 1)).rejects.toThrow(`There is no embedded broker at ${directory}/typo/broker.db`);
  await app.stop();
  expect(readdirSync(directory)).toEqual([]);
});

test('a message that the broker cannot take fails alone', async () => {
  const broker = await open();
  await broker.createQueue('work');
  const transport = await connected(broker);
  const fine = { body: Buffer.from('fine'), headers: {} };
  const deep = { ...fine, headers: JSON.parse(`${'{"a":'.repeat(70)}1${'}'.repeat(70)}`) };
  const large = { ...fine, body: Buffer.alloc(33 * 1024 * 1024) };
  const results = await transport.publish({ kind: 'queue', name: 'work' }, [fine, deep, large, fine]);
  expect(results.map((error) => error?.kind)).toEqual([undefined, 'fatal', 'too-large', undefined]);
  expect(await broker.counts('work')).toMatchObject({ ready: 2 });
});

test('verify names a missing subscription', async () => {
  const broker = await open();
  await consumer(broker, { subscribe: [{ topic: 'orders', key: 'a' }] });
  const wider = consumer(broker, { subscribe: [{ topic: 'orders', key: 'b' }] }, { provision: 'verify' });
  await expect(wider).rejects.toThrow('subscription {"key":"b"} of queue "work" to topic "orders" does not exist');
});

test("an adopted queue keeps its settings and its dead-letter target, and the broker's headers are hidden", async () => {
  const broker = await open();
  const settings = { deadLetter: TO_DEAD, contentDeduplication: true };
  await Promise.all([broker.createQueue('dead', { contentDeduplication: true }), broker.createQueue('work', settings)]);
  await broker.send('work', { body: '1', headers: { mine: 1 } });
  await broker.reject(receipts(await broker.receive('work')));
  await broker.send('work', { body: '2' });
  const app = appOn(broker, { retry: retryPolicy({ immediate: 0, delays: [1] }) });
  app.consume('work', ({ attempt }) => {
    throw attempt === 1 ? new Error('Not yet') : new PermanentError('Never');
  });
  await app.start();
  await expect.poll(async () => (await broker.counts('dead')).ready, PATIENT).toBe(2);
  expect((await deadLetters(broker)).map(({ reason, headers }) => [reason, headers])).toEqual([
    ['broker', { mine: 1 }],
    ['permanent', {}],
  ]);
  expect(await broker.getQueue('work')).toEqual(settings);
});

test('depths, the list of queues and the description agree with what is there', async () => {
  const broker = await open();
  const app = appOn(broker);
  app.consume('work', { deadLetterQueue: 'parked', subscribe: [{ topic: 'orders', key: 'a.#' }] }, () => {});
  app.consume('parked', () => {});
  await app.start();
  await app.stop();
  const transport = await connected(broker);
  await broker.sendBatch('work', [{ body: '' }, { body: '', delay: '1m' }, { body: '', delay: '1m' }]);
  await broker.send('parked', { body: '' });

  expect(await transport.listQueues?.()).toEqual(['parked', 'work']);
  expect(await transport.depths('work', { waits: [10_000] })).toEqual({
    ...{ ready: 1, inFlight: 0, suspect: 0, dead: 1 },
    waiting: [
      { delay: 10_000, count: 0 },
      { delay: 60_000, count: 2 },
    ],
  });
  const spec = { ordered: false, subscriptions: [], waits: [10_000], rungs: [], lease: 1, hold: 1, options: undefined };
  const queues = [
    { ...spec, name: 'work', deadLetterQueue: 'parked', parkingQueues: ['parked'] },
    { ...spec, name: 'parked', parkingQueues: [] },
  ];
  const described = transport
    .describe({ topics: [], queues, targets: [], publishes: [] })
    .filter(({ type }) => type === 'queue');
  const actual = [...(await broker.listQueues())].map(([name, { tags: _tags, ...settings }]) => [name, settings]);
  expect(Object.fromEntries(described.map(({ name, settings }) => [name, settings]))).toEqual(
    Object.fromEntries(actual),
  );
});

test.each([0, 50])('a retry after %d ms does not stop the consumer of a queue that is full', async (delay) => {
  const app = appOn(await open());
  const calls = [];
  const options = {
    prefetch: 1,
    concurrency: 1,
    retry: { immediate: 0, delays: ['50ms'] },
    embedded: { maxLength: 1 },
  };
  app.consume('work', options, async ({ body, attempt, retry }) => {
    calls.push(`${body} ${attempt}`);
    if (calls.length > 1) return;
    await app.send('work', 'second');
    await retry(delay);
  });
  await app.start();
  await app.send('work', 'first');
  await expect.poll(() => calls.toSorted(), PATIENT).toEqual(['first 1', 'first 2', 'second 1']);
});
