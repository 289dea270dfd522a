import { type AppOptions, createApp, PermanentError } from 'ackord';
import { createTestKit } from 'ackord/testing';
import { expect, test } from 'vitest';
import { logger, openKit } from './open-kit.ts';

/** Set-up code as a service has it. */
function createShop(overrides: AppOptions = {}) {
  const app = createApp({ url: 'amqp://127.0.0.1:1', retry: { delays: ['1h'] }, ...overrides });
  app.consume<{ total: number }>('billing', { subscribe: [{ topic: 'orders' }] }, async ({ body }) => {
    if (body.total < 0) throw new PermanentError('negative total');
    await app.publish('invoices', { due: body.total }, { key: 'invoice.created', headers: { region: 'eu' } });
    await app.send('reminders', Buffer.from([255]), { delay: '14d' });
  });
  app.consume('reminders', { decode: 'bytes' }, () => {});
  return app;
}

test("a service's own set-up code runs on the kit, which records what it sends and not what the test does", async () => {
  await using kit = await createTestKit();
  let observed = 0;
  const shop = createShop(kit.appOptions({ logger, observers: [{ concluded: () => void observed++ }] }));
  await shop.start();
  await kit.publish('orders', { total: 12 });
  const bad = await kit.publish('orders', { total: -1 }, { id: 'bad' });
  await kit.runUntilIdle();
  await shop.stop();

  const fortnight = 14 * 86_400_000;
  expect(kit.published()).toMatchObject([
    { to: 'invoices', body: { due: 12 }, key: 'invoice.created', headers: { region: 'eu' }, at: 0 },
  ]);
  expect(kit.published('orders')).toEqual([]);
  expect(kit.sent('reminders')).toMatchObject([{ body: Buffer.from([255]), delay: fortnight }]);
  expect(kit.history(kit.sent()[0].id)).toMatchObject([{ queue: 'reminders', at: fortnight, outcome: 'ack' }]);
  expect(await kit.dead('billing')).toMatchObject([{ id: bad, body: { total: -1 }, reason: 'permanent' }]);
  expect(observed).toBe(3);
});

test('the apps of one kit share its broker, and kits share nothing', async () => {
  const [{ kit, app }, other] = await Promise.all([openKit(), openKit()]);
  const apps = [app, kit.createApp(), other.app];
  for (const [index, each] of apps.entries()) each.consume(`q${index}`, { subscribe: [{ topic: 'news' }] }, () => {});
  await Promise.all(apps.map((each) => each.start()));
  const id = await kit.publish('news', 1);
  await Promise.all([kit.runUntilIdle(), other.kit.runUntilIdle()]);
  expect(new Set(kit.history(id).map(({ queue }) => queue))).toEqual(new Set(['q0', 'q1']));
  expect(other.kit.history()).toEqual([]);
});

test('a wrong option names its field and the fix', async () => {
  await expect(createTestKit({ faults: { duplicates: 20 } })).rejects.toThrow(/faults.duplicates .* from 0 to 1/);
  await expect(createTestKit({ like: 'kafka' as never })).rejects.toThrow(/like must be .*"sqs"/);
  await expect(createTestKit({ seed: 1 } as never)).rejects.toThrow(/seed is not an option/);
});
