import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { fauxqs, moto } from '../brokers/sqs.ts';
import { eventually, fail, range, scene, toArray } from './scene.ts';

for (const broker of [fauxqs, moto]) {
  describeBroker(broker, (running) => {
    test.concurrent('groups run serially and beside each other, and a retry keeps its place', async (context) => {
      const { app: makeApp, queue } = scene(running(), context);
      const keys = ['a', 'b', 'not a legal group id é'];
      const done = new Map(keys.map((key) => [key, [] as unknown[]]));
      const busy = new Set<string>();
      let overlapped = false;
      const app = makeApp({ retry: { immediate: 0, delays: ['300ms'] } });
      app.consume(queue, { ordered: true }, async ({ body, orderingKey = '', attempt }) => {
        if (busy.has(orderingKey)) overlapped = true;
        busy.add(orderingKey);
        // No group can finish unless all run at once.
        if (body === 0)
          await eventually(() => expect(busy.size === 3 || [...done.values()].flat().length > 0).toBe(true));
        await sleep(2);
        busy.delete(orderingKey);
        if (body === 3 && attempt === 1) fail();
        done.get(orderingKey)?.push(body);
      });
      await app.start();
      const sender = makeApp();
      await Promise.all(range(15).flatMap((n) => keys.map((orderingKey) => sender.send(queue, n, { orderingKey }))));
      await eventually(() => expect([...done.values()]).toEqual(keys.map(() => range(15))));
      expect(overlapped).toBe(false);
    });

    test.concurrent.for([
      ['deduplicationId', {}, { deduplicationId: 'order 7' }, 1],
      ['content', { contentBasedDeduplication: true }, {}, 1],
      ['nothing', {}, {}, 2],
    ] as const)(
      'deduplication by %s never swallows a dead letter or redrive',
      async ([, block, options, count], context) => {
        const { app: makeApp, queue, depth } = scene(running(), context);
        let calls = 0;
        const app = makeApp();
        app.consume(queue, { ordered: true, sqs: block }, () => {
          calls++;
          fail();
        });
        await app.start();
        for (const _ of range(2)) await app.send(queue, 'same', { orderingKey: 'k', ...options });
        for (const round of [1, 2, 3]) {
          await eventually(async () => expect([await depth(`${queue}.fifo`), calls]).toEqual([0, count * round]));
          expect(await depth(`${queue}-dead.fifo`)).toBe(count);
          if (round < 3) await app.deadLetters(queue).redrive();
        }
      },
    );

    test.concurrent('all dead letters of one group can be browsed, and go back in order', async (context) => {
      const { app: makeApp, queue, depth } = scene(running(), context);
      const handled: unknown[] = [];
      let broken = true;
      const app = makeApp();
      app.consume(queue, { ordered: true }, ({ body, orderingKey }) =>
        broken ? fail() : void handled.push([orderingKey, body]),
      );
      await app.start();
      await Promise.all(range(25).map((n) => app.send(queue, n, { orderingKey: 'one' })));
      await eventually(async () => expect(await depth(`${queue}-dead.fifo`)).toBe(25));
      const operator = makeApp().deadLetters(queue);
      expect(await toArray(operator.list())).toHaveLength(25);
      broken = false;
      await operator.redrive();
      await eventually(() => expect(handled).toEqual(range(25).map((n) => ['one', n])));
    });

    test.concurrent('high-throughput mode is set on a new queue, and demanded of an existing one', async (context) => {
      const { app: makeApp, queue, attributesOf, createQueue } = scene(running(), context);
      const start = (name: string) => {
        const app = makeApp();
        app.consume(name, { ordered: true, sqs: { highThroughput: true } }, () => {});
        return app.start();
      };
      await start(queue);
      expect(await attributesOf(`${queue}.fifo`)).toMatchObject({
        DeduplicationScope: 'messageGroup',
        FifoThroughputLimit: 'perMessageGroupId',
      });
      await createQueue(`${queue}2.fifo`);
      await expect(start(`${queue}2`)).rejects.toThrow('ask for DeduplicationScope=messageGroup');
    });

    test.concurrent('an existing FIFO queue is consumed in order without being asked', async (context) => {
      const { app: makeApp, aws, queue, createQueue } = scene(running(), context);
      const { url } = await createQueue(`${queue}.fifo`, { ContentBasedDeduplication: 'true' });
      for (const n of range(5)) await aws.sendMessage({ QueueUrl: url, MessageBody: `${n}`, MessageGroupId: 'g' });
      const handled: unknown[] = [];
      const app = makeApp({ retry: { immediate: 0, delays: ['200ms'] } });
      app.consume(queue, ({ body, attempt, orderingKey }) =>
        body === 1 && attempt === 1 ? fail() : void handled.push([orderingKey, body]),
      );
      await app.start();
      await eventually(() => expect(handled).toEqual(range(5).map((n) => ['g', n])));
    });

    test.concurrent('what FIFO or standard queues cannot do is refused', async (context) => {
      const { app: makeApp, queue, createQueue } = scene(running(), context);
      await createQueue(`${queue}.fifo`);
      await createQueue(`${queue}-plain`);
      const app = makeApp();
      await expect(app.send(queue, 1, { delay: '1s' })).rejects.toThrow('cannot delay one message');
      await expect(app.send(`${queue}-plain`, 1, { deduplicationId: 'x' })).rejects.toThrow('needs an ordered queue');
      app.consume(`${queue}-plain`, { ordered: true }, () => {});
      await expect(app.start()).rejects.toThrow('is a standard one');
    });
  });
}
