import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { expect, type TestContext, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { type Call, type Fault, fauxqs } from '../brokers/sqs.ts';
import { eventually, fail, range, scene, toArray } from './scene.ts';

const DENIED = { error: 'AccessDenied', status: 403 };

describeBroker(fauxqs, (running) => {
  /** A scene whose faults touch its own queues and topics only. */
  function faultyScene(context: TestContext) {
    const all = scene(running(), context);
    const inject = (action: RegExp, decide: (call: Call, nth: number) => Fault | undefined | false) => {
      let nth = 0;
      const isOwn = ({ name }: Call) => name.startsWith(all.queue) || name.startsWith(all.topic);
      return running().inject((call) => (isOwn(call) && action.test(call.action) && decide(call, nth++)) || undefined);
    };
    return { ...all, inject };
  }

  test.concurrent.for([
    [
      'partly failed batches',
      { entries: (_, index) => (index % 2 ? undefined : { error: 'InternalError', status: 500 }) },
    ],
    ['throttling', { error: 'RequestThrottled' }],
    ['throttled entries', { entries: () => ({ error: 'ThrottlingException' }) }],
    ['server errors', { error: 'ServiceUnavailable', status: 503 }],
  ] as [string, Fault][])('%s cost no message and repeat none', async ([, fault], context) => {
    const { app: makeApp, queue, topic, inject, depth } = faultyScene(context);
    const failures = new Map<string, number>();
    inject(/./, ({ action }) => {
      failures.set(action, (failures.get(action) ?? 0) + 1);
      return (failures.get(action) as number) <= (/Batch|Receive/.test(action) ? 3 : 0) && fault;
    });
    const seen: string[] = [];
    const app = makeApp({ retry: { immediate: 0, delays: ['1s'] } });
    app.consume(queue, { subscribe: [{ topic }] }, ({ body, attempt }) => {
      seen.push(`${body}/${attempt}`);
      if (attempt === 1) fail();
    });
    await app.start();
    await Promise.all(range(40).map((n) => (n % 2 ? app.send(queue, n) : app.publish(topic, n))));
    await eventually(async () => expect(await depth(queue)).toBe(0));
    expect(seen.sort()).toEqual(
      range(40)
        .flatMap((n) => [`${n}/1`, `${n}/2`])
        .sort(),
    );
  });

  test.concurrent('an entry that SQS refuses fails alone', async (context) => {
    const { app: makeApp, queue, createQueue, inject, depth } = faultyScene(context);
    await createQueue(queue);
    inject(/SendMessageBatch/, () => ({
      entries: ({ MessageBody }) => (MessageBody === '2' ? { error: 'KmsDisabled' } : undefined),
    }));
    const app = makeApp();
    const results = await Promise.allSettled(range(4).map((n) => app.send(queue, n)));
    expect(results.map((result) => result.status === 'rejected' && result.reason.kind)).toEqual([
      false,
      false,
      'fatal',
      false,
    ]);
    expect(await depth(queue)).toBe(3);
  });

  test.concurrent('a FIFO send whose answer is lost is stored once', async (context) => {
    const { app, queue, createQueue, inject, depth } = faultyScene(context);
    await createQueue(`${queue}.fifo`);
    inject(/SendMessageBatch/, (_, nth) => nth < 2 && { answer: 'cut' });
    await app().send(queue, 1);
    expect(running().count({ action: 'SendMessageBatch', name: `${queue}.fifo` })).toBe(3);
    expect(await depth(`${queue}.fifo`)).toBe(1);
  });

  test.concurrent('a poll that is never answered ends at its deadline, and its message comes again', async (context) => {
    const { app: makeApp, queue, createQueue, inject } = faultyScene(context);
    await createQueue(queue);
    let swallowed = 0;
    inject(/ReceiveMessage/, ({ name }) => name === queue && swallowed++ === 0 && { answer: 'never' });
    const seen: unknown[] = [];
    const app = makeApp({}, { requestTimeout: '2s' });
    await app.send(queue, 1);
    app.consume(queue, { lease: '2s', concurrency: 1, prefetch: 1 }, ({ body }) => void seen.push(body));
    await app.start();
    await eventually(() => expect(seen).toEqual([1]));
  });

  test.concurrent('an expired handle aborts the handler, and makes no copy', async (context) => {
    const { app: makeApp, queue, depth } = faultyScene(context);
    const outcomes: string[] = [];
    const app = makeApp();
    app.consume(queue, { lease: '3s', concurrency: 1, prefetch: 1 }, async ({ signal }) => {
      if (outcomes.length > 0) return void outcomes.push('handled');
      running().queue(queue).expire();
      await eventually(() => expect(signal.aborted).toBe(true));
      outcomes.push('aborted');
      fail();
    });
    await app.start();
    await app.send(queue, 1);
    await eventually(async () => expect(await depth(queue)).toBe(0));
    expect(outcomes).toEqual(['aborted', 'handled']);
    expect(await depth(`${queue}-dead`)).toBe(0);
  });

  test.concurrent('stop waits for an open poll and hands back what it brings', async (context) => {
    const { app: makeApp, aws, queue, urlOf } = faultyScene(context);
    const app = makeApp({}, { pollWait: '3s' });
    app.consume(queue, { lease: '10m' }, fail);
    await app.start();
    const QueueUrl = await urlOf(queue);
    await eventually(() => expect(running().queue(queue).pollWaiters).not.toHaveLength(0));
    const stopped = app.stop();
    await aws.sendMessage({ QueueUrl, MessageBody: '1' });
    await stopped;
    expect(running().queue(queue).pollWaiters).toHaveLength(0);
    expect(running().queue(queue).inspectMessages()).toMatchObject({ ready: [{ body: '1' }], inflight: [] });
  });

  test.concurrent('a missing permission at start is named', async (context) => {
    const { app: makeApp, queue, inject } = faultyScene(context);
    inject(/CreateQueue/, () => DENIED);
    const app = makeApp();
    app.consume(queue, () => {});
    await expect(app.start()).rejects.toThrow('Allow sqs:CreateQueue');
  });

  test.concurrent('a withdrawn permission shows in health, and its return is noticed', async (context) => {
    const { app: makeApp, queue, inject } = faultyScene(context);
    const seen: unknown[] = [];
    const app = makeApp();
    app.consume(queue, ({ body }) => void seen.push(body));
    await app.start();
    const restore = inject(/ReceiveMessage/, () => DENIED);
    await eventually(() => expect(app.health().ok).toBe(false));
    expect(inspect(app.health(), { depth: 5 })).toContain('sqs:ReceiveMessage');
    restore();
    await app.send(queue, 1);
    await eventually(() => expect([seen, app.health().ok]).toEqual([[1], true]));
  });

  test.concurrent('a message stays until its dead letter may be written', async (context) => {
    const { app: makeApp, queue, inject, depth } = faultyScene(context);
    const app = makeApp();
    app.consume(queue, { lease: '2s' }, fail);
    await app.start();
    let refusals = 0;
    const restore = inject(/SendMessageBatch/, ({ name }) => name.endsWith('-dead') && ++refusals > 0 && DENIED);
    await app.send(queue, 1);
    await eventually(() => expect(refusals).toBeGreaterThan(1));
    expect(await depth(queue)).toBe(1);
    restore();
    await eventually(async () => expect(await toArray(app.deadLetters(queue).list())).toHaveLength(1));
  });

  test.concurrent('a sender that may see only the .fifo spelling finds it', async (context) => {
    const { app, queue, createQueue, inject, depth } = faultyScene(context);
    await createQueue(`${queue}.fifo`);
    inject(/GetQueueUrl/, ({ name }) => name === queue && DENIED);
    await app().send(queue, 1);
    expect(await depth(`${queue}.fifo`)).toBe(1);
  });

  test.concurrent('a signature error does not show the session token', async (context) => {
    const { app, queue, inject, logs } = faultyScene(context);
    inject(/./, () => ({ error: 'SignatureDoesNotMatch', status: 403, message: 'x-amz-security-token:SECRET' }));
    const error = await app()
      .send(queue, 1)
      .catch((thrown) => thrown);
    expect(error.message).toContain('Check the AWS credentials');
    expect(inspect([error, logs], { depth: 9 })).not.toContain('SECRET');
  });

  test.concurrent('a deleted queue is made again once SQS frees its name', async (context) => {
    const { app: makeApp, queue, topic, inject } = faultyScene(context);
    const seen: unknown[] = [];
    const app = makeApp();
    app.consume(queue, { subscribe: [{ topic }] }, ({ body }) => void seen.push(body));
    await app.start();
    inject(/CreateQueue/, (_, nth) => nth < 2 && { error: 'QueueDeletedRecently' });
    running().deleteQueue(queue);
    await eventually(async () => {
      await app.publish(topic, 1);
      await sleep(200);
      expect(seen).toContain(1);
    });
  });
});
