import { createApp, rateLimit } from 'ackord';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, recordingLogger, virtualKit } from './support.ts';
import { heldWaits, outage, override, withReceivers } from './support-brokers.ts';

const never = () => new Promise(() => {});

async function setUp(wrap = (transport) => transport) {
  const kit = await virtualKit({ patience: 0 });
  const logger = recordingLogger();
  const options = kit.appOptions({ logger, retry: { immediate: 0, delays: ['1s', '2s'] } });
  const app = createApp({ ...options, transport: wrap(options.transport, kit) });
  onTestFinished(() => kit.runUntil(app.stop({ timeout: 0 })));
  return { kit, app, logger, health: () => app.health().consumers[0] };
}

test('a handler that ends when its timeout aborts it is not reported as stuck', async () => {
  const { kit, app, logger, health } = await setUp();
  app.consume('work', { concurrency: 1, timeout: '10s' }, ({ signal }) => kit.sleep('1h', signal));
  await app.start();
  await kit.send('work', 1);
  await kit.runUntilIdle();
  expect(logger.lines.filter(({ level }) => level === 'error')).toEqual([]);
  expect(health().lastError).toBeUndefined();
});

test('an ordered consumer is stuck while a handler that never ends keeps a key locked', async () => {
  const { kit, app, health } = await setUp();
  app.consume('work', { ordered: true, timeout: '10s' }, () => kit.sleep('1m'));
  await app.start();
  await kit.send('work', 1);
  await kit.advance('30s');
  expect(health()).toMatchObject({ ok: false, state: 'stuck', detail: expect.stringContaining('key') });
  await kit.advance('31s');
  expect(health().state).toBe('consuming');
});

test('a batch consumer is stuck when its middleware has taken every slot', async () => {
  const { kit, app, health } = await setUp();
  app.consumeBatch('work', { size: 2, concurrency: 1, timeout: '10s', use: [() => never] }, () => {});
  await app.start();
  await Promise.all([kit.send('work', 1), kit.send('work', 2)]);
  await kit.advance('30s');
  expect(health().state).toBe('stuck');
});

test('a paused consumer does not stay unhealthy for a poll that it has no reason to repeat', async () => {
  let isDown = true;
  const { kit, app, health } = await setUp((transport) =>
    withReceivers(transport, (receiver) => ({
      receive: (...args) => (isDown ? Promise.reject(outage()) : receiver.receive(...args)),
    })),
  );
  app.consume('work', () => {});
  await app.start();
  await kit.advance('1s');
  expect(health().state).toBe('recovering');
  app.pause();
  isDown = false;
  await kit.advance('10s');
  expect(health().state).toBe('paused');
});

test('every wait is read after a start in which they failed to attach at different speeds', async () => {
  const failures = new Map([
    [1000, 0],
    [2000, 500],
  ]);
  const { kit, app } = await setUp((embedded, { broker }) => {
    const transport = heldWaits(embedded, broker);
    return override(transport, {
      async open(from, options) {
        const takes = failures.get(from.delay);
        if (!failures.delete(from.delay)) return transport.open(from, options);
        await kit.sleep(takes);
        throw outage();
      },
    });
  });
  app.consume('work', (message) => message.isLastAttempt || message.retry());
  const started = app.start();
  await vi.waitFor(() => expect(failures.size).toBe(0), eventually);
  await kit.runUntil(started);
  await kit.send('work', 1);
  await kit.advance('1m');
  expect(kit.history().map(({ attempt }) => attempt)).toEqual([1, 2, 3]);
});

test('no copy is made of a message that was lost while its copy waited to be repeated', async () => {
  let isDown = true;
  let cut = () => {};
  const { kit, app } = await setUp((transport) =>
    override(transport, {
      publish: (...args) => (isDown ? Promise.reject(outage()) : transport.publish(...args)),
      open(from, options) {
        if (from.kind === 'queue') cut = () => options.fail(outage());
        return transport.open(from, options);
      },
    }),
  );
  app.consume('work', (message) => message.deadLetter('refused'));
  await app.start();
  await kit.send('work', 1);
  await kit.advance('10s');
  cut();
  isDown = false;
  await kit.advance('10s');
  expect(await kit.dead('work')).toHaveLength(1);
});

test('a redelivery is isolated although its subscription had to be looked up', async () => {
  const { kit, app } = await setUp((transport) => {
    const wired = (delivery) => ({ ...delivery, topic: 'wired-by-hand', redeliveries: 5 });
    const tapped = withReceivers(transport, (receiver, { kind }) =>
      kind === 'queue' ? { receive: async (...args) => (await receiver.receive(...args)).map(wired) } : {},
    );
    return override(tapped, { recordedSubscriptions: async () => [] });
  });
  let suspects = 0;
  app.consume('work', async () => {
    suspects = (await app.inspect.depths('work')).suspect;
  });
  await app.start();
  await kit.send('work', 1);
  await kit.advance('1s');
  expect(suspects).toBe(1);
});

test.each(['stop', 'drain'])('a stop with a nearer deadline cuts an earlier %s short', async (first) => {
  const { kit, app } = await setUp();
  app.consume('work', ({ signal }) => kit.sleep('5m', signal));
  await app.start();
  await kit.send('work', 1);
  await kit.advance('1s');
  await kit.runUntil(Promise.all([app[first]({ timeout: '2m' }), app.stop({ timeout: '3s' })]));
  expect(kit.elapsed).toBe(4000);
});

test('a stop without a deadline keeps that of an earlier drain', async () => {
  const { kit, app } = await setUp();
  app.consume('work', ({ signal }) => kit.sleep('5m', signal));
  await app.start();
  await kit.send('work', 1);
  await kit.advance('1s');
  await kit.runUntil(Promise.all([app.drain({ timeout: '2m' }), app.stop()]));
  expect(kit.elapsed).toBe(121_000);
});

test('a gate that opens and shuts does not use up the deliveries of a message in a wait', async () => {
  const counts = [];
  const { kit, app } = await setUp((transport, { broker }) =>
    withReceivers(heldWaits(transport, broker), (receiver) => ({
      async receive(...args) {
        const deliveries = await receiver.receive(...args);
        counts.push(...deliveries.map(({ redeliveries }) => redeliveries));
        return deliveries;
      },
    })),
  );
  const options = { gates: [rateLimit({ limit: 1, per: '2s' })], retry: { delays: ['5m'] } };
  app.consume('work', options, (message) => message.id !== '0' || message.isLastAttempt || message.retry());
  await app.start();
  for (let id = 0; id < 140; id++) {
    await kit.send('work', id, { id: `${id}` });
    await kit.advance('2100ms');
  }
  expect(kit.history('0')).toHaveLength(1);
  await kit.advance('10s');
  expect(kit.history('0').map(({ attempt }) => attempt)).toEqual([1, 2]);
  expect(Math.max(...counts)).toBeLessThan(20);
});

test('a consumer is unhealthy while messages wait for subscriptions that it cannot read', async () => {
  let isDown = true;
  const { kit, app, health } = await setUp((transport) => {
    const tapped = withReceivers(transport, (receiver) => ({
      receive: async (...args) => (await receiver.receive(...args)).map((each) => ({ ...each, topic: 'wired' })),
    }));
    return override(tapped, { recordedSubscriptions: () => (isDown ? Promise.reject(outage()) : Promise.resolve([])) });
  });
  app.consume('work', () => {});
  await app.start();
  await kit.send('work', 1);
  await kit.advance('1m');
  expect(health()).toMatchObject({ state: 'recovering', held: 1 });
  isDown = false;
  await kit.advance('5s');
  expect(health()).toMatchObject({ state: 'consuming', held: 0 });
});

test('drain leaves the connection open for last sends under run, too', async () => {
  const { kit, app } = await setUp();
  app.consume('work', () => {});
  const running = app.run();
  await app.start();
  await app.drain();
  await kit.advance('1s');
  await app.send('work', 'last');
  await app.stop();
  await running;
  expect(kit.sent('work')).toHaveLength(1);
});
