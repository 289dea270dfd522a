import type { App } from 'ackord';
import { expect, test } from 'vitest';
import { fail, openKit } from './open-kit.ts';

const MEGABYTE = 1_000_000;
const profiles = [undefined, 'rabbitmq', 'sqs', 'pubsub'] as const;
const manyHeaders = Object.fromEntries([...Array(99).keys()].map((index) => [`h${index}`, 'v']));

async function consuming(app: App, queue: string, options = {}) {
  app.consume(queue, options, () => {});
  await app.start();
  return app;
}
const send = (body: unknown, options?: object, consumer?: object) => async (app: App) =>
  (await consuming(app, 'q', consumer)).send('q', body, options);

test.each<[string, (app: App) => Promise<unknown>, string[]]>([
  ['a small message', send(1), []],
  ['2 MB to a queue', send(Buffer.alloc(2 * MEGABYTE)), ['sqs']],
  ['300 KB to a topic', (app) => app.publish('t', Buffer.alloc(0.3 * MEGABYTE)), ['sqs']],
  ['12 MB to a queue', send(Buffer.alloc(12 * MEGABYTE)), ['sqs', 'pubsub']],
  ['99 headers', send(1, { headers: manyHeaders }), ['pubsub']],
  ['a long name outside ASCII', (app) => consuming(app, 'é'.repeat(150)), ['rabbitmq']],
  ['a timeout of an hour', (app) => consuming(app, 'q', { timeout: '1h' }), ['rabbitmq']],
  ['a lease of an hour', (app) => consuming(app, 'q', { lease: '1h' }), ['pubsub']],
  ['deduplication', send(1, { deduplicationId: 'd' }), ['rabbitmq', 'sqs', 'pubsub']],
  [
    'deduplication on an ordered queue',
    send(1, { deduplicationId: 'd', orderingKey: 'k' }, { ordered: true, retry: { delays: [] } }),
    ['rabbitmq', 'pubsub'],
  ],
])('%s is refused like the brokers that would refuse it', async (_, act, refusers) => {
  for (const like of profiles) {
    const outcome = act((await openKit({ like })).app);
    if (refusers.includes(like)) await expect(outcome).rejects.toThrow(like);
    else await outcome;
  }
});

test.each(profiles)('like %s, retries keep their times and every block of options is accepted', async (like) => {
  const { kit, app } = await openKit({ like });
  const block = { unknownToTheEmbeddedBroker: true } as object;
  app.consume('billing', { rabbitmq: block, sqs: block, pubsub: block }, fail);
  await app.start();
  await kit.send('billing', 1);
  await kit.runUntilIdle();
  expect(kit.history().map(({ at }) => at / 60_000)).toEqual([0, 1, 61, 1501]);
});
