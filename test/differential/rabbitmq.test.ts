import { type Broker, type Death, openBroker, type QueueOptions, type ReceivedMessage } from 'ackord/embedded';
import { type ChannelModel, type ConfirmChannel, connect, type GetMessage } from 'amqplib';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { rabbitmqBrokers } from '../brokers/rabbitmq.ts';
import { forRandom, freshName, listOf, maybe } from './seeded.ts';

const dotted = (...words: string[]) =>
  fc.array(fc.constantFrom(...words), { maxLength: 3 }).map((parts) => parts.join('.'));
const table = fc.dictionary(fc.constantFrom('a', 'b', 'x-c'), fc.constantFrom('1', 1, true, null), {
  maxKeys: 3,
  noNullPrototype: true,
});

const routingCase = fc.record({
  type: fc.constantFrom('default', 'direct', 'fanout', 'topic', 'topic', 'headers', 'headers'),
  bindings: listOf(
    fc.record({
      queue: fc.nat(2),
      key: dotted('a', 'b', '', '*', '#'),
      headers: table,
      match: fc.constantFrom('all', 'any', 'all-with-x', 'any-with-x'),
    }),
    1,
    5,
  ),
  messages: listOf(fc.record({ key: dotted('a', 'b', ''), headers: table, queue: fc.nat(3) }), 20, 30),
});

const QUEUES = 3;
const queueIndex = fc.nat(QUEUES - 1);
const target = fc.record({ to: queueIndex, by: fc.constantFrom('default', 'default', 'fanout', 'rekeyed', 'missing') });
const limit = maybe(
  fc.record({ max: fc.nat(3), overflow: fc.constantFrom('drop-head', 'drop-head', 'reject-publish') }),
);
const step = (multiple: fc.Arbitrary<boolean>, ttl: fc.Arbitrary<number | undefined>) =>
  fc.record({
    action: fc.constantFrom('send', 'send', 'send', 'get', 'get', 'get', 'ack', 'requeue', 'reject', 'reject'),
    queue: queueIndex,
    pick: fc.nat(5),
    multiple,
    ttl,
  });

// RabbitMQ's queues run concurrently, so each case lets only one stream of dead letters flow at a time.
const chainsCase = fc.record({
  queues: listOf(fc.record({ target: maybe(target, 8), limit, expires: fc.constantFrom(false, false, true) }), 3, 3),
  steps: listOf(step(fc.constant(false), fc.constant(undefined)), 40, 60),
});
const batchesCase = fc.record({
  queues: fc.constant([
    { target: { to: 2, by: 'default' }, limit: undefined, expires: false },
    { target: { to: 2, by: 'fanout' }, limit: undefined, expires: false },
    { target: { to: 0, by: 'rekeyed' }, limit: undefined, expires: false },
  ]),
  steps: listOf(step(fc.boolean(), fc.constantFrom(undefined, undefined, 0, 600_000)), 40, 60),
});
type Case = typeof chainsCase extends fc.Arbitrary<infer Value> ? Value : never;

for (const server of rabbitmqBrokers) {
  describeBroker(server, (running) => {
    let connection: ChannelModel;
    beforeAll(async () => {
      connection = await connect(running().url, { noDelay: true });
    });
    afterAll(() => connection?.close());

    const isOld = () => /^3\.(\d|1[0-2])\./.test(connection.connection.serverProperties.version);

    /** What a client sees of a message, apart from the time of a death. */
    function view(body: Uint8Array, exchange: string, key: string, redelivered: boolean, all: object) {
      const { 'x-death': deaths = [], 'x-delivery-count': _count, ...headers } = all as Record<string, unknown>;
      const history = (deaths as Death[]).map(({ time: _time, ...death }) => death);
      // Before 3.13 there is no `x-last-death-*`, and only the newest death has a fixed place.
      if (isOld()) {
        for (const part of ['queue', 'reason', 'exchange']) delete headers[`x-last-death-${part}`];
        history.push(...history.splice(1).sort((a, b) => (a.queue + a.reason).localeCompare(b.queue + b.reason)));
      }
      return { body: Buffer.from(body).toString(), exchange, key, redelivered, history, headers };
    }

    function expectSame(ours: ReceivedMessage | undefined, theirs: GetMessage | false) {
      const { exchange = '', routingKey = '', redelivered = false } = theirs ? theirs.fields : {};
      expect(
        ours ? view(ours.body, ours.exchange, ours.routingKey, ours.receiveCount > 1, ours.headers) : false,
      ).toEqual(theirs && view(theirs.content, exchange, routingKey, redelivered, theirs.properties.headers ?? {}));
    }

    async function drainBoth(broker: Broker, channel: ConfirmChannel, queue: string, seen: Set<string>) {
      for (;;) {
        const [ours] = await broker.receive(queue, { ack: 'auto' });
        expectSame(ours, await channel.get(queue, { noAck: true }));
        if (!ours) return;
        for (const { reason, count } of ours.deaths ?? []) seen.add(reason).add(count > 1 ? 'repeated' : reason);
      }
    }

    const publish = (channel: ConfirmChannel, exchange: string, key: string, body: string, options: object) =>
      new Promise<boolean>((resolve) =>
        channel.publish(exchange, key, Buffer.from(body), options, (error) => resolve(!error)),
      );

    test('routes as RabbitMQ does', { timeout: 600_000 }, async () => {
      const seen = new Set<string>();
      await forRandom(routingCase, 40, async ({ type, bindings, messages }) => {
        const [broker, channel, name] = [await openBroker(), await connection.createConfirmChannel(), freshName()];
        const exchange = type === 'default' ? '' : name;
        const queues = [0, 1, 2].map((index) => `${name}.${index}`);
        for (const queue of queues) await Promise.all([broker.createQueue(queue), channel.assertQueue(queue)]);
        if (type !== 'default') {
          await Promise.all([broker.createExchange(name, type), channel.assertExchange(name, type)]);
          for (const { queue, key, headers, match } of bindings) {
            const rule = { fanout: {}, direct: { key }, topic: { key }, headers: { headers, match } }[type];
            await broker.bind(name, `${name}.${queue}`, rule);
            const args = type === 'headers' ? { ...headers, 'x-match': match } : {};
            await channel.bindQueue(`${name}.${queue}`, name, key, args);
          }
        }
        const returned = new Set<string>();
        channel.on('return', ({ content }) => returned.add(String(content)));
        await Promise.all(
          messages.map(async ({ headers, ...message }, index) => {
            const [body, key] = [String(index), exchange ? message.key : `${name}.${message.queue}`];
            const [{ outcome }] = await Promise.all([
              broker.publish(exchange, { body, key, headers }),
              publish(channel, exchange, key, body, { headers, mandatory: true }),
            ]);
            expect(outcome, `message ${index}`).toBe(returned.has(body) ? 'unroutable' : 'stored');
            seen.add(`${type} ${outcome}`);
          }),
        );
        for (const queue of queues) await drainBoth(broker, channel, queue, seen);
        await Promise.all([broker.close(), channel.close()]);
      });
      for (const type of ['default', 'direct', 'topic', 'headers']) {
        expect([...seen]).toEqual(expect.arrayContaining([`${type} stored`, `${type} unroutable`]));
      }
    });

    async function declare(broker: Broker, channel: ConfirmChannel, name: string, queues: Case['queues']) {
      for (const [index, { target, limit, expires }] of queues.entries()) {
        const [to, exchange] = [`${name}.${target?.to}`, `${name}.x${index}`];
        const deadLetter =
          target &&
          {
            default: { exchange: '', key: to },
            fanout: { exchange },
            rekeyed: { exchange, key: 'dead' },
            missing: { exchange },
          }[target.by];
        const messageTtl = expires ? 0 : undefined;
        const options: QueueOptions = { deadLetter, maxLength: limit?.max, overflow: limit?.overflow, messageTtl };
        await broker.createQueue(`${name}.${index}`, { ...options, lease: '1h' });
        await channel.assertQueue(`${name}.${index}`, {
          ...options,
          deadLetterExchange: deadLetter?.exchange,
          deadLetterRoutingKey: deadLetter?.key,
        });
      }
      for (const [index, { target }] of queues.entries()) {
        if (target?.by !== 'fanout' && target?.by !== 'rekeyed') continue;
        const [to, exchange, type] = [
          `${name}.${target.to}`,
          `${name}.x${index}`,
          target.by === 'fanout' ? 'fanout' : 'direct',
        ] as const;
        await Promise.all([broker.createExchange(exchange, type), channel.assertExchange(exchange, type)]);
        await broker.bind(exchange, to, type === 'direct' ? { key: 'dead' } : {});
        await channel.bindQueue(to, exchange, 'dead');
      }
    }

    async function compare({ queues, steps }: Case, seen: Set<string>) {
      const [broker, name] = [await openBroker(), freshName()];
      // A channel per queue, since `multiple` spans a channel.
      const lanes = await Promise.all(
        queues.map(async (_, index) => ({
          queue: `${name}.${index}`,
          channel: await connection.createConfirmChannel(),
          held: [] as { ours: ReceivedMessage; theirs: GetMessage }[],
        })),
      );
      await declare(broker, lanes[0].channel, name, queues);
      for (const [index, { action, pick, multiple, ttl, ...step }] of steps.entries()) {
        const { queue, channel, held } = lanes[step.queue];
        if (action === 'send') {
          const { outcome } = await broker.send(queue, { body: String(index), ttl });
          expect(outcome === 'stored').toBe(await publish(channel, '', queue, String(index), { expiration: ttl }));
          seen.add(outcome);
        } else if (action === 'get') {
          const [[ours], theirs] = [await broker.receive(queue), await channel.get(queue)];
          expectSame(ours, theirs);
          if (theirs) held.push({ ours, theirs });
        } else if (held.length > 0) {
          const at = pick % held.length;
          const { theirs } = held[at];
          const receipts = (multiple ? held.splice(0, at + 1) : held.splice(at, 1)).map(({ ours }) => ours.receipt);
          if (action === 'ack') channel.ack(theirs, multiple);
          else channel.nack(theirs, multiple, action === 'requeue');
          const requeue = action === 'requeue';
          expect(await (action === 'ack' ? broker.ack(receipts) : broker.modify(receipts, { requeue }))).toEqual([]);
        }
        await broker.idle();
        const ready = await Promise.all(lanes.map(async (lane) => (await broker.counts(lane.queue)).ready));
        // A queue answers after passing on its dead letters, so each round of questions lets them make one more hop.
        const depths = async () => {
          let counts: number[] = [];
          for (let round = 0; round <= QUEUES; round++) {
            counts = await Promise.all(lanes.map(async (lane) => (await channel.checkQueue(lane.queue)).messageCount));
          }
          return counts;
        };
        await expect.poll(depths, { timeout: 5000, message: `after step ${index}` }).toEqual(ready);
      }
      for (const { queue, channel } of lanes) await drainBoth(broker, channel, queue, seen);
      await Promise.all([broker.close(), ...lanes.map(({ channel }) => channel.close())]);
    }

    test('dead-letters along chains and cycles as RabbitMQ does', { timeout: 600_000 }, async () => {
      const seen = new Set<string>();
      // 3.10 and 4.0 disagree on some cycles in which one queue sheds messages into another that does. We follow 4.0.
      const sheds = (queue?: Case['queues'][number]) => queue?.expires || queue?.limit?.overflow === 'drop-head';
      const agreed = ({ queues }: Case) =>
        !queues.some((queue) => sheds(queue) && sheds(queues[queue.target?.to ?? -1]));
      await forRandom(isOld() ? chainsCase.filter(agreed) : chainsCase, 20, (one) => compare(one, seen));
      expect([...seen]).toEqual(expect.arrayContaining(['expired', 'maxlen', 'rejected', 'refused', 'repeated']));
    });

    test('settles many at once, and expires at the head, as RabbitMQ does', { timeout: 600_000 }, async () => {
      const seen = new Set<string>();
      await forRandom(batchesCase, 8, (one) => compare(one as Case, seen));
      expect([...seen]).toEqual(expect.arrayContaining(['expired', 'rejected']));
    });

    test('gives up at the delivery limit as a quorum queue does', { timeout: 600_000 }, async () => {
      const seen = new Set<string>();
      const cases = fc.record({ limit: fc.nat(3), returns: listOf(fc.nat(4), 3, 5) });
      await forRandom(cases, 4, async ({ limit, returns }) => {
        const [broker, channel, queue] = [await openBroker(), await connection.createConfirmChannel(), freshName()];
        const dead = `${queue}.dead`;
        await Promise.all([broker.createQueue(dead), channel.assertQueue(dead)]);
        await broker.createQueue(queue, { deliveryLimit: limit, deadLetter: { exchange: '', key: dead } });
        const args = { 'x-queue-type': 'quorum', 'x-delivery-limit': limit };
        await channel.assertQueue(queue, { deadLetterExchange: '', deadLetterRoutingKey: dead, arguments: args });
        for (const [index, times] of returns.entries()) {
          await Promise.all([broker.send(queue, { body: `${index}` }), publish(channel, '', queue, `${index}`, {})]);
          for (let round = 0; round <= times; round++) {
            const [[ours], theirs] = [await broker.receive(queue), await channel.get(queue)];
            expectSame(ours, theirs);
            if (!theirs) break;
            expect(ours.receiveCount - 1).toBe(theirs.properties.headers?.['x-delivery-count'] ?? 0);
            await (round < times ? broker.release([ours.receipt]) : broker.ack([ours.receipt]));
            if (round < times) channel.reject(theirs, true);
            else channel.ack(theirs);
          }
        }
        const depth = async () => (await channel.checkQueue(dead)).messageCount;
        await expect.poll(depth, { timeout: 20_000 }).toBe((await broker.counts(dead)).ready);
        await drainBoth(broker, channel, dead, seen);
        await Promise.all([broker.close(), channel.close()]);
      });
      expect([...seen]).toEqual(['delivery_limit']);
    });
  });
}
