import { matchesSubscription } from '@ackord/core/transport';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { fauxqs, moto } from '../brokers/sqs.ts';
import { eventually, range, scene, text } from './scene.ts';

const dotted = (...words: string[]) =>
  fc.array(fc.constantFrom(...words), { maxLength: 3 }).map((all) => all.join('.'));
const headers = (...values: (string | number | boolean | null)[]) =>
  fc.dictionary(fc.constantFrom('x', 'y'), fc.constantFrom(...values), { minKeys: 1, noNullPrototype: true });
const anySubscription = fc.oneof(
  fc.record({ key: dotted('a', 'b', '*', '#', '') }, { noNullPrototype: true }),
  fc.record(
    { headers: headers('1', 'two', 1, null), match: fc.constantFrom('all' as const, 'any' as const) },
    { noNullPrototype: true },
  ),
);
// Ten headers in front leave the filtered ones no attribute of their own.
const crowd = Object.fromEntries(range(10).map((n) => [`h${n}`, 'v']));
const anyMessage = fc.record({
  key: dotted('a', 'b', '', '\0'),
  headers: fc
    .tuple(fc.constantFrom({}, {}, crowd), headers('1', 'two', 1, true))
    .map(([first, rest]) => ({ ...first, ...rest })),
});

for (const broker of [fauxqs, moto]) {
  describeBroker(broker, (running) => {
    test.concurrent('filter policies hold back nothing that a subscription asks for', async (context) => {
      const { app: makeApp, queue, topic } = scene(running(), context);
      const numRuns = broker === moto ? 6 : 30;
      const consumers = fc.sample(fc.array(anySubscription, { minLength: 1, maxLength: 3 }), { seed: 3, numRuns });
      const messages = fc.sample(anyMessage, { seed: 4, numRuns: numRuns * 3 });
      const got = consumers.map(() => new Set());
      const app = makeApp();
      for (const [n, wanted] of consumers.entries())
        app.consume(
          `${queue}-${n}`,
          { subscribe: wanted.map((each) => ({ topic, ...each })) },
          ({ body }) => void got[n].add(body),
        );
      await app.start();
      await Promise.all(messages.map((options, n) => app.publish(topic, n, options)));
      const fits = (wanted: object, n: number) =>
        matchesSubscription({ topic: { name: topic, ordered: false }, match: 'all', ...wanted }, messages[n]);
      const expected = consumers.map(
        (all) => new Set(range(messages.length).filter((n) => all.some((one) => fits(one, n)))),
      );
      await eventually(() => expect(got).toEqual(expected));
    });

    test.concurrent('SNS itself filters what it can, and a new pattern only widens that', async (context) => {
      const { app: makeApp, queue, topic, depth } = scene(running(), context);
      const publisher = makeApp();
      const deliveredAfter = async (...subscribe: object[]) => {
        const app = makeApp();
        app.consume(queue, { subscribe: subscribe.map((each) => ({ topic, ...each })) }, () => {});
        await app.start();
        await app.stop();
        for (const key of ['order.paid', 'user.created', 'other']) await publisher.publish(topic, 1, { key });
        await publisher.publish(topic, 1, { key: 'other', headers: { region: 'eu' } });
        const count = await depth(queue);
        const drain = makeApp();
        drain.consume(queue, () => {});
        await drain.start();
        await eventually(async () => expect(await depth(queue)).toBe(0));
        await drain.stop();
        return count;
      };
      expect(await deliveredAfter({ key: 'order.*' })).toBe(1);
      expect(await deliveredAfter({ key: '*.created' }, { headers: { region: 'eu' } })).toBe(3);
      expect(await deliveredAfter({})).toBe(4);
    });

    test.concurrent('more patterns than a filter policy can hold are matched by Ackord', async (context) => {
      const { app: makeApp, queue, topic, depth } = scene(running(), context);
      const seen: unknown[] = [];
      const app = makeApp();
      app.consume(
        queue,
        { subscribe: range(200).map((n) => ({ topic, key: `event.${n}` })) },
        ({ key }) => void seen.push(key),
      );
      await app.start();
      for (const key of ['event.200', 'event.199']) await app.publish(topic, 1, { key });
      await eventually(async () => expect(await depth(queue)).toBe(0));
      expect(seen).toEqual(['event.199']);
    });

    test.concurrent('the queue policy gains one statement for all topics, and keeps the others', async (context) => {
      const { app: makeApp, queue, topic, createQueue, attributesOf } = scene(running(), context);
      const theirs = { Sid: 'Audit', Effect: 'Allow', Principal: { AWS: '111122223333' }, Action: 'sqs:GetQueueUrl' };
      await createQueue(queue, { Policy: JSON.stringify({ Version: '2012-10-17', Id: 'team', Statement: [theirs] }) });
      const seen = new Set();
      const app = makeApp();
      const topics = range(12).map((n) => `${topic}.${n}`);
      app.consume(
        queue,
        { subscribe: topics.map((name) => ({ topic: name })) },
        (message) => void seen.add(message.topic),
      );
      await app.start();
      await Promise.all(topics.map((name) => app.publish(name, 1)));
      await eventually(() => expect(seen).toEqual(new Set(topics)));
      expect(JSON.parse((await attributesOf(queue)).Policy ?? '')).toMatchObject({
        Id: 'team',
        Statement: [theirs, { Principal: { Service: 'sns.amazonaws.com' } }],
      });
    });

    test.concurrent('a shared dead-letter queue admits the topics of all its consumers', async (context) => {
      const { app: makeApp, queue, topic, attributesOf } = scene(running(), context);
      const app = makeApp();
      for (const n of range(4))
        app.consume(`${queue}-${n}`, { subscribe: [{ topic: topic + n }], deadLetterQueue: queue }, () => {});
      await app.start();
      const { Policy } = await attributesOf(queue);
      for (const n of range(4)) expect(Policy).toContain(topic + n);
    });

    test.concurrent("another producer's messages are unwrapped, and matched by its own attribute", async (context) => {
      const { app: makeApp, sns, queue, topic, depth } = scene(running(), context);
      const { TopicArn } = await sns.createTopic({ Name: topic });
      const seen: unknown[] = [];
      const app = makeApp({}, { keyAttribute: 'eventType' });
      const options = { subscribe: [{ topic, key: 'order.*' }] };
      app.consume(
        queue,
        options,
        ({ id, body, key, headers, topic }) => void seen.push({ id, body, key, headers, topic }),
      );
      await app.start();
      const publish = (key: string) =>
        sns.publish({ TopicArn, Message: '{"n":1}', MessageAttributes: { eventType: text(key) } });
      await publish('order.line.added');
      const { MessageId: id } = await publish('order.paid');
      await eventually(async () => expect(await depth(queue)).toBe(0));
      await app.publish(topic, 2, { id: 'own', key: 'order.sent' });
      await eventually(() =>
        expect(seen).toEqual([
          { id, body: { n: 1 }, key: 'order.paid', headers: { eventType: 'order.paid' }, topic },
          { id: 'own', body: 2, key: 'order.sent', headers: {}, topic },
        ]),
      );
    });

    test.concurrent('an envelope stays closed when Ackord sent it, or when unwrapping is off', async (context) => {
      const { app: makeApp, aws, queue, urlOf } = scene(running(), context);
      const envelope = {
        Type: 'Notification',
        MessageId: 'm',
        TopicArn: 'arn:aws:sns:us-east-1:1:t',
        Message: '1',
        Timestamp: 'now',
      };
      const seen: unknown[] = [];
      const [unwrapping, literal] = [makeApp(), makeApp({}, { unwrapSns: false })];
      unwrapping.consume(queue, ({ body }) => void seen.push(body));
      literal.consume(`${queue}2`, ({ body }) => void seen.push(body));
      await Promise.all([unwrapping.start(), literal.start()]);
      await unwrapping.send(queue, envelope);
      await aws.sendMessage({ QueueUrl: await urlOf(`${queue}2`), MessageBody: JSON.stringify(envelope) });
      await eventually(() => expect(seen).toEqual([envelope, envelope]));
    });

    test.concurrent('a subscription with a filter policy of its own is left as it is', async (context) => {
      const { app: makeApp, sns, queue, topic, createQueue, logs } = scene(running(), context);
      const { TopicArn } = await sns.createTopic({ Name: topic });
      const { arn } = await createQueue(queue);
      const Attributes = { FilterPolicy: '{"store": ["eu"]}' };
      const { SubscriptionArn } = await sns.subscribe({ TopicArn, Protocol: 'sqs', Endpoint: arn, Attributes });
      const app = makeApp();
      app.consume(queue, { subscribe: [{ topic: TopicArn as string, key: 'a.#' }] }, () => {});
      await app.start();
      expect((await sns.getSubscriptionAttributes({ SubscriptionArn })).Attributes).toMatchObject(Attributes);
      expect(logs.join()).toContain('filter policy of its own');
    });

    test.concurrent('an ordered topic feeds an ordered queue, and a standard one is refused', async (context) => {
      const { app: makeApp, sns, queue, topic } = scene(running(), context);
      const seen: unknown[] = [];
      const app = makeApp({ topics: { [topic]: { ordered: true } } });
      app.consume(queue, { ordered: true, subscribe: [{ topic }] }, ({ body }) => void seen.push(body));
      await app.start();
      const publisher = makeApp();
      await Promise.all(range(12).map((n) => publisher.publish(topic, n % 3, { orderingKey: 'k' })));
      await eventually(() => expect(seen).toEqual(range(12).map((n) => n % 3)));

      await sns.createTopic({ Name: `${topic}2` });
      const mismatched = makeApp();
      mismatched.consume(`${queue}2`, { ordered: true, subscribe: [{ topic: `${topic}2` }] }, () => {});
      await expect(mismatched.start()).rejects.toThrow(/is not ordered|is a standard one/);
    });

    test.concurrent('verify accepts what create made, and names what is missing', async (context) => {
      const { app: makeApp, aws, queue, topic, urlOf } = scene(running(), context);
      const start = (provision: 'create' | 'verify', key: string) => {
        const app = makeApp({ provision });
        app.consume(queue, { subscribe: [{ topic, key }] }, () => {});
        return app.start();
      };
      await expect(start('verify', 'a.*')).rejects.toThrow(topic);
      await start('create', 'a.*');
      await start('verify', 'a.*');
      await expect(start('verify', 'b.*')).rejects.toThrow('do not record all of its subscriptions');
      await aws.setQueueAttributes({ QueueUrl: await urlOf(queue), Attributes: { Policy: '{"Statement":[]}' } });
      await expect(start('verify', 'a.*')).rejects.toThrow('does not let');
    });
  });
}
