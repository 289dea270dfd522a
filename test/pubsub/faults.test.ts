import { setTimeout as sleep } from 'node:timers/promises';
import { PermanentError } from 'ackord';
import { expect, test, vi } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { strictPubsub } from '../brokers/pubsub.ts';
import { collect, eventually, numbers, sorted, stage } from './support.ts';

vi.setConfig({ maxConcurrency: 10 });

describeBroker(strictPubsub, (running) => {
  async function consuming(context, options = {}, handle = (_message) => {}) {
    const set = await stage(running(), context);
    const worker = set.app();
    const handled = [];
    worker.consume(set.queue, options, (message) => {
      handled.push(message.body);
      return handle(message);
    });
    await worker.start();
    const send = (count: number) => Promise.all(numbers(count).map((number) => worker.send(set.queue, number)));
    const inject = (fault) => set.server.inject({ resource: set.queue, ...fault });
    return { ...set, worker, handled, send, inject, stats: (part = '') => set.server.stats(set.queue + part) };
  }
  const exactlyOnce = { pubsub: { exactlyOnce: true } };

  test.concurrent('acks that partly fail are repeated, and nothing is handled twice', async (context) => {
    const { send, inject, stats, handled, logs } = await consuming(context, exactlyOnce);
    inject({ method: 'Acknowledge', ackIds: 'TRANSIENT_FAILURE_INVALID_ACK_ID', times: 3 });
    await send(100);
    await eventually(() => expect(stats()).toMatchObject({ acked: 100, unacked: 0 }));
    expect(sorted(handled)).toEqual(numbers(100));
    expect(logs.join()).not.toMatch(/Lost the lease/);
  });

  test.concurrent('a refused ack is a lost lease for that message alone', async (context) => {
    const { app, queue, server } = await stage(running(), context);
    let lost = 0;
    const worker = app({ observers: [{ leaseLost: () => lost++ }] });
    worker.consumeBatch(queue, { ...exactlyOnce, size: 10, wait: '20s' }, () => {});
    await worker.start();
    server.inject({ method: 'Acknowledge', resource: queue, ackIds: 'PERMANENT_FAILURE_INVALID_ACK_ID', times: 1 });
    await Promise.all(numbers(10).map((number) => worker.send(queue, number)));
    await eventually(() => expect({ lost, ...server.stats(queue) }).toMatchObject({ lost: 5, acked: 5 }));
  });

  test.concurrent('an ack id that expired is reported as a lost lease, and the message ends acked', async (context) => {
    const set = await consuming(
      context,
      exactlyOnce,
      () => set.handled.length === 1 && set.server.expireLeases(set.queue),
    );
    await set.send(1);
    await eventually(() => expect(set.stats()).toMatchObject({ acked: 1, expired: 1, unacked: 0 }));
    await eventually(() => expect(set.logs.join()).toMatch(/Lost the lease.*PERMANENT_FAILURE_INVALID_ACK_ID/));
    expect(set.handled).toEqual([0, 0]);
  });

  test.concurrent('ordered acks on an exactly-once subscription get through when one is held up', async (context) => {
    const { worker, queue, inject, stats, handled } = await consuming(context, { ...exactlyOnce, ordered: true }, () =>
      sleep(2),
    );
    inject({ method: 'Acknowledge', delay: 300, times: 1 });
    await Promise.all(numbers(60).map((number) => worker.send(queue, number, { orderingKey: `key${number % 3}` })));
    await eventually(() => expect(stats()).toMatchObject({ acked: 60, unacked: 0 }));
    for (const key of [0, 1, 2])
      expect(handled.filter((n) => n % 3 === key)).toEqual(numbers(60).filter((n) => n % 3 === key));
  });

  test.concurrent('throttled publishes, acks and streams lose nothing', async (context) => {
    const { send, inject, stats, handled, server, queue } = await consuming(context);
    for (const method of ['Publish', 'Acknowledge', 'StreamingPull', 'GetSubscription'])
      inject({ method, code: 'RESOURCE_EXHAUSTED', times: 2 });
    server.endStreams(queue);
    await send(50);
    await eventually(() => expect(stats()).toMatchObject({ received: 50, unacked: 0 }));
    expect(sorted([...new Set(handled)])).toEqual(numbers(50));
  });

  test.concurrent('a publish that is never answered is repeated', async (context) => {
    const { send, inject, handled } = await consuming(context);
    inject({ method: 'Publish', hang: true, times: 1 });
    await send(1);
    await eventually(() => expect(handled).toEqual([0]));
  });

  test.concurrent('the routine end of a stream disturbs no running handler', async (context) => {
    let signal: AbortSignal;
    const set = await consuming(context, {}, (message) => {
      signal = message.signal;
      return eventually(() => expect(set.stats('~queue')).toMatchObject({ streamsOpened: 2, streams: 1 }));
    });
    await set.send(1);
    await eventually(() => expect(set.handled).toEqual([0]));
    set.server.endStreams(set.queue);
    await eventually(() => expect(set.stats()).toMatchObject({ delivered: 1, acked: 1 }));
    expect([signal.aborted, set.logs]).toEqual([false, []]);
  });

  test.concurrent('while no stream can be opened, health says so and a running handler keeps its message', async (context) => {
    let finish = () => {};
    const set = await consuming(context, {}, () => new Promise<void>((resolve) => (finish = resolve)));
    await set.send(1);
    await eventually(() => expect(set.handled).toEqual([0]));
    set.inject({ method: 'StreamingPull', code: 'UNAVAILABLE' });
    set.server.endStreams(set.queue);
    await eventually(() => expect(set.worker.health().consumers[0]).toMatchObject({ state: 'recovering', held: 1 }));
    finish();
    set.server.heal(set.queue);
    await eventually(() =>
      expect([set.worker.health().ok, set.stats()]).toMatchObject([true, { delivered: 1, acked: 1 }]),
    );
  });

  test.concurrent('a stream that dies silently is replaced', async (context) => {
    const { send, server, queue, handled } = await consuming(context);
    await sleep(500);
    server.silenceStreams(queue);
    await send(3);
    await eventually(() => expect(sorted(handled)).toEqual([0, 1, 2]));
  });

  test.concurrent('a missing permission stops the start, and is named', async (context) => {
    for (const [method, permission] of [
      ['StreamingPull', 'pubsub.subscriptions.consume'],
      ['CreateTopic', 'pubsub.topics.create'],
      ['CreateSubscription', 'pubsub.subscriptions.create'],
      ['GetSubscription', 'pubsub.subscriptions.get'],
    ]) {
      const { app, queue, server } = await stage(running(), context);
      server.inject({ method, resource: queue, code: 'PERMISSION_DENIED' });
      const worker = app();
      worker.consume(queue, () => {});
      await expect(worker.start()).rejects.toThrow(`Grant ${permission}`);
    }
  });

  test.concurrent('a permission that is withdrawn shows in health, and its return is enough', async (context) => {
    const { worker, inject, server, queue, send, handled } = await consuming(context);
    inject({ code: 'PERMISSION_DENIED' });
    server.endStreams(queue, 'PERMISSION_DENIED');
    await eventually(() =>
      expect(worker.health().consumers[0]).toMatchObject({
        ok: false,
        lastError: { message: expect.stringMatching(/Grant pubsub/) },
      }),
    );
    await expect(send(1)).rejects.toThrow('Grant pubsub.topics.publish');
    server.heal(queue);
    await send(1);
    await eventually(() => expect([handled, worker.health().ok]).toEqual([[0], true]));
  });

  test.concurrent('with provision none, publishing and consuming are all the permissions needed', async (context) => {
    const { app, queue, topic, server } = await stage(running(), context);
    const attempts = [];
    const open = (provision) => {
      const worker = app({ provision });
      worker.consume(queue, { subscribe: [{ topic }], retry: { immediate: 0, delays: [100] } }, ({ attempt }) => {
        attempts.push(attempt);
        throw new Error();
      });
      return worker;
    };
    const provisioner = open('create');
    await provisioner.start();
    await provisioner.stop();
    for (const method of [
      'GetTopic',
      'GetSubscription',
      'ListTopicSubscriptions',
      'CreateTopic',
      'CreateSubscription',
    ]) {
      server.inject({ method, resource: queue, code: 'PERMISSION_DENIED' });
    }
    const worker = open('none');
    await worker.start();
    await worker.publish(topic, 1);
    await eventually(async () =>
      expect(await collect(worker.deadLetters(queue).list())).toMatchObject([{ reason: 'exhausted' }]),
    );
    expect(attempts).toEqual([1, 2]);
    expect(await worker.inspect.diagnose()).toContainEqual(expect.objectContaining({ severity: 'unverified' }));
  });

  test.concurrent('a dead letter is not lost to a topic whose subscription was just deleted', async (context) => {
    const { send, server, queue, stats } = await consuming(context, {}, () => Promise.reject(new PermanentError()));
    await send(1);
    await eventually(() => expect(stats('~dead').unacked).toBe(1));
    server.deleteSubscriptions(`${queue}~dead`);
    await send(2);
    await eventually(() => expect(stats('~dead').unacked).toBe(2));
  });

  test.concurrent('deleted work and wait subscriptions are made again', async (context) => {
    const retry = { immediate: 0, delays: [100] };
    const set = await consuming(context, { retry }, ({ attempt }) => attempt === 1 && Promise.reject(new Error()));
    await set.send(1);
    await eventually(() => expect(set.stats().acked).toBe(2));
    set.server.deleteSubscriptions(set.queue);
    await eventually(() => expect(set.stats('~queue').streams).toBe(1));
    await set.send(1);
    await eventually(() => expect(set.handled).toHaveLength(4));
  });

  test.concurrent('a queue whose private topic was deleted takes no message that it would lose', async (context) => {
    const { app, google, topicPath, queue, createTopic } = await consuming(context);
    await google().publisher.deleteTopic({ topic: topicPath(`${queue}~queue`) });
    await createTopic(`${queue}~queue`);
    await expect(app().send(queue, 1)).rejects.toThrow('has lost its topic');
  });

  test.concurrent('one busy subscription may use the whole prefetch, and several never exceed it', async (context) => {
    const { app, queue, topic, server } = await stage(running(), context);
    const worker = app();
    let [open, most] = [false, 0];
    const handled = [];
    const held = () => worker.health().consumers[0].held;
    worker.consume(queue, { subscribe: [{ topic }], prefetch: 4, concurrency: 4, lease: '10s' }, async ({ body }) => {
      while (!open) await sleep(50);
      most = Math.max(most, held());
      handled.push(body);
    });
    await worker.start();
    await Promise.all(numbers(20).map((number) => worker.publish(topic, number)));
    await eventually(() => expect(held()).toBe(4));
    await Promise.all(numbers(20).map((number) => worker.send(queue, 20 + number)));
    // Past the lease, so that what waits for room must have been renewed.
    await sleep(12_000);
    expect([held(), server.stats(queue).leased]).toEqual([4, 8]);
    open = true;
    await eventually(() => expect(server.stats(queue)).toMatchObject({ unacked: 0, expired: 0 }));
    expect([sorted(handled), most]).toEqual([numbers(40), 4]);
  });

  test.concurrent('room comes back when leases run out because no renewal got through', async (context) => {
    const set = await consuming(context, { prefetch: 1, concurrency: 1, lease: '10s' }, ({ signal }) => {
      if (set.handled.length === 1) return new Promise((resolve) => signal.addEventListener('abort', resolve));
    });
    set.inject({ method: 'ModifyAckDeadline', code: 'UNAVAILABLE' });
    await set.send(1);
    await eventually(() => expect(set.stats()).toMatchObject({ acked: 1, unacked: 0 }));
  });

  test.concurrent('a suspected message does not run until the ack of its original is confirmed', async (context) => {
    const { app, queue, server, pull } = await stage(running(), context);
    const worker = app();
    const originalsLeft = [];
    worker.consume(queue, () => void originalsLeft.push(server.stats(`${queue}~queue`).unacked));
    await worker.send(queue, 1);
    for (const _ of numbers(2)) {
      await pull(`${queue}~queue`);
      server.expireLeases(queue);
    }
    server.inject({ method: 'Acknowledge', resource: `${queue}~queue`, delay: 500 });
    await worker.start();
    await eventually(() => expect(server.stats(`${queue}~suspect`).acked).toBe(1));
    expect(originalsLeft).toEqual([0]);
  });

  test.concurrent('stop leaves no message leased', async (context) => {
    const { app, queue, topic, server } = await stage(running(), context);
    const worker = app();
    worker.consume(queue, { subscribe: [{ topic }], prefetch: 20, concurrency: 2 }, () => sleep(20));
    await worker.start();
    await Promise.all(numbers(200).flatMap((number) => [worker.publish(topic, number), worker.send(queue, number)]));
    await eventually(() => expect(server.stats(queue).acked).toBeGreaterThan(0));
    await worker.stop();
    expect(server.stats(queue)).toMatchObject({ leased: 0, streams: 0 });
    expect(server.stats(queue).nacked).toBeGreaterThan(0);
  });

  // Alone, since it counts all the server's calls.
  test('a burst over many keys has 500 requests under way, and the rest fail with those', async (context) => {
    const { app, worker, queue, server, inject } = await consuming(context, { ordered: true });
    await worker.stop();
    const sender = app({ sendTimeout: '2s' });
    await sender.send(queue, 0);
    const before = server.calls().Publish;
    inject({ method: 'Publish', hang: true });
    const sends = await Promise.allSettled(numbers(3000).map((n) => sender.send(queue, n, { orderingKey: `${n}` })));
    expect(sends.filter(({ reason }) => reason?.kind === 'transient')).toHaveLength(3000);
    expect(server.calls().Publish - before).toBeLessThanOrEqual(500);
  });
});
