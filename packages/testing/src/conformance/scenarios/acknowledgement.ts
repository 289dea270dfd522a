import assert from 'node:assert/strict';
import type { Message } from '@ackord/core';
import { assertSameItems, assertWaited, attemptsOf, bodiesOf, fail, jsonOf, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';

export const acknowledgement: Scenario[] = [
  {
    name: 'a message whose handler resolves is handled once and is gone',
    async run(stage) {
      const app = await stage.worker();
      await stage.send(app, ...range(50));
      await stage.called(50);
      await stage.assertNothingLeft();
      assertSameItems(bodiesOf(stage.calls), range(50));
      assert.deepEqual(new Set(attemptsOf(stage.calls)), new Set([1]));
      assert.equal(new Set(stage.calls.map(({ id }) => id)).size, 50, 'Each message has an id of its own');
      assert.deepEqual(stage.log, [], 'Nothing went wrong, so nothing is logged');
    },
  },
  {
    name: 'messages with equal bodies are separate messages',
    async run(stage) {
      const app = await stage.worker();
      await stage.send(app, 'same', 'same', 'same');
      await stage.called(3);
      assert.equal(new Set(stage.calls.map(({ id }) => id)).size, 3);
    },
  },
  {
    name: 'acking later messages does not ack an earlier one that is still running',
    async run(stage) {
      const stuck = stage.latch();
      const first = await stage.worker({}, ({ body }) => body === 'slow' && stuck.opened);
      await stage.send(first, 'slow');
      await stage.called(1);
      await stage.send(first, ...range(20));
      await stage.called(21);
      await first.stop({ timeout: '1s' });
      await stage.worker();
      await stage.called(22);
      await stage.quiet();
      assert.deepEqual(bodiesOf(stage.calls.slice(21)), ['slow']);
    },
  },
  {
    name: 'with manual ack, a message is held after its handler resolves, until it is acked',
    async run(stage) {
      const held: Message[] = [];
      const app = await stage.worker({ ack: 'manual', concurrency: 1, prefetch: 1 }, (message) => held.push(message));
      await stage.send(app, 'a', 'b');
      await stage.called(1);
      await stage.quiet();
      assert.equal(stage.calls.length, 1);
      await held[0]?.ack();
      await stage.called(2);
      await held[1]?.ack();
      await stage.assertNothingLeft();
    },
  },
  {
    name: 'a message that is never settled times out as a failure',
    async run(stage) {
      const app = await stage.worker({ ack: 'manual', timeout: '300ms', retry: policy('1s') });
      await stage.send(app, 'forgotten');
      await stage.called(2);
      const [letter] = await stage.dead(app, 1);
      assert.deepEqual(attemptsOf(stage.calls), [1, 2]);
      assert.equal(letter?.reason, 'exhausted');
      assert.match(letter.error.name ?? '', /timeout/i);
    },
  },
  {
    name: 'a message settles once: the first word counts',
    async run(stage) {
      const app = await stage.worker({ ack: 'manual', retry: policy('1s') }, async (message) => {
        const words = [() => message.ack(), () => message.deadLetter('refused'), () => message.retry()];
        if (message.body === 'refused') words.unshift(() => message.deadLetter('refused'));
        // A later word may be refused or ignored.
        await Promise.allSettled([...words, ...words].map(async (word) => word()));
        fail();
      });
      await stage.send(app, 'acked', 'refused');
      await stage.called(2);
      await stage.dead(app, 1);
      await stage.quiet();
      assert.deepEqual((await stage.dead(app, 1)).map(jsonOf), ['refused']);
      await stage.assertNothingLeft();
      assertSameItems(bodiesOf(stage.calls), ['acked', 'refused']);
    },
  },
  {
    name: 'retry() takes the next wait of the policy, or its own, and spends an attempt',
    async run(stage) {
      const app = await stage.worker({ ack: 'manual', retry: policy('1s', '1s') }, (message) =>
        message.attempt === 2 ? message.retry('2s') : message.retry(),
      );
      await stage.send(app, 'again');
      await stage.called(3);
      const [letter] = await stage.dead(app, 1);
      assertWaited(stage.calls, [1000, 2000]);
      assert.deepEqual([letter?.reason, letter?.attempts], ['exhausted', 3]);
    },
  },
];
