import assert from 'node:assert/strict';
import { retryPolicy } from '@ackord/core';
import { assertSameItems, assertWaited, attemptsOf, bodiesOf, fail, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';

export const retries: Scenario[] = [
  {
    name: 'a failing message serves each wait in full, then is dead-lettered',
    async run(stage) {
      const retry = policy('1s', '2s', '1s');
      const app = await stage.worker({ retry }, fail);
      await stage.send(app, ...range(10));
      await stage.called(40);
      const letters = await stage.dead(app, 10);
      for (const body of range(10)) {
        const calls = stage.callsFor(body);
        assertWaited(calls, [1000, 2000, 1000]);
        assert.deepEqual(attemptsOf(calls), [1, 2, 3, 4]);
        assert.deepEqual(
          calls.map(({ isLastAttempt }) => isLastAttempt),
          [false, false, false, true],
        );
      }
      for (const { reason, attempts } of letters) assert.deepEqual([reason, attempts], ['exhausted', 4]);
      await stage.assertNothingLeft({ retry });
    },
  },
  {
    name: 'a retry that succeeds ends there',
    async run(stage) {
      const retry = policy('1s', '1s');
      const app = await stage.worker({ retry }, ({ attempt }) => attempt === 1 && fail());
      await stage.send(app, 'flaky');
      await stage.called(2);
      await stage.dead(app, 0);
      await stage.assertNothingLeft({ retry });
      assert.deepEqual(attemptsOf(stage.calls), [1, 2]);
    },
  },
  {
    name: 'in-process tries pass through middleware and spend no attempt',
    async run(stage) {
      let wrapped = 0;
      const retry = retryPolicy({ immediate: 2, delays: ['1s'] });
      const app = await stage.worker(
        {
          retry,
          use: [
            (next) => (message) => {
              wrapped++;
              return next(message);
            },
          ],
        },
        fail,
      );
      await stage.send(app, 'doomed');
      await stage.called(6);
      const [letter] = await stage.dead(app, 1);
      assert.deepEqual(attemptsOf(stage.calls), [1, 1, 1, 2, 2, 2]);
      assert.deepEqual([wrapped, letter?.attempts], [6, 2]);
    },
  },
  {
    name: 'waiting messages hold no slot and no prefetch, so fresh ones flow',
    async run(stage) {
      const options = { concurrency: 1, prefetch: 1, retry: policy('5m') };
      const app = await stage.worker(options, ({ body }) => body !== 'fresh' && fail());
      await stage.send(app, ...range(5));
      await stage.called(5);
      await stage.send(app, 'fresh');
      await stage.called(6);
      assertSameItems(bodiesOf(stage.calls), [...range(5), 'fresh']);
    },
  },
  {
    name: 'a retry and a redrive reach only the queue that failed',
    async run(stage) {
      const subscribe = [{ topic: stage.name('events') }];
      const bystander = stage.name('bystander');
      await stage.worker({ queue: bystander, subscribe });
      const app = await stage.worker({ subscribe, retry: policy('1s') }, fail);
      await app.publish(stage.name('events'), 'event', { key: 'thing.happened' });
      await stage.called(3);
      await stage.dead(app, 1);
      await app.deadLetters(stage.queue).redrive();
      await stage.called(5);
      await stage.quiet();
      const callsOn = (queue: string) => stage.calls.filter((call) => call.queue === queue);
      assert.deepEqual(attemptsOf(callsOn(stage.queue)), [1, 2, 1, 2]);
      assert.deepEqual(attemptsOf(callsOn(bystander)), [1]);
      for (const { topic, key } of stage.calls)
        assert.deepEqual([topic, key], [stage.name('events'), 'thing.happened']);
    },
  },
  {
    name: 'the count of attempts outlives the worker',
    async run(stage) {
      const retry = policy('2s', '2s');
      await (await stage.worker({ retry })).stop();
      await stage.send(await stage.producer(), 'doomed');
      for (const attempt of [1, 2, 3]) {
        const app = await stage.worker({ retry }, fail);
        await stage.called(attempt);
        await app.stop();
      }
      const [letter] = await stage.dead(await stage.producer(), 1);
      assert.deepEqual(attemptsOf(stage.calls), [1, 2, 3]);
      assertWaited(stage.calls, [2000, 2000]);
      assert.equal(letter?.attempts, 3);
    },
  },
  {
    name: 'messages that wait under an earlier policy come back, and go on under the new one',
    async run(stage) {
      const old = await stage.worker({ retry: policy('4s', '4s', '4s') }, fail);
      await stage.send(old, ...range(3));
      await stage.called(3);
      await old.stop();
      const app = await stage.worker({ retry: policy('1s', '1s') }, fail);
      await stage.called(9);
      const letters = await stage.dead(app, 3);
      for (const body of range(3)) assertWaited(stage.callsFor(body), [4000, 1000]);
      for (const { attempts } of letters) assert.equal(attempts, 3);
    },
  },
  {
    name: 'a retried message that is forwarded with its headers starts afresh on the next queue',
    async run(stage) {
      const next = stage.name('next');
      const other = await stage.worker({ queue: next });
      const app = await stage.worker({ retry: policy('1s') }, ({ attempt, headers }) =>
        attempt === 1 ? fail() : other.send(next, 'forwarded', { headers }),
      );
      await app.send(stage.queue, 'original', { headers: { tenant: 'acme' } });
      await stage.called(3);
      assert.deepEqual(attemptsOf(stage.callsFor('forwarded')), [1]);
      assert.deepEqual({ ...stage.calls[2]?.headers }, { tenant: 'acme' });
    },
  },
];
