import assert from 'node:assert/strict';
import { RetryAfterError } from '@ackord/core';
import { assertWaited, attemptsOf, bodiesOf, policy } from '../props.ts';
import type { Scenario } from '../scenario.ts';

export const delays: Scenario[] = [
  {
    name: 'RetryAfterError picks the wait and spends an attempt',
    async run(stage) {
      const app = await stage.worker({ retry: { ...policy('1s'), immediate: 2 } }, () => {
        throw new RetryAfterError('2500ms');
      });
      await stage.send(app, 'throttled');
      await stage.called(2);
      const [letter] = await stage.dead(app, 1);
      assertWaited(stage.calls, [2500]);
      assert.deepEqual([letter?.reason, letter?.attempts], ['exhausted', 2]);
    },
  },
  {
    name: 'a short wait is not stuck behind a long one',
    async run(stage) {
      const app = await stage.worker({ retry: policy('1s') }, ({ body, attempt }) => {
        if (attempt === 1) throw new RetryAfterError(body as string);
      });
      await stage.send(app, '2h', '20m');
      await stage.called(2);
      await stage.send(app, '1500ms');
      await stage.called(4);
      await stage.quiet();
      assert.deepEqual(bodiesOf(stage.calls.slice(2)), ['1500ms', '1500ms']);
    },
  },
  {
    name: 'release hands a message back, after its delay, and spends no attempt',
    async run(stage) {
      const app = await stage.worker({}, (message) => {
        if (stage.calls.length === 1) return message.release('1500ms');
        return stage.calls.length < 5 && message.release();
      });
      await stage.send(app, 'not yet');
      await stage.called(5);
      await stage.dead(app, 0);
      assertWaited(stage.calls, [1500, 0, 0, 0]);
      assert.deepEqual(attemptsOf(stage.calls), [1, 1, 1, 1, 1]);
      assert.equal(new Set(stage.calls.map(({ id }) => id)).size, 1);
    },
  },
  {
    name: 'a delayed send is not early, outlives its sender and holds nothing up',
    async run(stage) {
      await stage.worker({ concurrency: 1, prefetch: 1 });
      const producer = await stage.producer();
      await producer.send(stage.queue, 'tomorrow', { delay: '24h' });
      const sentAt = Date.now();
      await producer.send(stage.queue, 'soon', { delay: '2500ms', id: 'reminder-1', headers: { tenant: 'acme' } });
      await producer.send(stage.queue, 'now');
      await producer.stop();
      await stage.called(2);
      await stage.quiet();
      assert.deepEqual(bodiesOf(stage.calls).sort(), ['now', 'soon']);
      const [call] = stage.callsFor('soon');
      assert.ok(call && call.startedAt - sentAt >= 2500, 'The message came before its delay was over');
      assert.deepEqual([call.attempt, call.id, { ...call.headers }], [1, 'reminder-1', { tenant: 'acme' }]);
    },
  },
];
