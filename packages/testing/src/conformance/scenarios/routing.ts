import assert from 'node:assert/strict';
import type { Headers } from '@ackord/core/transport';
import { seededRandom } from '../../random.ts';
import { assertSameItems, bodiesOf, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';
import type { Setup, Stage } from '../stage.ts';

interface Filter {
  key?: string;
  headers?: Headers;
  match?: 'all' | 'any';
}

/** The subscriptions of one queue, and the labels of the messages that it must get. */
type Subscriber = [filters: Filter[], expected: string[]];

async function assertRouted(
  stage: Stage,
  messages: Record<string, Omit<Filter, 'match'>>,
  subscribers: Subscriber[],
  type?: NonNullable<Setup['topics']>[string]['type'],
): Promise<void> {
  const topic = stage.name('events');
  const app = stage.app(type ? { topics: { [topic]: { type } } } : {});
  const queues = subscribers.map(([filters, expected], index) => {
    const got: unknown[] = [];
    const subscribe = filters.map((filter) => ({ topic, ...filter }));
    app.consume(stage.name(`q${index}`), { subscribe }, ({ body }) => void got.push(body));
    return { label: JSON.stringify(filters), expected, got };
  });
  await app.start();
  await Promise.all(Object.entries(messages).map(([label, options]) => app.publish(topic, label, options)));
  for (const { label, expected, got } of queues) {
    await stage.until(`${label} to get ${expected}`, () => got.length >= expected.length);
  }
  await stage.quiet();
  for (const { label, expected, got } of queues)
    assert.deepEqual({ [label]: got.sort() }, { [label]: expected.toSorted() });
}

const keyed = (keys: string[]): Record<string, Filter> => Object.fromEntries(keys.map((key) => [key, { key }]));

/** The meaning of a key pattern, stated apart from the matcher under test. */
function fits([wanted, ...pattern]: string[], words: string[]): boolean {
  if (wanted === undefined) return words.length === 0;
  if (wanted === '#') return range(words.length + 1).some((taken) => fits(pattern, words.slice(taken)));
  return words.length > 0 && (wanted === '*' || wanted === words[0]) && fits(pattern, words.slice(1));
}

export const routing: Scenario[] = [
  {
    name: 'in a key pattern * is one word and # any number',
    run: (stage) =>
      assertRouted(
        stage,
        { ...keyed(['order', 'order.paid', 'order.paid.eu', 'orders.paid', 'Order.paid', 'order..eu']), keyless: {} },
        [
          [[{ key: 'order.paid' }], ['order.paid']],
          [[{ key: 'order.*' }], ['order.paid']],
          [[{ key: 'order.#' }], ['order', 'order.paid', 'order.paid.eu', 'order..eu']],
          [[{ key: 'order.*.eu' }], ['order.paid.eu', 'order..eu']],
          [[{ key: '*' }], ['order']],
          [[{}], ['order', 'order.paid', 'order.paid.eu', 'orders.paid', 'Order.paid', 'order..eu', 'keyless']],
          [
            [{ key: '#' }],
            ['order', 'order.paid', 'order.paid.eu', 'orders.paid', 'Order.paid', 'order..eu', 'keyless'],
          ],
          // A message that fits two subscriptions of a queue comes once.
          [
            [{ key: '*.paid' }, { key: 'order.*' }],
            ['order.paid', 'orders.paid', 'Order.paid'],
          ],
        ],
      ),
  },
  {
    name: 'seeded patterns get exactly the seeded keys that fit them',
    run(stage) {
      const random = seededRandom('routing');
      const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
      const phrase = (words: string[], lengths: number[]): string =>
        range(pick(lengths))
          .map(() => pick(words))
          .join('.');
      const keys = [...new Set(range(60).map(() => phrase(['a', 'b', 'ab', ''], [1, 2, 3, 4])))].filter(Boolean);
      const subscribers = range(6).map((): Subscriber => {
        const patterns = range(pick([1, 2])).map(() => phrase(['a', 'b', 'ab', '*', '#'], [2, 3]));
        const expected = keys.filter((key) => patterns.some((pattern) => fits(pattern.split('.'), key.split('.'))));
        return [patterns.map((key) => ({ key })), expected];
      });
      return assertRouted(stage, keyed(keys), subscribers);
    },
  },
  {
    name: 'headers match with their types, all or any, and together with a key',
    run: (stage) =>
      assertRouted(
        stage,
        {
          euOne: { key: 'paid', headers: { region: 'eu', tier: 1 } },
          euText: { key: 'sent', headers: { region: 'eu', tier: '1' } },
          usOne: { key: 'paid', headers: { region: 'us', tier: 1, 'x-rush': true } },
          rushText: { headers: { 'x-rush': 'true' } },
          bare: { key: 'paid' },
        },
        [
          [[{ headers: { region: 'eu', tier: 1 } }], ['euOne']],
          [[{ headers: { region: 'us', tier: '1' }, match: 'any' }], ['euText', 'usOne']],
          [[{ headers: { 'x-rush': true } }], ['usOne']],
          [[{ headers: { region: null } }], ['euOne', 'euText', 'usOne']],
          [[{ key: 'paid', headers: { region: 'eu' } }], ['euOne']],
          [
            [{ key: 'sent' }, { headers: { region: 'us' } }],
            ['euText', 'usOne'],
          ],
        ],
      ),
  },
  {
    name: 'a direct topic takes keys literally',
    run: (stage) => assertRouted(stage, keyed(['a.b', 'a.*']), [[[{ key: 'a.*' }], ['a.*']]], 'direct'),
  },
  {
    name: 'a queue gets the messages of each of its topics, and those sent to it whatever their key',
    async run(stage) {
      const [orders, refunds] = [stage.name('orders'), stage.name('refunds')];
      const app = await stage.worker({ subscribe: [{ topic: orders, key: 'order.*' }, { topic: refunds }] });
      await app.publish(orders, 'order', { key: 'order.paid' });
      await app.publish(refunds, 'refund');
      await app.send(stage.queue, 'sent', { key: 'unrelated' });
      await stage.called(3);
      assertSameItems(
        stage.calls.map(({ body, topic }) => ({ body, topic })),
        [{ body: 'order', topic: orders }, { body: 'refund', topic: refunds }, { body: 'sent' }],
      );
    },
  },
  {
    name: 'a subscription collects messages while no worker runs',
    async run(stage) {
      const subscribe = [{ topic: stage.name('events'), key: 'order.*' }];
      await (await stage.worker({ subscribe })).stop();
      await (await stage.producer()).publish(stage.name('events'), 'overnight', { key: 'order.paid' });
      await stage.worker({ subscribe });
      await stage.called(1);
      assert.deepEqual(bodiesOf(stage.calls), ['overnight']);
    },
  },
  {
    name: 'an old worker does not drop what a new worker subscribed to',
    async run(stage) {
      const topic = stage.name('events');
      const old = await stage.worker({ subscribe: [{ topic, key: 'order.*.eu' }] });
      await (await stage.worker({ subscribe: [{ topic, key: 'order.*.us' }] })).stop();
      await Promise.all(
        ['eu', 'us', 'jp'].map((region) => old.publish(topic, region, { key: `order.paid.${region}` })),
      );
      await stage.called(2);
      await stage.quiet();
      assertSameItems(bodiesOf(stage.calls), ['eu', 'us']);
    },
  },
  {
    name: 'names that differ only in punctuation are different queues',
    async run(stage) {
      const names = ['a.b', 'a-b', 'a_b']
        .map((label) => stage.name(label))
        .filter((name) => stage.limits.name.pattern.test(name));
      const app = stage.app();
      const got: unknown[] = [];
      for (const name of names) app.consume(name, ({ body }) => void got.push([name, body]));
      await app.start();
      await Promise.all(names.flatMap((name) => range(3).map(() => app.send(name, name))));
      await stage.until('every message', () => got.length >= names.length * 3);
      assertSameItems(
        got,
        names.flatMap((name) => range(3).map(() => [name, name])),
      );
    },
  },
];
