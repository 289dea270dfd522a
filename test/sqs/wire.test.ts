import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { fauxqs, moto } from '../brokers/sqs.ts';
import { eventually, fail, range, scene, text, toArray } from './scene.ts';

const anyText = fc.string({ unit: 'binary', maxLength: 12 });
const bytes = fc.uint8Array({ maxLength: 12 }).map((array) => Buffer.from(array));
const plainValue = fc.oneof(
  anyText,
  fc.string(),
  fc.integer(),
  fc.double().filter((n) => !Object.is(n, -0)),
  fc.boolean(),
  fc.constant(null),
  bytes,
);
const headerName = fc.oneof(
  fc.stringMatching(/^[a-z]{1,6}$/),
  fc.constantFrom('__proto__', 'AWS.x', 'a..b', 'a b', 'é', 'constructor'),
);
const anyMessage = fc.record({
  body: fc.oneof(
    bytes,
    anyText.map((value) => Buffer.from(value)),
    fc.constantFrom('\ufeff{}\r\n', '\uffff', '=').map((value) => Buffer.from(value)),
  ),
  headers: fc
    .array(fc.tuple(headerName, fc.oneof(plainValue, fc.array(plainValue, { maxLength: 2 }))), {
      maxLength: 16,
      size: 'max',
    })
    .map(Object.fromEntries),
  key: fc.option(anyText, { nil: undefined }),
  orderingKey: fc.option(anyText.filter(Boolean), { nil: undefined }),
});

for (const broker of [fauxqs, moto]) {
  describeBroker(broker, (running) => {
    test.concurrent.for([
      ['send', false],
      ['send', true],
      ['publish', false],
    ] as const)(
      'any message survives %s, dead-lettering and redrive (ordered: %s)',
      async ([verb, ordered], context) => {
        const { app: makeApp, queue, topic } = scene(running(), context);
        const messages = fc.sample(anyMessage, { seed: 7, numRuns: broker === moto ? 30 : 150 });
        const seen = messages.map((): unknown[] => []);
        const app = makeApp();
        const subscribe = verb === 'publish' ? [{ topic }] : [];
        app.consume(queue, { decode: 'bytes', ordered, subscribe }, ({ id, raw, headers, key, orderingKey }) => {
          if (seen[Number(id)].push({ body: Buffer.from(raw), headers: { ...headers }, key, orderingKey }) === 1)
            fail();
        });
        await app.start();
        const to = verb === 'send' ? queue : topic;
        await Promise.all(messages.map(({ body, ...options }, id) => app[verb](to, body, { ...options, id: `${id}` })));
        await eventually(async () => {
          await app.deadLetters(queue).redrive();
          expect(seen.flat()).toHaveLength(messages.length * 2);
        });
        expect(seen).toEqual(messages.map((message) => [message, message]));
      },
    );

    test.concurrent('JSON and plain headers stay plain for other consumers', async (context) => {
      const { app, queue, createQueue, receive } = scene(running(), context);
      await createQueue(queue);
      await app().send(
        queue,
        { total: 12, note: 'é😀' },
        { headers: { region: 'eu', count: 3, sum: Buffer.of(0, 255) } },
      );
      const { Body, MessageAttributes } = await receive(queue);
      expect(Body).toBe('{"total":12,"note":"é😀"}');
      expect(MessageAttributes).toMatchObject({
        region: text('eu'),
        count: text('3', 'Number'),
        sum: { DataType: 'Binary', BinaryValue: Uint8Array.of(0, 255) },
      });
    });

    test.concurrent('a foreign message with ten attributes is retried, and dies with its cause', async (context) => {
      const { app: makeApp, aws, queue, urlOf, receive, depth } = scene(running(), context);
      const MessageAttributes = {
        big: text('12345678901234567890123', 'Number'),
        list: text('["a"]', 'String.Array'),
        ...Object.fromEntries(range(8).map((n) => [`h${n}`, text(`${n}`)])),
      };
      const seen: unknown[] = [];
      const app = makeApp({ retry: { immediate: 0, delays: ['1s'] } });
      app.consume(queue, ({ id, attempt, headers }) => {
        seen.push({ id, attempt, headers });
        fail();
      });
      await app.start();
      const { MessageId: id } = await aws.sendMessage({
        QueueUrl: await urlOf(queue),
        MessageBody: '{}',
        MessageAttributes,
      });
      await eventually(async () => expect(await depth(`${queue}-dead`)).toBe(1));
      const headers = Object.fromEntries(
        Object.entries(MessageAttributes).map(([name, one]) => [name, one.StringValue]),
      );
      expect(seen).toEqual([1, 2].map((attempt) => ({ id, attempt, headers })));
      expect(await toArray(app.deadLetters(queue).list())).toMatchObject([{ id, reason: 'exhausted', headers }]);
      const { big, list } = MessageAttributes;
      expect((await receive(`${queue}-dead`)).MessageAttributes).toMatchObject({ big, list });
    });

    test.concurrent('a foreign message of exactly 1 MiB is retried and dead-lettered whole', async (context) => {
      const { app: makeApp, aws, queue, urlOf, receive } = scene(running(), context);
      const MessageBody = '"TopicArn"'.padEnd(1024 * 1024, 'x');
      let calls = 0;
      const app = makeApp({ retry: { immediate: 0, delays: ['1s'] } });
      app.consume(queue, { decode: 'text' }, () => {
        calls++;
        fail();
      });
      await app.start();
      await aws.sendMessage({ QueueUrl: await urlOf(queue), MessageBody });
      expect((await receive(`${queue}-dead`)).Body === MessageBody).toBe(true);
      expect(calls).toBe(2);
    });

    test.concurrent("Ackord's own message keeps all its fields when there is no room for a cause", async (context) => {
      const { app: makeApp, queue, createQueue } = scene(running(), context);
      await createQueue(`${queue}-dead`, { MaximumMessageSize: '1024' });
      const app = makeApp();
      app.consume(queue, { decode: 'bytes' }, fail);
      await app.start();
      const options = { id: 'a', key: 'k', contentType: 'image/png', headers: { on: true } };
      const raw = Buffer.alloc(660);
      await app.send(queue, raw, options);
      // moto counts the body alone, and so always has room.
      const reason = broker === moto ? 'exhausted' : 'broker';
      await eventually(async () =>
        expect(await toArray(app.deadLetters(queue).list())).toMatchObject([{ ...options, raw, reason }]),
      );
    });

    test.concurrent("a message above the queue's own limit is refused as too large", async (context) => {
      const { app: makeApp, queue, createQueue } = scene(running(), context);
      await createQueue(queue, { MaximumMessageSize: '1024' });
      const app = makeApp();
      await expect(app.send(queue, 'x'.repeat(2000))).rejects.toMatchObject({ kind: 'too-large' });
      await expect(app.send(queue, Buffer.alloc(900_000))).rejects.toThrow('A binary body grows by a third');
    });

    test.concurrent("nonsense in Ackord's own attribute leaves the message readable", async (context) => {
      const { app: makeApp, aws, queue, urlOf } = scene(running(), context);
      const nonsense = [
        '{',
        'null',
        '7',
        '{"id":5}',
        '{"base64":true}',
        '{"headers":[1]}',
        '{"marks":{"attempt":{}}}',
        '{"headers":{"$table":7}}',
        `{"headers":${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
      ];
      const seen: unknown[] = [];
      const app = makeApp();
      app.consume(queue, ({ body, headers, attempt }) => void seen.push({ body, headers, attempt }));
      await app.start();
      const QueueUrl = await urlOf(queue);
      for (const value of nonsense)
        await aws.sendMessage({ QueueUrl, MessageBody: '1', MessageAttributes: { 'ackord-envelope': text(value) } });
      await eventually(() => expect(seen).toEqual(nonsense.map(() => ({ body: 1, headers: {}, attempt: 1 }))));
    });

    test.concurrent('messages that an earlier release stored still open', async (context) => {
      const { app: makeApp, aws, queue, urlOf } = scene(running(), context);
      const seen: unknown[] = [];
      const app = makeApp();
      app.consume(queue, { decode: 'bytes' }, ({ id, raw, headers, attempt, key }) => {
        seen.push({ id, raw: [...raw], headers, attempt, key });
      });
      await app.start();
      const stored = `{"id":"a","key":"k","marks":{"queue":"${queue}","attempt":"3"},"base64":true,"headers":{"on":true}}`;
      const MessageAttributes = { 'ackord-envelope-with-headers': text(stored) };
      await aws.sendMessage({ QueueUrl: await urlOf(queue), MessageBody: 'AP8=', MessageAttributes });
      await eventually(() =>
        expect(seen).toEqual([{ id: 'a', raw: [0, 255], headers: { on: true }, attempt: 3, key: 'k' }]),
      );
    });
  });
}
