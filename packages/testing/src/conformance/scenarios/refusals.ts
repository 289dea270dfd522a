import assert from 'node:assert/strict';
import { assertSameItems, attemptsOf, bodiesOf, fail, policy } from '../props.ts';
import type { Scenario } from '../scenario.ts';

const configError = (message: RegExp): object => ({ name: 'ConfigError', message });

export const refusals: Scenario[] = [
  {
    name: 'a send to a missing queue rejects, creates nothing and does not fail its neighbours',
    async run(stage) {
      const app = await stage.worker();
      const missing = stage.name('missing');
      const refusal = { kind: 'not-found', message: new RegExp(missing) };
      await Promise.all([
        app.send(stage.queue, 'before'),
        assert.rejects(app.send(missing, 'lost'), refusal),
        assert.rejects(app.send(missing, 'lost', { delay: '1s' }), refusal),
        app.send(stage.queue, 'after'),
      ]);
      await assert.rejects(app.send(missing, 'lost'), refusal);
      await stage.worker({ queue: missing });
      await app.send(missing, 'found');
      await stage.called(3);
      await stage.quiet();
      assertSameItems(bodiesOf(stage.calls), ['before', 'after', 'found']);
    },
  },
  {
    name: "provision 'verify' names what is missing and creates nothing",
    async run(stage) {
      const verify = { provision: 'verify' } as const;
      const naming = (name: string): object => ({ message: new RegExp(name) });
      await assert.rejects(stage.worker({ app: verify }), naming(stage.queue));
      await assert.rejects(stage.producer({ ...verify, queues: [stage.queue] }), naming(stage.queue));
      await (await stage.worker()).stop();
      const topic = stage.name('events');
      await assert.rejects(stage.worker({ subscribe: [{ topic }], app: verify }), naming(topic));
    },
  },
  ...(['verify', 'none'] as const).map(
    (provision): Scenario => ({
      name: `provision '${provision}' consumes, retries and dead-letters on what another app created`,
      async run(stage) {
        const options = { subscribe: [{ topic: stage.name('events'), key: 'order.*' }], retry: policy('1s') };
        await (await stage.worker(options)).stop();
        const app = await stage.worker({ ...options, app: { provision } }, fail);
        await app.publish(stage.name('events'), 'order', { key: 'order.paid' });
        await stage.called(2);
        await stage.dead(app, 1);
        assert.deepEqual(attemptsOf(stage.calls), [1, 2]);
      },
    }),
  ),
  {
    name: "a wrong option for this transport is refused, and another transport's block is ignored",
    async run(stage) {
      await assert.rejects(stage.worker({ [stage.transportName]: { noSuchOption: 1 } }), configError(/noSuchOption/));
      await stage.worker({ [stage.transportName === 'sqs' ? 'rabbitmq' : 'sqs']: {} });
    },
  },
  {
    name: 'a name that the broker cannot take is refused',
    async run(stage) {
      const name = stage.name('x'.repeat(2000));
      await assert.rejects(stage.worker({ queue: name }), { name: 'ConfigError' });
      await assert.rejects((await stage.producer()).send(name, 'lost'), { name: 'ConfigError' });
    },
  },
  {
    name: 'a message past the declared size is refused, and does not fail its neighbours',
    moot: ({ queueMessage }) =>
      queueMessage.maxBytes > 2 ** 28 ? 'the transport declares a size too large to try' : undefined,
    async run(stage) {
      const app = await stage.worker();
      const huge = Buffer.alloc(stage.limits.queueMessage.maxBytes + 1, 'x');
      await Promise.all([
        app.send(stage.queue, 'before'),
        assert.rejects(app.send(stage.queue, huge), { kind: 'too-large' }),
        app.send(stage.queue, 'after'),
      ]);
      await stage.called(2);
      assertSameItems(bodiesOf(stage.calls), ['before', 'after']);
    },
  },
  {
    name: 'a timeout or an ordered policy longer than a message can be held is refused',
    moot: ({ maxHold }) => (maxHold > 30 * 86_400_000 ? 'the transport can hold a message for months' : undefined),
    async run(stage) {
      // An adapter may raise the hold of a queue that it creates, but not to this.
      await assert.rejects(stage.worker({ timeout: '3650d' }), configError(/timeout/));
      const ordered = { queue: stage.name('ordered'), ordered: true, retry: policy('3000d', '3000d') };
      await assert.rejects(stage.worker(ordered), { name: 'ConfigError' });
    },
  },
  {
    name: 'a delayed publish is refused',
    async run(stage) {
      const app = await stage.producer();
      await assert.rejects(app.publish(stage.name('events'), 'later', { delay: '2s' } as object), configError(/delay/));
    },
  },
  {
    name: 'deduplicationId is honoured, or the send is refused',
    async run(stage) {
      const { deduplication } = stage.limits;
      const sendTwice = async (queue: string, ordered: boolean, honoured: boolean): Promise<void> => {
        const app = await stage.worker({ queue, ordered });
        const order = ordered ? { orderingKey: 'a' } : {};
        const send = (body: string) => app.send(queue, body, { ...order, deduplicationId: 'charge-1' });
        if (honoured) for (const body of ['first', 'repeat']) await send(body);
        else await assert.rejects(send('first'), /deduplicationId/);
        await app.send(queue, 'last', order);
        const got = () => bodiesOf(stage.calls.filter((call) => call.queue === queue));
        await stage.until('the last message', () => got().includes('last'));
        await stage.quiet();
        assertSameItems(got(), honoured ? ['first', 'last'] : ['last']);
      };
      await sendTwice(stage.queue, false, deduplication === 'always');
      if (deduplication === 'ordered') await sendTwice(stage.name('ordered'), true, true);
    },
  },
];
