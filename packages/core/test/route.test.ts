import { route } from 'ackord';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { deadLettersOf, eventually, memoryApp } from './support.ts';

async function routed(router, messages) {
  const app = memoryApp();
  let settled = 0;
  app.use((next) => (message) => {
    message.onOutcome(() => settled++);
    return next(message);
  });
  app.consume('work', { concurrency: 1 }, router);
  await app.start();
  for (const [body, options] of messages) await app.send('work', body, options);
  await vi.waitFor(() => expect([settled, app.health().consumers[0].held]).toEqual([messages.length, 0]), eventually);
  return (await deadLettersOf(app, 'work')).map(({ reason, error }) => `${reason}: ${error.message}`);
}

const event = { specversion: '1.0', id: '1', source: '/shop', type: 'created', data: { type: 'inner' } };

test.each([
  ['key', 'key', {}, { key: 'created' }],
  ['a header in another letter case', { header: 'type' }, {}, { headers: { Type: 'created' } }],
  ['a header of bytes', { header: 'type' }, {}, { headers: { type: Buffer.from('created') } }],
  ['a nested field', { field: 'meta.type' }, { meta: { type: 'created' } }, {}],
  ['CloudEvent type', 'cloudEvent', event, {}],
  ['a function', ({ body }) => body[0], ['created'], {}],
])('routes by %s', async (_, by, body, options) => {
  const [created, other] = [vi.fn(), vi.fn()];
  expect(await routed(route(by).on('other', other).on('created', created), [[body, options]])).toEqual([]);
  expect([created.mock.calls.length, other.mock.calls.length]).toEqual([1, 0]);
});

test('an exact type wins over a pattern, and the first pattern over later ones', async () => {
  const seen = [];
  const note = (name) => (message) => seen.push([name, message.key]);
  const router = route('key')
    .on('order.*', note('star'))
    .on('order.#', note('hash'))
    .on('order.paid', note('exact'))
    .otherwise(note('rest'));
  await routed(
    router,
    ['order.paid', 'order.sent', 'order.a.b', 'refund', undefined].map((key) => [1, { key }]),
  );
  expect(seen).toEqual([
    ['exact', 'order.paid'],
    ['star', 'order.sent'],
    ['hash', 'order.a.b'],
    ['rest', 'refund'],
    ['rest', undefined],
  ]);
});

test('an unknown type is unhandled, and a body that fails its schema invalid', async () => {
  const handler = vi.fn();
  const router = route({ field: 'type' }).on('paid', z.object({ cents: z.coerce.number() }), (message) =>
    handler(message.body),
  );
  const bodies = [{ type: 'paid', cents: '5' }, { type: 'paid', cents: 'x' }, { type: 'constructor' }, null];
  expect(
    await routed(
      router,
      bodies.map((body) => [body]),
    ),
  ).toEqual([
    expect.stringMatching(/^invalid: cents: /),
    'unhandled: No handler takes the type "constructor"',
    'unhandled: The message has no type',
  ]);
  expect(handler.mock.calls).toEqual([[{ cents: 5 }]]);
});

test('a type cannot be given two handlers', () => {
  expect(() =>
    route('key')
      .on('a', () => {})
      .on('a', () => {}),
  ).toThrow(/already has a handler/);
});
