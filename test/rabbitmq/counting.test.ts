import { deadLetters, fail, onEachRabbit, type Scene } from './scene.ts';

const thrice = { immediate: 0, delays: ['200ms', '200ms', '200ms'] };
const UNLIMITED = { 'x-queue-type': 'quorum', 'x-delivery-limit': 2147483647 };

async function publishJob({ channel }: Scene) {
  channel.publish('jobs', 'job', Buffer.from('1'));
  await channel.waitForConfirms();
}

onEachRabbit((scenario) => {
  for (const queueType of ['quorum', 'classic'] as const) {
    for (const retryBy of ['copy', 'reject'] as const) {
      scenario(`retries by ${retryBy} on a ${queueType} queue count alike, and keep topic and key`, async (scene) => {
        const app = scene.app({ retry: { immediate: 0, delays: Array(6).fill('200ms') } });
        const calls: { seen: string; at: number }[] = [];
        app.consume('work', { subscribe: [{ topic: 'orders' }], rabbitmq: { queueType, retryBy } }, (message) => {
          calls.push({ seen: `${message.attempt} ${message.topic} ${message.key}`, at: Date.now() });
          fail();
        });
        await app.start();
        await app.publish('orders', 1, { key: 'order.paid' });

        await scene.eventually(() => scene.ready('work.dead')).toBe(1);
        const { expect } = scene;
        expect(calls.map(({ seen }) => seen)).toEqual([1, 2, 3, 4, 5, 6, 7].map((n) => `${n} orders order.paid`));
        for (const [index, { at }] of calls.slice(1).entries())
          expect(at - calls[index].at).toBeGreaterThanOrEqual(200);
        expect(await deadLetters(app, 'work')).toMatchObject([{ reason: 'exhausted', attempts: 7, key: 'order.paid' }]);
        const queue = await scene.api('GET', 'queues', 'work');
        expect(queue.type).toBe(queueType);
        expect(queue.arguments['x-dead-letter-routing-key']).toBe(retryBy === 'copy' ? 'work.dead' : 'work.wait.200ms');
      });
    }
  }

  scenario('a retry by reject makes no copy', async (scene) => {
    const app = scene.app({ retry: { immediate: 0, delays: ['1h'] } });
    app.consume('work', { rabbitmq: { retryBy: 'reject' } }, fail);
    await app.start();
    await scene.put('work', [1]);
    const { headers } = (await scene.take('work.wait.1h')).properties;
    scene.expect(headers?.['x-death']).toMatchObject([{ queue: 'work', reason: 'rejected', count: 1 }]);
    scene.expect(Object.keys(headers ?? {}).filter((name) => name.startsWith('ackord-'))).toEqual([]);
  });

  scenario('a retry by reject comes back although its wait was deleted', async (scene) => {
    const app = scene.app({ retry: thrice });
    const attempts: number[] = [];
    app.consume('work', { rabbitmq: { retryBy: 'reject', queueType: 'classic' } }, ({ attempt }) => {
      attempts.push(attempt);
      if (attempt === 1) fail();
    });
    await app.start();
    await scene.channel.deleteQueue('work.wait.200ms');
    await app.send('work', 1);
    await scene.eventually(() => attempts).toContain(2);
  });

  scenario('a message that circled in a hand-made loop keeps its count', async (scene) => {
    await scene.handMadeLoop(20, UNLIMITED);
    await publishJob(scene);
    for (let round = 0; round < 2; round++) {
      await scene.eventually(() => scene.ready('work')).toBe(1);
      scene.channel.reject((await scene.channel.get('work')) || fail(), false);
    }
    const app = scene.app({ retry: thrice });
    const attempts: number[] = [];
    app.consume('work', ({ attempt }) => attempts.push(attempt) && fail());
    await app.start();
    await scene.eventually(() => scene.ready('work.dead')).toBe(1);
    scene.expect(attempts).toEqual([3, 4]);
  });

  for (const managed of [false, true]) {
    const how = `${managed ? 'with' : 'without'} the management API`;

    scenario(`retries by reject use a hand-made loop, ${how}`, async (scene) => {
      await scene.handMadeLoop(200, UNLIMITED);
      const app = scene.app({ url: managed ? scene.managed() : scene.url, retry: thrice });
      const seen: string[] = [];
      app.consume('work', { rabbitmq: { retryBy: 'reject' } }, (m) => seen.push(`${m.attempt} ${m.topic}`) && fail());
      await app.start();
      await publishJob(scene);
      await scene.eventually(() => scene.ready('work.dead')).toBe(1);
      scene.expect(seen).toEqual(['1 jobs', '2 jobs', '3 jobs', '4 jobs']);
    });

    scenario(`retries by reject are refused where they would lose or hurry a message, ${how}`, async (scene) => {
      const start = (queue: string, retryBy: 'copy' | 'reject', delays: string[]) => {
        const app = scene.app({ url: managed ? scene.managed() : scene.url, retry: { delays } });
        app.consume(queue, { rabbitmq: { retryBy } }, () => {});
        return app.start();
      };
      await scene.channel.assertQueue('bare');
      await scene.handMadeLoop(1000, { 'x-queue-type': 'quorum', 'x-delivery-limit': 5 });
      await Promise.all([start('copying', 'copy', ['1s']), start('looping', 'reject', ['1s'])]);
      const { expect } = scene;
      await expect(start('bare', 'reject', ['1s'])).rejects.toThrow('has no dead-letter exchange');
      await expect(start('copying', 'reject', ['1s'])).rejects.toThrow('does not come back');
      await expect(start('looping', 'reject', ['5s'])).rejects.toThrow('its loop waits 1s, and the policy 5s');
      await expect(start('work', 'reject', ['1s'])).rejects.toThrow('its delivery limit is 5');
      await expect(start('new', 'reject', ['1s', '2s'])).rejects.toThrow('equal delays');
    });
  }

  scenario("a producer's forged or foreign bookkeeping counts for nothing", async (scene) => {
    const app = scene.app();
    const seen: unknown[] = [];
    app.consume('work', ({ attempt, headers }) => seen.push([attempt, headers]));
    await app.start();
    const forgeries = [
      { 'x-delivery-count': 500 },
      { 'x-death': [{ queue: 'other', reason: 'rejected', count: 9 }] },
      { 'x-death': [{ queue: 'work', reason: 'expired', count: 9 }] },
      { 'x-death': [null, 7, { queue: 3 }] },
      { 'x-death': 'text', 'ackord-attempt': { a: 1 }, 'ackord-original-key': 5 },
    ];
    for (const headers of forgeries) await scene.put('work', [1], { headers });
    await scene.eventually(() => seen).toEqual(forgeries.map(() => [1, {}]));
  });

  scenario('a policy can change while messages wait under the old one', async (scene) => {
    const old = scene.app({ retry: { immediate: 0, delays: ['2s'] } });
    const attempts: number[] = [];
    const consumer = old.consume('work', ({ attempt }) => {
      attempts.push(attempt);
      consumer.pause();
      fail();
    });
    await old.start();
    await scene.put('work', [1]);
    await scene.eventually(() => attempts).toEqual([1]);
    await old.stop();
    const app = scene.app({ url: scene.managed(), retry: { immediate: 0, delays: ['1m', '5m'] } });
    app.consume('work', ({ attempt }) => attempts.push(attempt));
    await app.start();
    await scene.eventually(() => attempts).toEqual([1, 2]);
    scene
      .expect(await app.inspect.diagnose())
      .toMatchObject([{ problem: scene.expect.stringContaining('wait of 2s') }]);
  });
});
