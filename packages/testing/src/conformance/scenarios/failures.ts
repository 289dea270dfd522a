import assert from 'node:assert/strict';
import { type ConsumeOptions, PermanentError, retryPolicy } from '@ackord/core';
import { assertSameItems, assertWaited, attemptsOf, bodiesOf, jsonOf, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';

const doubledNumber: ConsumeOptions['schema'] = {
  '~standard': {
    version: 1,
    vendor: 'conformance',
    validate: (value) => (typeof value === 'number' ? { value: value * 2 } : { issues: [{ message: 'not a number' }] }),
  },
};

function awkwardThings(): unknown[] {
  const circular: Record<string, unknown> = {};
  circular.self = circular;
  const unreadable = new Proxy(new Error(), {
    get() {
      throw new Error('This error cannot be read');
    },
  });
  return [
    'text',
    undefined,
    null,
    0,
    10n,
    Symbol('thrown'),
    Object.create(null),
    circular,
    unreadable,
    new TypeError('x is not a function'),
    new DOMException('A fetch of the handler was aborted', 'AbortError'),
    new Error(),
    new Error('long 🧾 '.repeat(200_000)),
    new Error('controls \u0000\u001b\r\n, \ufffe and half a pair \ud83d'),
  ];
}

export const failures: Scenario[] = [
  {
    name: 'PermanentError goes straight to the dead-letter queue',
    async run(stage) {
      const app = await stage.worker({ retry: retryPolicy({ immediate: 2, delays: ['1s'] }) }, () => {
        throw new PermanentError('card reported stolen');
      });
      await stage.send(app, 'order');
      await stage.called(1);
      const [letter] = await stage.dead(app, 1);
      assert.deepEqual(
        [letter?.reason, letter?.attempts, letter?.error.message, stage.calls.length],
        ['permanent', 1, 'card reported stolen', 1],
      );
    },
  },
  {
    name: 'a rule can dead-letter, park, discard or retry on its own schedule',
    async run(stage) {
      const parked = stage.name('parked');
      const retry = retryPolicy({
        immediate: 0,
        delays: ['1s'],
        rules: [
          { when: 'Invalid', action: 'dead-letter' },
          { when: 'Fraud', action: 'dead-letter', to: parked },
          { when: 'E_STALE', action: 'discard' },
          { when: RangeError, action: 'retry', delays: ['2s', '1s'] },
        ],
      });
      const errors: Record<string, Error> = {
        invalid: Object.assign(new Error(), { name: 'Invalid' }),
        fraud: Object.assign(new Error(), { name: 'Fraud' }),
        stale: Object.assign(new Error(), { code: 'E_STALE' }),
        range: new RangeError(),
        other: new Error(),
      };
      const app = await stage.worker({ retry }, ({ body }) => Promise.reject(errors[body as string]));
      await stage.send(app, ...Object.keys(errors));
      await stage.called(8);
      assertSameItems(
        (await stage.dead(app, 3)).map((letter) => [jsonOf(letter), letter.reason, letter.attempts]),
        [
          ['invalid', 'permanent', 1],
          ['range', 'exhausted', 3],
          ['other', 'exhausted', 2],
        ],
      );
      assertWaited(stage.callsFor('range'), [2000, 1000]);
      await stage.assertNothingLeft({ retry });
      await stage.worker({ queue: parked });
      await stage.called(9);
      assert.deepEqual([stage.calls[8]?.queue, stage.calls[8]?.body, stage.calls[8]?.attempt], [parked, 'fraud', 1]);
    },
  },
  {
    name: 'a body that cannot be decoded, or fails its schema, is dead-lettered once with its bytes',
    async run(stage) {
      const app = await stage.worker({ schema: doubledNumber, retry: policy('1s') });
      const bad = [
        [Buffer.from('{"cut off": '), 'undecodable'],
        [Buffer.from([0x22, 0xff, 0xfe, 0x00, 0x22]), 'undecodable'],
        [Buffer.alloc(0), 'undecodable'],
        [Buffer.from(' "twenty"\n'), 'invalid'],
      ] as const;
      await stage.send(app, ...bad.map(([bytes]) => bytes), 21);
      await stage.called(1);
      assertSameItems(
        (await stage.dead(app, bad.length)).map(({ raw, reason, attempts }) => [[...raw], reason, attempts]),
        bad.map(([bytes, reason]) => [[...bytes], reason, 1]),
      );
      assert.deepEqual(bodiesOf(stage.calls), [42]);
      await stage.assertNothingLeft({ retry: policy('1s') });
    },
  },
  {
    name: 'whatever a handler throws is retried and dead-lettered like any error',
    async run(stage) {
      const things = awkwardThings();
      const app = await stage.worker({ retry: retryPolicy({ immediate: 1, delays: ['1s'] }) }, ({ body }) => {
        throw things[body as number];
      });
      await stage.send(app, ...range(things.length));
      await stage.called(things.length * 4);
      const letters = await stage.dead(app, things.length);
      for (const index of range(things.length)) assert.deepEqual(attemptsOf(stage.callsFor(index)), [1, 1, 2, 2]);
      for (const { reason, attempts } of letters) assert.deepEqual([reason, attempts], ['exhausted', 2]);
      assert.match(letters.find((letter) => jsonOf(letter) === 0)?.error.message ?? '', /text/);
    },
  },
];
