import { Agent } from 'node:http';
import { systemClock } from '@ackord/core';
import { SQSClient } from '@aws-sdk/client-sqs';
import { expect, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { fauxqs } from '../brokers/sqs.ts';
import { eventually, fail, range, scene } from './scene.ts';

const MINUTE = 60_000;

describeBroker(fauxqs, (running) => {
  test('a backlog costs at most 0.25 requests a message, in parallel polls that fall to one', async (context) => {
    const { app: makeApp, queue, createQueue } = scene(running(), context);
    await createQueue(queue);
    const sender = makeApp();
    await Promise.all(range(3000).map((n) => sender.send(queue, n)));
    expect(running().count({ action: 'SendMessageBatch', name: queue })).toBe(300);

    const before = running().count({ name: queue });
    const inside = running().queue(queue);
    let handled = 0;
    let polls = 0;
    let mostPolls = 0;
    const restore = running().inject(({ action, name }) => {
      if (action !== 'ReceiveMessage' || name !== queue) return undefined;
      mostPolls = Math.max(mostPolls, ++polls);
      setTimeout(() => polls--, 10);
      return { delay: 10 };
    });
    const app = makeApp();
    app.consume(queue, { concurrency: 100 }, () => void handled++);
    await app.start();
    await eventually(() => expect([handled, inside.inflightMessages.size]).toEqual([3000, 0]));
    restore();
    expect((running().count({ name: queue }) - before) / 3000).toBeLessThanOrEqual(0.25);
    expect(mostPolls).toBeGreaterThan(2);

    await eventually(() => expect(inside.pollWaiters).toHaveLength(1));
    const idleSince = running().count({ name: queue });
    let mostIdle = 0;
    await eventually(() => {
      mostIdle = Math.max(mostIdle, inside.pollWaiters.length);
      expect(running().count({ name: queue })).toBeGreaterThan(idleSince + 2);
    });
    expect(mostIdle).toBe(1);
  });

  test.concurrent('large messages are batched by their bytes', async (context) => {
    const { app: makeApp, queue, topic } = scene(running(), context);
    let handled = 0;
    const app = makeApp();
    app.consume(queue, { subscribe: [{ topic }], decode: 'bytes' }, () => void handled++);
    await app.start();
    await Promise.all(
      range(10).flatMap(() => [app.send(queue, Buffer.alloc(120_000)), app.publish(topic, Buffer.alloc(60_000))]),
    );
    await eventually(() => expect(handled).toBe(20));
  });

  test.concurrent('a 40-minute retry goes in hops of at most 15 minutes, and is not early', async (context) => {
    const { app: makeApp, queue } = scene(running(), context);
    let skipped = 0;
    const clock = { ...systemClock, now: () => Date.now() + skipped };
    const times: number[] = [];
    const app = makeApp({ clock, retry: { immediate: 0, delays: ['40m'] } });
    app.consume(queue, ({ attempt }) => {
      times.push(clock.now());
      if (attempt === 1) fail();
    });
    await app.start();
    await app.send(queue, 1);
    const inside = running().queue(queue);
    const hops: number[] = [];
    while (hops.length < 3) {
      await eventually(() => expect([inside.delayedMessages.length, inside.inflightMessages.size]).toEqual([1, 0]));
      const [{ delayUntil = 0, sentTimestamp }] = inside.delayedMessages;
      hops.push(delayUntil - sentTimestamp);
      skipped += delayUntil - sentTimestamp;
      expect(times).toHaveLength(1);
      inside.expire();
    }
    await eventually(() => expect(times).toHaveLength(2));
    expect(hops.slice(0, 2)).toEqual([15 * MINUTE, 15 * MINUTE]);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(40 * MINUTE);
  });

  test.concurrent('a long delay holds for a consumer that names the queue by ARN', async (context) => {
    const { app: makeApp, queue, createQueue } = scene(running(), context);
    const seen: unknown[] = [];
    const app = makeApp();
    app.consume((await createQueue(queue)).arn, ({ body }) => void seen.push(body));
    await app.start();
    await app.send(queue, 1, { delay: '1h' });
    const inside = running().queue(queue);
    inside.expire();
    await eventually(() => expect(inside.delayedMessages.length + seen.length).toBe(1));
    expect(seen).toEqual([]);
  });

  test.concurrent('heartbeats keep a slow message, and never reach past 12 hours', async (context) => {
    const { app: makeApp, queue } = scene(running(), context);
    let skipped = 0;
    const asked: number[] = [];
    running().inject(({ action, name, input }) => {
      if (action === 'ChangeMessageVisibilityBatch' && name === queue) asked.push(input.Entries[0].VisibilityTimeout);
    });
    const setTimer = (delay: number, wake: () => void) => systemClock.setTimer(delay > MINUTE ? 50 : delay, wake);
    const app = makeApp({ clock: { setTimer, now: () => Date.now() + skipped } });
    let finished = false;
    app.consume(queue, { lease: '8h', timeout: '11h' }, () => eventually(() => expect(finished).toBe(true)));
    await app.start();
    await app.send(queue, 1);
    await eventually(() => expect(app.health().consumers[0].inFlight).toBe(1));
    skipped = 7 * 60 * MINUTE;
    await eventually(() => expect(asked).not.toHaveLength(0));
    finished = true;
    expect(asked[0]).toBeGreaterThan(4 * 3600);
    expect(asked[0]).toBeLessThan(5 * 3600);
  });

  test.concurrent("long polls leave sockets of a user's client free, and the client stays open", async (context) => {
    const { app: makeApp, queue, logs, depth } = scene(running(), context);
    const httpAgent = new Agent({ keepAlive: true, maxSockets: 4 });
    const client = new SQSClient({ ...running().clientConfig, requestHandler: { httpAgent } });
    const names = range(3).map((n) => `${queue}-${n}`);
    const polling = () =>
      names.flatMap((name) => [name, `${name}-suspect`]).flatMap((name) => running().queue(name).pollWaiters);
    const app = makeApp({}, { client });
    for (const name of names) app.consume(name, () => {});
    await app.start();
    for (const name of names) await app.send(name, 1);
    let most = 0;
    await eventually(async () => {
      most = Math.max(most, polling().length);
      expect(await Promise.all(names.map(depth))).toEqual([0, 0, 0]);
    });
    expect(most).toBeLessThanOrEqual(2);
    expect(logs.join()).toContain('Raise maxSockets');
    await app.stop();
    expect(Object.keys(httpAgent.freeSockets)).not.toHaveLength(0);
    client.destroy();
  });
});
