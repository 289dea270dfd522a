import { expect, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { fauxqs, moto } from '../brokers/sqs.ts';
import { eventually, fail, scene, toArray } from './scene.ts';

const redrive = (deadLetterTargetArn: string, maxReceiveCount: number) => ({
  RedrivePolicy: JSON.stringify({ deadLetterTargetArn, maxReceiveCount }),
});

for (const broker of [fauxqs, moto]) {
  describeBroker(broker, (running) => {
    test.concurrent('a new queue keeps messages for 14 days and has a backstop', async (context) => {
      const { app: makeApp, queue, attributesOf } = scene(running(), context);
      const app = makeApp();
      app.consume(queue, () => {});
      await app.start();
      const [work, dead, suspect] = await Promise.all(
        ['', '-dead', '-suspect'].map((role) => attributesOf(queue + role)),
      );
      for (const each of [work, dead, suspect]) expect(each.MessageRetentionPeriod).toBe('1209600');
      expect(JSON.parse(work.RedrivePolicy ?? '')).toEqual({
        deadLetterTargetArn: dead.QueueArn,
        maxReceiveCount: 1000,
      });
    });

    test.concurrent.for(['url', 'arn'] as const)(
      'a queue named by %s keeps its own dead-letter queue',
      async (by, context) => {
        const { app: makeApp, queue, createQueue, depth, urlOf, attributesOf } = scene(running(), context);
        const target = await createQueue(`${queue}-dlq`);
        const name = (await createQueue(queue, redrive(target.arn, 50)))[by];
        const before = await attributesOf(queue);
        const app = makeApp({ retry: { immediate: 0, delays: ['1s'] } });
        app.consume(name, fail);
        await app.start();
        await makeApp().send(name, 1);
        await eventually(async () => expect(await depth(`${queue}-dlq`)).toBe(1));
        expect(await toArray(makeApp().deadLetters(queue).list())).toMatchObject([
          { reason: 'exhausted', attempts: 2 },
        ]);
        await expect(urlOf(`${queue}-dead`)).rejects.toThrow();
        expect((await attributesOf(queue)).RedrivePolicy).toBe(before.RedrivePolicy);
      },
    );

    test.concurrent('what the redrive policy moved is listed and can be redriven', async (context) => {
      const { app: makeApp, aws, queue, createQueue, depth } = scene(running(), context);
      const { url } = await createQueue(queue, redrive((await createQueue(`${queue}-dlq`)).arn, 1));
      await aws.sendMessage({ QueueUrl: url, MessageBody: '1' });
      await eventually(async () => {
        await aws.receiveMessage({ QueueUrl: url, VisibilityTimeout: 1 });
        expect(await depth(`${queue}-dlq`)).toBe(1);
      });
      const deadLetters = makeApp().deadLetters(queue);
      expect(await toArray(deadLetters.list())).toMatchObject([{ reason: 'broker' }]);
      await deadLetters.redrive();
      expect([await depth(queue), await depth(`${queue}-dlq`)]).toEqual([1, 0]);
    });

    // moto does not say from which queue it moved a message.
    if (broker === fauxqs)
      test.concurrent('a redrive from a shared dead-letter queue takes only its own', async (context) => {
        const { app, aws, queue, createQueue, depth } = scene(running(), context);
        const { arn } = await createQueue(`${queue}-dlq`);
        for (const name of [queue, `${queue}2`]) {
          const { url: QueueUrl } = await createQueue(name, redrive(arn, 1));
          await aws.sendMessage({ QueueUrl, MessageBody: '1' });
          for (const _ of [1, 2]) await aws.receiveMessage({ QueueUrl, VisibilityTimeout: 0 });
        }
        expect(await app().deadLetters(queue).redrive()).toBe(1);
        expect(await Promise.all([queue, `${queue}2`, `${queue}-dlq`].map(depth))).toEqual([1, 0, 1]);
      });

    test.concurrent('a dead-letter queue that browsing would empty is not browsed', async (context) => {
      const { app, queue, createQueue } = scene(running(), context);
      const dead = await createQueue(`${queue}-dlq`, redrive((await createQueue(`${queue}-last`)).arn, 2));
      await createQueue(queue, redrive(dead.arn, 50));
      await expect(toArray(app().deadLetters(queue).list())).rejects.toThrow('Remove its redrive policy');
    });

    test.concurrent('a delay queue holds back new messages', async (context) => {
      const { app: makeApp, queue } = scene(running(), context);
      const times: number[] = [];
      const app = makeApp();
      app.consume(queue, { sqs: { deliveryDelay: '2s' } }, () => void times.push(Date.now()));
      await app.start();
      const sentAt = Date.now();
      await app.send(queue, 1);
      await eventually(() => expect(times).toHaveLength(1));
      expect(times[0] - sentAt).toBeGreaterThanOrEqual(1990);
    });

    test.concurrent('names that SQS forbids stay apart, and are listed as they were written', async (context) => {
      const { app: makeApp, queue } = scene(running(), context);
      const long = queue.padEnd(80, 'x');
      const names = [`${queue}.a`, `${queue}_a`, `${queue}-a`, `${queue} é`, long, `${long}y`, `${long}z`];
      const seen: Record<string, unknown[]> = Object.fromEntries(names.map((name) => [name, []]));
      const app = makeApp();
      for (const name of names)
        app.consume(name, { ordered: name.endsWith('z') }, ({ body }) => void seen[name].push(body));
      await app.start();
      for (const name of names) await app.send(name, name);
      await eventually(() => expect(seen).toEqual(Object.fromEntries(names.map((name) => [name, [name]]))));
      expect((await app.inspect.queues())?.filter((name) => name.startsWith(queue))).toEqual(names.toSorted());
    });

    test.concurrent('a queue named by ARN is never created, nor looked for in another region', async (context) => {
      const { app: makeApp, queue, createQueue } = scene(running(), context);
      const { arn } = await createQueue(queue);
      const app = makeApp();
      await expect(app.send(arn.replace('us-east-1', 'eu-west-1'), 1)).rejects.toThrow('is in eu-west-1');
      app.consume(`${arn}2`, () => {});
      await expect(app.start()).rejects.toThrow(`no SQS queue named ${queue}2`);
    });

    test.concurrent('a key that SNS may not use stops a subscriber from starting', async (context) => {
      const { app: makeApp, queue, topic, createQueue } = scene(running(), context);
      await createQueue(queue, { KmsMasterKeyId: 'alias/aws/sqs' });
      const app = makeApp();
      app.consume(queue, { subscribe: [{ topic }] }, () => {});
      await expect(app.start()).rejects.toThrow('which SNS may not use');
    });
  });
}
