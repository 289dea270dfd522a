import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Transport } from '@ackord/core/transport';
import { tapReceivers } from '../../intercept.ts';
import { aborted, assertSameItems, attemptsOf, bodiesOf, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';

/** Counts the messages that an app has been given and has neither acked nor handed back. */
class Holding {
  count = 0;
  most = 0;

  readonly through = (transport: Transport): Transport =>
    tapReceivers(transport, () => ({
      delivered: () => {
        this.most = Math.max(this.most, ++this.count);
      },
      replace: (receiver) => {
        const letGo = (how: 'ack' | 'release') => (receipts: readonly unknown[]) => {
          this.count -= receipts.length;
          return receiver[how](receipts);
        };
        return { ack: letGo('ack'), release: letGo('release') };
      },
    }));
}

export const flowControl: Scenario[] = [
  {
    name: 'prefetch bounds the messages held, and leaves the rest to other workers',
    needs: ['flow-control'],
    async run(stage) {
      const busy = stage.latch();
      const holding = new Holding();
      const options = { concurrency: 2, prefetch: 5, app: { through: holding.through } };
      const slow = await stage.worker(options, () => busy.opened);
      await stage.send(slow, ...range(30));
      await stage.called(2);
      await stage.quiet();
      await stage.worker();
      await stage.called(2 + 25);
      busy.open();
      await stage.called(30);
      assert.ok(holding.most <= 5, `The worker held ${holding.most} messages with a prefetch of 5`);
      assertSameItems(bodiesOf(stage.calls), range(30));
    },
  },
  {
    name: 'prefetch bounds the bytes held',
    needs: ['flow-control'],
    async run(stage) {
      const busy = stage.latch();
      const holding = new Holding();
      const options = { concurrency: 1, prefetch: 100, prefetchBytes: 100_000, decode: 'bytes' } as const;
      const app = await stage.worker({ ...options, app: { through: holding.through } }, () => busy.opened);
      for (const _ of range(40)) await stage.send(app, Buffer.alloc(40_000, 'x'));
      await stage.called(1);
      await stage.quiet();
      // A size is known only once a message has come, so one poll's worth may be over.
      await stage.until('the worker to hold little more than its bytes allow', () => holding.count <= 3 + 10);
      busy.open();
      await stage.called(40);
    },
  },
  {
    name: 'a message larger than the prefetch bytes is still handled',
    async run(stage) {
      const app = await stage.worker({ prefetchBytes: 1000 });
      await stage.send(app, ...range(3).map((index) => `${index}`.repeat(5000)));
      await stage.called(3);
    },
  },
  {
    name: 'concurrency is a hard cap, and a freed slot is refilled while others are busy',
    async run(stage) {
      const busy = stage.latch();
      let running = 0;
      let most = 0;
      const app = await stage.worker({ concurrency: 3 }, async () => {
        most = Math.max(most, ++running);
        await (stage.calls.length <= 2 ? busy.opened : sleep(5));
        running--;
      });
      await stage.send(app, ...range(30));
      await stage.called(30);
      assert.equal(most, 3);
    },
  },
  {
    name: 'a timeout aborts the signal and is retried like a failure, with no in-process try',
    async run(stage) {
      const retry = { ...policy('1s'), immediate: 2 };
      const app = await stage.worker({ timeout: '500ms', retry }, async ({ signal }) => {
        await aborted(signal);
        signal.throwIfAborted();
      });
      await stage.send(app, 'hangs');
      await stage.called(2);
      const [letter] = await stage.dead(app, 1);
      assert.deepEqual(attemptsOf(stage.calls), [1, 2]);
      assert.deepEqual([letter?.reason, letter?.attempts], ['exhausted', 2]);
    },
  },
  {
    name: 'a timed-out handler keeps its slot until it really ends, and its late success changes nothing',
    async run(stage) {
      const stuck = stage.latch();
      const app = await stage.worker(
        { concurrency: 1, timeout: '500ms' },
        ({ body }) => body === 'deaf' && stuck.opened,
      );
      await stage.send(app, 'deaf');
      await stage.called(1);
      await stage.dead(app, 1);
      await stage.send(app, 'next');
      await stage.quiet();
      assert.deepEqual(bodiesOf(stage.calls), ['deaf']);
      stuck.open();
      await stage.called(2);
      await stage.dead(app, 1);
    },
  },
  {
    name: 'two workers share a queue, and each message goes to one of them',
    async run(stage) {
      const bothBusy = stage.latch();
      const work = (): Promise<void> => {
        if (new Set(stage.calls.map(({ worker }) => worker)).size === 2) bothBusy.open();
        return bothBusy.opened;
      };
      const options = { concurrency: 5, prefetch: 10 };
      // Both create the queue at the same moment, as replicas do on a first deploy.
      const [app] = await Promise.all([stage.worker(options, work), stage.worker(options, work)]);
      await stage.send(app, ...range(100));
      await stage.called(100);
      await stage.assertNothingLeft();
      assertSameItems(bodiesOf(stage.calls), range(100));
    },
  },
];
