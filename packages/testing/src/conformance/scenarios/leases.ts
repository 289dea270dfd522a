import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { BrokerError, type Transport } from '@ackord/core/transport';
import { tapReceivers } from '../../intercept.ts';
import { aborted, assertSameItems, assertWaited, attemptsOf, bodiesOf, fail, policy, range } from '../props.ts';
import { type Scenario, withoutLeases } from '../scenario.ts';

export const leases: Scenario[] = [
  {
    name: 'heartbeats keep running and buffered messages past their lease',
    async run(stage) {
      const lease = stage.shortLease;
      const busy = stage.latch();
      const signals: AbortSignal[] = [];
      const app = await stage.worker({ lease, concurrency: 1, prefetch: 3 }, ({ signal }) => {
        signals.push(signal);
        return busy.opened;
      });
      await stage.send(app, ...range(3));
      await stage.called(1);
      await stage.quiet();
      await stage.worker({ lease });
      await sleep(lease * 1.5);
      assert.equal(signals[0]?.aborted, false, 'The signal of a message that is still held was aborted');
      busy.open();
      await stage.called(3);
      await stage.quiet();
      assertSameItems(bodiesOf(stage.calls), range(3));
    },
  },
  {
    name: 'heartbeats go on while stop waits for a handler',
    async run(stage) {
      const lease = stage.shortLease;
      const leaving = await stage.worker({ lease }, () => sleep(lease * 1.5));
      await stage.send(leaving, 'long');
      await stage.called(1);
      await Promise.all([leaving.stop({ timeout: lease * 20 }), stage.worker({ lease })]);
      await stage.quiet();
      assert.deepEqual(bodiesOf(stage.calls), ['long']);
    },
  },
  {
    name: 'an acked message does not come back when its lease would have ended',
    moot: withoutLeases,
    async run(stage) {
      const lease = stage.shortLease;
      const app = await stage.worker({ lease });
      await stage.send(app, ...range(25));
      await stage.called(25);
      await sleep(lease * 1.5);
      assertSameItems(bodiesOf(stage.calls), range(25));
    },
  },
  {
    name: 'a wait longer than the lease ends in one retry',
    moot: withoutLeases,
    async run(stage) {
      const lease = stage.shortLease;
      const options = { lease, retry: policy(lease + 2000) };
      const app = await stage.worker(options, ({ attempt }) => attempt === 1 && fail());
      await stage.send(app, 'patient');
      await stage.called(2);
      await stage.quiet();
      assertWaited(stage.calls, [lease + 2000]);
    },
  },
  {
    name: 'a lost lease aborts the signal, and the message comes back with no attempt spent',
    moot: withoutLeases,
    async run(stage) {
      const lost = new BrokerError('lease-lost', 'The receipt has expired');
      const through = (transport: Transport): Transport =>
        tapReceivers(transport, () => ({ replace: () => ({ extend: async (receipts) => receipts.map(() => lost) }) }));
      const app = await stage.worker({ lease: stage.shortLease, app: { through } }, async ({ signal }) => {
        if (stage.calls.length > 1) return;
        await aborted(signal);
        fail();
      });
      await stage.send(app, 'slipped');
      await stage.called(2);
      assert.deepEqual(attemptsOf(stage.calls), [1, 1]);
      assert.equal(stage.calls[1]?.id, stage.calls[0]?.id);
      await stage.dead(app, 0);
    },
  },
];
