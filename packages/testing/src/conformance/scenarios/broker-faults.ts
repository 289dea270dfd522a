import assert from 'node:assert/strict';
import { type Address, BrokerError, type ReceiverOptions, type Transport } from '@ackord/core/transport';
import { override, tapReceivers } from '../../intercept.ts';
import { assertSameItems, attemptsOf, bodiesOf, fail, jsonOf, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';

/** Refuses publishes to one kind of address until it is over. */
class Outage {
  over = false;
  refused = 0;
  readonly #kind: Address['kind'];

  constructor(kind: Address['kind']) {
    this.#kind = kind;
  }

  readonly through = (transport: Transport): Transport =>
    override(transport, {
      publish: async (to, messages) => {
        if (this.over || to.kind !== this.#kind) return transport.publish(to, messages);
        this.refused++;
        throw new BrokerError('transient', 'The disk is full');
      },
    });
}

export const brokerFaults: Scenario[] = [
  {
    name: 'while a retry cannot be stored, the copy is repeated with backoff and the trouble is told',
    async run(stage) {
      const outage = new Outage('wait');
      const options = { retry: policy('1s'), app: { through: outage.through } };
      const app = await stage.worker(options, ({ attempt }) => attempt === 1 && fail());
      await stage.send(app, 'order');
      await stage.until('the copy to be repeated', () => outage.refused >= 2);
      const [before, since] = [outage.refused, Date.now()];
      await stage.quiet();
      assert.ok((outage.refused - before) / (Date.now() - since) < 0.02, 'The failed call is repeated without backoff');
      await stage.until('the log to name the cause', () => stage.log.some((line) => line.includes('The disk is full')));
      await stage.until('health to name the cause', () => JSON.stringify(app.health()).includes('The disk is full'));
      outage.over = true;
      await stage.until('the retry', () => stage.calls.some(({ attempt }) => attempt === 2));
      await stage.assertNothingLeft({ retry: policy('1s') });
      assert.deepEqual(attemptsOf(stage.calls), [1, 2]);
    },
  },
  {
    name: 'a message whose dead letter cannot be stored is never acked',
    async run(stage) {
      const outage = new Outage('dead');
      const broken = await stage.worker({ lease: stage.shortLease, app: { through: outage.through } }, fail);
      await stage.send(broken, 'order');
      await stage.until('the copy to be refused', () => outage.refused >= 2);
      await broken.stop({ timeout: '200ms' });
      const app = await stage.worker({}, fail);
      await stage.called(2);
      assert.deepEqual((await stage.dead(app, 1)).map(jsonOf), ['order']);
    },
  },
  {
    name: 'a failing onDeadLetter loses nothing and repeats nothing',
    async run(stage) {
      const app = await stage.worker({ onDeadLetter: () => Promise.reject(new Error('The pager is down')) }, fail);
      await stage.send(app, 'order');
      await stage.until('the log to name the cause', () =>
        stage.log.some((line) => line.includes('The pager is down')),
      );
      await stage.dead(app, 1);
      await stage.assertNothingLeft();
      assert.equal(stage.calls.length, 1);
    },
  },
  {
    name: 'acks that fail for a passing reason are repeated',
    async run(stage) {
      const refused = new Set<unknown>();
      const through = (transport: Transport): Transport =>
        tapReceivers(transport, () => ({
          replace: (receiver) => ({
            async ack(receipts) {
              if (receipts.every((receipt) => refused.has(receipt))) return receiver.ack(receipts);
              for (const receipt of receipts) refused.add(receipt);
              throw new BrokerError('transient', 'Throttled');
            },
          }),
        }));
      const app = await stage.worker({ app: { through } });
      await stage.send(app, ...range(10));
      await stage.called(10);
      await stage.assertNothingLeft();
      assert.equal(refused.size, 10);
      assertSameItems(bodiesOf(stage.calls), range(10));
    },
  },
  {
    name: 'a consumer that loses its receiver says so, and repairs itself',
    async run(stage) {
      const cut = new BrokerError('transient', 'The line was cut');
      const opened: ReceiverOptions[] = [];
      let down = false;
      const through = (transport: Transport): Transport =>
        override(transport, {
          async open(from, options) {
            if (down) throw cut;
            opened.push(options);
            return transport.open(from, options);
          },
        });
      const app = await stage.worker({ lease: stage.shortLease, app: { through } });
      down = true;
      for (const receiver of opened) receiver.fail(cut);
      await stage.until('health to turn bad', () => !app.health().ok);
      assert.match(JSON.stringify(app.health()), /The line was cut/);
      await stage.until('the log to name the cause', () => stage.log.some((line) => line.includes('The line was cut')));
      await stage.send(app, ...range(5));
      down = false;
      await stage.called(5);
      await stage.until('health to recover', () => app.health().ok);
      assertSameItems(bodiesOf(stage.calls), range(5));
    },
  },
];
