import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from 'ackord';
import { rabbitmq } from 'ackord/rabbitmq';
import type { StreamingReceiver } from 'ackord/transport';
import { fail, latch, onEachRabbit, range, type Scene } from './scene.ts';

async function worker(scene: Scene, url: string, options = {}) {
  const app = scene.app({ url });
  const handled = new Set<unknown>();
  app.consume('work', options, ({ body }) => handled.add(body));
  await app.start();
  return { app, handled };
}

const lastError = (app: App) => app.health().consumers[0].lastError?.message ?? '';

onEachRabbit((scenario, alone) => {
  scenario('nothing is lost over connections that are cut again and again', async (scene) => {
    const proxy = await scene.proxy();
    const app = scene.app({ url: proxy.url, retry: { immediate: 0, delays: ['50ms'] } });
    const handled = new Set<unknown>();
    app.consume<number>('work', ({ body, attempt }) => (attempt === 1 && body % 5 === 0 ? fail() : handled.add(body)));
    await app.start();
    for (const round of range(5)) {
      const sent = Promise.all(range(400).map((index) => app.send('work', round * 400 + index)));
      await sleep(round * 3);
      proxy.cut();
      await sent;
    }
    await scene.eventually(() => handled.size).toBe(2000);
    await scene.eventually(() => app.health().ok).toBe(true);
    scene.expect(scene.logs.join()).toContain('connection to RabbitMQ was lost');
  });

  for (const ordered of [false, true]) {
    scenario(`a black-holed connection is replaced, ${ordered ? 'ordered' : 'unordered'}`, async (scene) => {
      const proxy = await scene.proxy();
      const { app, handled } = await worker(scene, proxy.url, { ordered });
      await app.send('work', 'before');
      proxy.blackHole();
      const sent = app.send('work', 'during');
      proxy.restore();
      await sent;
      await scene.eventually(() => handled).toEqual(new Set(['before', 'during']));
      scene.expect(scene.logs.join()).toContain('silent');
    });
  }

  scenario('an app stops although its connections are black-holed', async (scene) => {
    const proxy = await scene.proxy();
    const { app } = await worker(scene, proxy.url);
    await app.send('work', 1);
    proxy.blackHole();
    await app.stop({ timeout: '1s' });
    scene.expect(app.health().consumers[0].state).toBe('stopped');
  });

  scenario('the next host takes over, at start and later', async (scene) => {
    const [down, first, second] = [await scene.proxy(), await scene.proxy(), await scene.proxy()];
    down.refuse();
    const hosts = [down, first, second].map(({ port }) => `127.0.0.1:${port}`).join(',');
    const { app, handled } = await worker(scene, scene.url.replace(new URL(scene.url).host, hosts));
    await app.send('work', 1);
    scene.expect(first.connections()).toBeGreaterThan(0);
    first.refuse();
    await app.send('work', 2);
    await scene.eventually(() => handled).toEqual(new Set([1, 2]));
  });

  scenario('an app that starts before its broker waits for it', async (scene) => {
    const proxy = await scene.proxy();
    proxy.refuse();
    const starting = worker(scene, proxy.url);
    await scene.eventually(() => scene.logs.join()).toContain('cannot be reached');
    proxy.restore();
    scene.expect((await starting).app.health().ok).toBe(true);
  });

  scenario('a consumer that is cancelled because its queue was deleted makes it again', async (scene) => {
    const { app, handled } = await worker(scene, scene.url, { subscribe: [{ topic: 'orders' }] });
    await scene.channel.deleteQueue('work');
    await scene.eventually(() => scene.logs.join()).toContain('cancelled the consumer');
    await scene.eventually(() => app.health().ok).toBe(true);
    await app.publish('orders', 1);
    await scene.eventually(() => handled).toEqual(new Set([1]));
  });

  scenario("a publisher's channel that closed over a deleted exchange is replaced", async (scene) => {
    const { app, handled } = await worker(scene, scene.url, { subscribe: [{ topic: 'orders' }] });
    await app.publish('orders', 1);
    await scene.channel.deleteExchange('orders');
    await Promise.all([app.publish('orders', 2), app.send('work', 3)]);
    await scene.eventually(() => handled).toEqual(new Set([1, 2, 3]));
  });

  scenario('a receiver that closes right after many acks out of order loses none of them', async (scene) => {
    const transport = rabbitmq({ url: scene.url });
    const app = scene.app({ transport });
    app.consume('work', () => {});
    await Promise.all(range(500).map((index) => app.send('work', index)));
    const [queue] = (await app.inspect.topology()).topology.queues;
    const receipts: number[] = [];
    const deliver = ({ receipt }: { receipt: number }) => receipts.push(receipt);
    const options = { queue, ordered: false, deliver, fail, contact() {} };
    const receiver = (await transport.open({ kind: 'queue', name: 'work' }, options)) as StreamingReceiver<number>;
    await receiver.flow({ count: 500, bytes: 1e6 });
    await scene.eventually(() => receipts.length).toBe(500);
    await receiver.ack(receipts.slice(1));
    await receiver.close();
    await scene.eventually(() => scene.ready('work')).toBeGreaterThan(0);
    scene.expect(await scene.ready('work')).toBe(1);
  });

  alone('a handler that blocks the event loop for three seconds keeps its connection', async (scene) => {
    const app = scene.app();
    const bodies: unknown[] = [];
    app.consume('work', ({ body }) => {
      if (bodies.push(body) === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3000);
    });
    await app.start();
    await app.send('work', 1);
    await sleep(4000);
    await app.send('work', 2);
    await scene.eventually(() => bodies).toEqual([1, 2]);
    scene.expect(scene.logs).toEqual([]);
  });

  alone("a consumer's channel that the ack timeout closed is replaced", async (scene) => {
    const set = (name: string, value: number) => `application:set_env(rabbit, ${name}, ${value})`;
    const [node] = scene.broker.nodes;
    await node.ctl('eval', `${set('consumer_timeout', 1000)}, ${set('channel_tick_interval', 300)}.`);
    const app = scene.app();
    const aborted: boolean[] = [];
    app.consume('work', async ({ signal }) => {
      if (aborted.length === 0) await new Promise((resolve) => signal.addEventListener('abort', resolve));
      aborted.push(signal.aborted);
    });
    await app.start();
    await node.ctl('eval', `${set('consumer_timeout', 1_800_000)}.`);
    await app.send('work', 1);
    await scene.eventually(() => aborted.slice(0, 1)).toEqual([true]);
    await scene.eventually(() => aborted).toContain(false);
    scene.expect(lastError(app)).toMatch(/timed out/);
  });

  alone('a memory alarm holds up sends and copies, but no acks', async (scene) => {
    const [node] = scene.broker.nodes;
    const app = scene.app({
      url: `${scene.url}?callTimeout=3s`,
      sendTimeout: '2m',
      retry: { immediate: 0, delays: [50] },
    });
    const handled: unknown[] = [];
    const alarm = latch();
    app.consume('work', async ({ body, attempt }) => {
      await alarm.opened;
      return body === 0 && attempt === 1 ? fail() : handled.push(body);
    });
    await app.start();
    await scene.put('work', range(200));
    await node.ctl('set_vm_memory_high_watermark', '0');
    let sent: Promise<void>;
    try {
      sent = app.send('work', 'late');
      // The copy then needs a new channel, on a connection that is already blocked.
      await sleep(500);
      alarm.open();
      await scene.eventually(() => handled.filter((body) => body !== 'late').length).toBeGreaterThanOrEqual(199);
      await scene.eventually(() => scene.logs.join()).toContain('low on memory');
    } finally {
      await node.ctl('set_vm_memory_high_watermark', '0.4');
    }
    await sent;
    await scene.eventually(() => new Set(handled).size).toBe(201);
    scene.expect(handled.filter((body) => body === 'late').length).toBeLessThanOrEqual(2);
  });

  alone('waiting retries survive a broker that is killed', async (scene) => {
    const app = scene.app({ retry: { immediate: 0, delays: ['4s'] } });
    const [failed, handled] = [new Set<unknown>(), new Set<unknown>()];
    app.consume('work', ({ body, attempt }) => (attempt === 1 ? failed.add(body) && fail() : handled.add(body)));
    await app.start();
    // The broker takes a moment to write a new quorum queue's name to disk.
    await sleep(2000);
    await Promise.all(range(100).map((index) => app.send('work', index)));
    await scene.eventually(() => failed.size).toBe(100);
    await scene.broker.nodes[0].kill();
    await scene.broker.nodes[0].start();
    await scene.eventually(() => handled.size).toBe(100);
  });
});
