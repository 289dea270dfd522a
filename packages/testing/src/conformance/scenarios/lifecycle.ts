import assert from 'node:assert/strict';
import { aborted, assertSameItems, attemptsOf, bodiesOf, fail, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';

export const lifecycle: Scenario[] = [
  {
    name: 'stop lets running handlers finish, acks them, and hands back the rest with no attempt spent',
    async run(stage) {
      const busy = stage.latch();
      // With this lease, only messages that are handed back can reach the next worker in time.
      const leaving = await stage.worker({ concurrency: 2, prefetch: 10, lease: '5m' }, () => busy.opened);
      await stage.send(leaving, ...range(12));
      await stage.called(2);
      let stopped = false;
      const stopping = leaving.stop().then(() => {
        stopped = true;
      });
      await stage.quiet();
      assert.equal(stopped, false, 'stop resolved while handlers were running');
      busy.open();
      await stopping;
      assert.equal(stage.calls.length, 2, 'A handler was called after stop');
      await stage.worker();
      await stage.called(12);
      await stage.assertNothingLeft();
      assertSameItems(bodiesOf(stage.calls), range(12));
      assert.deepEqual(new Set(attemptsOf(stage.calls)), new Set([1]));
    },
  },
  {
    name: 'at its deadline stop aborts the signal and hands the message back, as often as it takes',
    async run(stage) {
      await (await stage.worker()).stop();
      await stage.send(await stage.producer(), 'innocent');
      for (const restart of range(5)) {
        const app = await stage.worker({ lease: '5m' }, ({ signal }) => aborted(signal).then(fail));
        await stage.called(restart + 1);
        await app.stop({ timeout: '100ms' });
      }
      const app = await stage.worker();
      await stage.called(6);
      await stage.dead(app, 0);
      assert.deepEqual(attemptsOf(stage.calls), [1, 1, 1, 1, 1, 1]);
    },
  },
  {
    name: 'a handler that fails while stop waits for it is retried, and can still send',
    async run(stage) {
      const busy = stage.latch();
      const leaving = await stage.worker({ retry: policy('1s') }, async () => {
        await busy.opened;
        await leaving.send(stage.queue, 'follow-up');
        fail();
      });
      await stage.send(leaving, 'order');
      await stage.called(1);
      const stopping = leaving.stop();
      await stage.quiet();
      busy.open();
      await stopping;
      await stage.worker({ retry: policy('1s') });
      await stage.called(3);
      assert.deepEqual([attemptsOf(stage.callsFor('order')), attemptsOf(stage.callsFor('follow-up'))], [[1, 2], [1]]);
    },
  },
  {
    name: 'stop waits for sends that are under way, and later ones are refused',
    async run(stage) {
      await stage.worker();
      const producer = await stage.producer();
      await Promise.all([stage.send(producer, ...range(30)), producer.stop(), producer.stop()]);
      await assert.rejects(producer.send(stage.queue, 'too late'), /stop/i);
      await stage.called(30);
      assertSameItems(bodiesOf(stage.calls), range(30));
    },
  },
  {
    name: 'an idle worker that has stopped takes no message with it',
    async run(stage) {
      const producer = await stage.producer();
      const idle = await stage.worker({ lease: '5m' });
      await stage.quiet();
      await idle.stop();
      await stage.send(producer, ...range(5));
      const next = await stage.worker();
      await stage.called(5);
      assert.ok(stage.calls.every(({ worker }) => worker === next));
    },
  },
  {
    name: 'pause stops handler calls until resume, and loses nothing',
    async run(stage) {
      const app = await stage.worker();
      for (const round of range(3)) {
        app.pause(stage.queue);
        await stage.send(app, ...range(5).map((index) => round * 5 + index));
        await stage.quiet();
        assert.equal(stage.calls.length, round * 5, 'A handler was called while its consumer was paused');
        assert.equal(app.health().consumers[0]?.state, 'paused');
        app.resume(stage.queue);
        await stage.called(round * 5 + 5);
      }
      await stage.assertNothingLeft();
      assertSameItems(bodiesOf(stage.calls), range(15));
      assert.deepEqual(new Set(attemptsOf(stage.calls)), new Set([1]));
    },
  },
  {
    name: 'health tells what a consumer is doing',
    async run(stage) {
      const busy = stage.latch();
      const app = await stage.worker({}, () => busy.opened);
      assert.equal(app.health().ok, true);
      const sentAt = Date.now();
      await stage.send(app, ...range(3));
      await stage.called(3);
      await stage.quiet();
      const [consumer] = app.health().consumers;
      assert.deepEqual([consumer?.queue, consumer?.inFlight, consumer?.lastError], [stage.queue, 3, undefined]);
      assert.ok(Number(consumer?.oldestInFlightAge) >= 900, 'The oldest message has been in flight for a second');
      assert.ok(Number(consumer?.lastBrokerContact) >= sentAt, 'The deliveries were contact with the broker');
      busy.open();
      await stage.until('nothing to be in flight', () => app.health().consumers[0]?.inFlight === 0);
      await app.stop();
      assert.equal(app.health().ok, false);
    },
  },
];
