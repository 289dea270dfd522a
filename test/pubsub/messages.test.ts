import { PermanentError, systemClock } from 'ackord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { pubsubBrokers } from '../brokers/pubsub.ts';
import { collect, eventually, numbers, stage } from './support.ts';

for (const broker of pubsubBrokers) {
  describeBroker(broker, (running) => {
    test.concurrent('string headers are plain attributes, and the body is the data', async (context) => {
      const { app, topic, queue, createTopic, createSubscription, pull } = await stage(running(), context);
      await createTopic(topic);
      await createSubscription(queue, topic);
      await app().publish(topic, { a: 1 }, { key: 'order.paid', headers: { tenant: 'acme', empty: '', count: 2 } });
      const message = await eventually(async () => (await pull(queue))[0].message);
      expect(message.data.toString()).toBe('{"a":1}');
      expect(message.attributes).toMatchObject({
        tenant: 'acme',
        empty: '',
        'ackord-key': 'order.paid',
        'ackord-json-count': '2',
      });
    });

    test.concurrent('headers of any name and type come through a retry and a dead letter unchanged', async (context) => {
      const { app, queue } = await stage(running(), context);
      const name = fc.oneof(
        fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }),
        fc.constantFrom('__proto__', 'constructor', 'google', 'GOOG', 'CloudPubSubDeadLetterSourceSubscription'),
      );
      const scalar = fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.constantFrom('\ud800', '5', 'null', null, true),
        fc.double({ noNaN: true, noDefaultInfinity: true }).filter((number) => !Object.is(number, -0)),
        fc.uint8Array({ maxLength: 8 }).map((bytes) => Buffer.from(bytes)),
      );
      const value = fc.oneof(
        scalar,
        fc.array(scalar, { maxLength: 3 }),
        fc.record({ $bytes: scalar }, { noNullPrototype: true }),
      );
      const sent = fc
        .sample(fc.array(fc.tuple(name, value), { maxLength: 6 }), { seed: 1, numRuns: 100 })
        .map(Object.fromEntries);
      const worker = app();
      worker.consume(queue, { prefetch: 100, retry: { immediate: 0, delays: [200] } }, () =>
        Promise.reject(new Error('x'.repeat(9000))),
      );
      await worker.start();
      await Promise.all(sent.map((headers, index) => worker.send(queue, index, { headers, id: `${index}` })));
      const letters = await eventually(async () => {
        const all = await collect(worker.deadLetters(queue).list());
        expect(all).toHaveLength(sent.length);
        return all;
      });
      for (const { id, headers, attempts } of letters) {
        expect([attempts, new Map(Object.entries(headers))]).toEqual([2, new Map(Object.entries(sent[id]))]);
      }
    });

    test.concurrent('a foreign key attribute routes, and stays a header through a retry', async (context) => {
      const { app, queue, topic, publish } = await stage(running(), context);
      const { url } = running();
      const worker = app({ url: `${url}${url.includes('?') ? '&' : '?'}keyAttribute=eventType` });
      const seen = [];
      const options = { subscribe: [{ topic, key: 'order.*' }], retry: { immediate: 0, delays: [100] } };
      worker.consume(queue, options, ({ body, key, headers, topic, attempt }) => {
        if (attempt === 1) throw new Error();
        seen[body] = { key, headers, topic };
      });
      await worker.start();
      await publish(topic, { data: Buffer.from('2'), attributes: { eventType: 'order.paid.late' } });
      await publish(topic, {
        data: Buffer.from('0'),
        attributes: { eventType: 'order.paid', googclient_traceparent: 'x' },
      });
      await worker.publish(topic, 1, { key: 'order.sent' });
      await eventually(() =>
        expect(seen).toEqual([
          { key: 'order.paid', headers: { eventType: 'order.paid', googclient_traceparent: 'x' }, topic },
          { key: 'order.sent', headers: {}, topic },
        ]),
      );
    });

    test.concurrent('a foreign message with all 100 attributes is retried, dead-lettered and redriven', async (context) => {
      const { app, queue, topic, publish } = await stage(running(), context);
      const attributes = Object.fromEntries(numbers(100).map((index) => [`a${index}`, 'v'.repeat(1024)]));
      const worker = app();
      const seen = [];
      worker.consume(
        queue,
        { subscribe: [{ topic }], decode: 'bytes', retry: { immediate: 0, delays: [100] } },
        ({ headers }) => {
          if (seen.push(headers) <= 2) throw new Error();
        },
      );
      await worker.start();
      await publish(topic, { attributes });
      await eventually(async () => expect(await worker.deadLetters(queue).redrive()).toBe(1));
      await eventually(() => expect(seen).toEqual([attributes, attributes, attributes]));
    });

    test.concurrent('a retry and a redrive reach only the queue that failed', async (context) => {
      const { app, queue, topic, createSubscription, pull } = await stage(running(), context);
      const worker = app();
      const calls = { failing: [], healthy: [] };
      worker.consume(queue, { subscribe: [{ topic }], retry: { immediate: 0, delays: [200] } }, ({ attempt }) => {
        if (calls.failing.push(attempt) === 2) throw new PermanentError();
        if (calls.failing.length === 1) throw new Error();
      });
      worker.consume(`${queue}-healthy`, { subscribe: [{ topic }] }, ({ attempt }) => void calls.healthy.push(attempt));
      await worker.start();
      await createSubscription(`${queue}-foreign`, topic);
      await worker.publish(topic, 1);
      await eventually(async () => expect(await worker.deadLetters(queue).redrive()).toBe(1));
      await eventually(() => expect(calls).toEqual({ failing: [1, 2, 1], healthy: [1] }));
      expect(await pull(`${queue}-foreign`)).toHaveLength(1);
    });

    test.concurrent('a wait beyond 600 seconds outlasts a restart, and is not early', async (context) => {
      const { app, queue } = await stage(running(), context);
      let ahead = 0;
      const clock = { ...systemClock, now: () => Date.now() + ahead };
      const calls = [];
      const start = async () => {
        const worker = app({ clock });
        worker.consume(queue, { retry: { immediate: 0, delays: ['15m'] } }, ({ attempt }) => {
          calls.push({ attempt, at: clock.now() });
          if (attempt === 1) throw new Error();
        });
        await worker.start();
        return worker;
      };
      const first = await start();
      await first.send(queue, 1);
      await eventually(() =>
        expect([calls.length, first.health().consumers[0]]).toMatchObject([1, { held: 1, inFlight: 0 }]),
      );
      await first.stop();
      ahead = calls[0].at + 895_000 - Date.now();
      await start();
      await eventually(() => expect(calls.map(({ attempt }) => attempt)).toEqual([1, 2]));
      expect(calls[1].at - calls[0].at).toBeGreaterThanOrEqual(900_000);
    });
  });
}
