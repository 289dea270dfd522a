import type { Binding, FilterPolicy, NewMessage } from 'ackord/embedded';
import { expect, test } from 'vitest';
import { receipts, TO_DEAD, withQueue } from './helpers.ts';

async function bound(binding: Binding) {
  const { broker } = await withQueue();
  await broker.createExchange('orders');
  await broker.bind('orders', 'work', binding);
  const takes = async (message: NewMessage) => (await broker.publish('orders', message)).outcome === 'stored';
  return { broker, takes };
}

test('a binding may have key and headers together, and is the same in any order of names', async () => {
  const { broker, takes } = await bound({ key: 'order.*', headers: { a: 1, b: null } });
  expect(await takes({ body: '', key: 'order.paid', headers: { a: 1, b: 'any' } })).toBe(true);
  expect(await takes({ body: '', key: 'order.paid', headers: { a: '1', b: 'any' } })).toBe(false);
  expect(await takes({ body: '', key: 'refund', headers: { a: 1, b: 'any' } })).toBe(false);
  expect(await broker.bind('orders', 'work', { headers: { b: null, a: 1 }, key: 'order.*' })).toBe(false);
  expect(await broker.unbind('orders', 'work', { headers: { b: null, a: 1 }, key: 'order.*' })).toBe(true);
  expect(await broker.getExchange('orders')).toEqual({ type: 'topic', bindings: [] });
  await expect(broker.createExchange('orders', 'fanout')).rejects.toThrow('exists with type topic');
});

test.each<[FilterPolicy, unknown[], unknown[]]>([
  [{ a: [{ 'equals-ignore-case': 'Red' }] }, ['RED', 'red'], ['reds', 1]],
  [{ a: [{ wildcard: 'ab*b*ba' }] }, ['abbba', 'ab-b-ba'], ['abba', 'abbb', 'xabbba']],
  [{ a: [{ cidr: '10.0.0.0/24' }] }, ['10.0.0.255'], ['10.0.1.0', 'text', '::1']],
  [{ a: [{ 'anything-but': { wildcard: '*ball' } }] }, ['rugby', ['football', 'rugby']], ['football', undefined]],
  [{ a: [5, true, null] }, [5, true, null, [1, 5]], ['5', 'true', undefined, []]],
  [{ a: [{ exists: true }] }, [0, '', [1]], [undefined, { b: 1 }]],
  [{ a: { b: ['x'] } }, [{ b: 'x' }, [{ b: 'y' }, { b: ['x'] }]], ['x', { b: 'y' }, null]],
  [{ a: { toString: [{ exists: false }] } }, [{}, undefined], [{ toString: 1 }]],
])('the filter %j', async (filter, fitting, others) => {
  const { takes } = await bound({ filter, filterScope: 'body' });
  for (const a of [...fitting, ...others]) {
    expect(await takes({ body: JSON.stringify({ a }) }), JSON.stringify(a)).toBe(fitting.includes(a));
  }
});

test('a body filter reads past a byte-order mark, and passes nothing that is not JSON', async () => {
  const { takes } = await bound({ filter: { a: [{ exists: false }] }, filterScope: 'body' });
  expect(await takes({ body: '\ufeff{}\r\n' })).toBe(true);
  expect(await takes({ body: 'plain' })).toBe(false);
});

test.each<[unknown, string]>([
  [{ a: 'red' }, 'filter.a must be a list'],
  [{ a: [] }, 'filter.a must not be empty'],
  [{ a: [{ Prefix: 'r' }] }, 'filter.a.Prefix is no operator'],
  [{ a: [{ numeric: ['>', '1'] }] }, 'filter.a.numeric must be one or two comparisons'],
  [{ a: [{ cidr: '10.0.0.0/33' }] }, 'filter.a.cidr must be a range'],
  [{ $or: [{ a: [{ 'anything-but': { exists: true } }] }] }, 'cannot stand in anything-but'],
  [JSON.parse(`${'{"a":'.repeat(30)}[1]${'}'.repeat(30)}`), 'nested more than 16 deep'],
])('a wrong filter is refused by name: %#', async (filter, message) => {
  await expect(bound({ filter: filter as FilterPolicy })).rejects.toThrow(message);
});

test('a full queue refuses for all subscribers, and the rest of the batch with it', async () => {
  const { broker, drain } = await withQueue({ maxLength: 1, overflow: 'reject-publish' });
  await broker.createExchange('orders');
  await Promise.all([broker.bind('orders', 'work', { key: 'both' }), broker.bind('orders', 'dead')]);
  const keys = ['both', 'both', 'other'];
  const results = await broker.publishBatch(
    'orders',
    keys.map((key) => ({ key, body: key })),
  );
  expect(results.map(({ outcome }) => outcome)).toEqual(['stored', 'refused', 'refused']);
  expect(await drain('dead')).toEqual(['both']);
});

test("a producer's own x-death passes through, and is replaced at the first death", async () => {
  const { broker, clock } = await withQueue({ deadLetter: TO_DEAD });
  const forged = [{ queue: 'work', reason: 'rejected', count: 7 }];
  await broker.send('work', { body: '', headers: { 'x-death': forged } });
  const held = await broker.receive('work');
  expect(held[0].headers).toEqual({ 'x-death': forged });
  await broker.reject(receipts(held));
  expect((await broker.receive('dead'))[0].headers['x-death']).toEqual([
    { queue: 'work', reason: 'rejected', count: 1, time: clock.now() / 1000, exchange: '', 'routing-keys': ['work'] },
  ]);
});
