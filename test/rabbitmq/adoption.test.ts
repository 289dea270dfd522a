import { type App, PermanentError } from 'ackord';
import { deadLetters, fail, onEachRabbit, type Scene } from './scene.ts';

const once = { immediate: 0, delays: ['100ms'] };
const withoutConfigure = { configure: '', write: '.*', read: '.*' };

function consumeBilling(app: App, attempts: number[] = [], rush: string | null = 'yes') {
  const subscribe = [
    { topic: 'orders', key: 'order.*' },
    { topic: 'orders', key: 'user.#', headers: { 'x-tenant': 'a', size: 2, rush } },
    { topic: 'tagged', headers: { flag: true } },
    { topic: 'amq.topic', key: 'a' },
  ];
  app.consume('billing', { subscribe, retry: once }, ({ attempt }) => attempts.push(attempt) && fail());
  return app;
}
const topics = { tagged: { type: 'headers' } } as const;

async function killOne(scene: Scene, url: string) {
  const app = scene.app({ url });
  app.consume('work', () => Promise.reject(new PermanentError('planned')));
  await app.start();
  await app.send('work', 1);
  return app;
}

onEachRabbit((scenario) => {
  const existing = {
    'a classic priority queue': { maxPriority: 5, maxLength: 1000, overflow: 'reject-publish' },
    'a transient queue': { durable: false },
    'a plain quorum queue': { arguments: { 'x-queue-type': 'quorum' } },
  };
  for (const [kind, options] of Object.entries(existing)) {
    scenario(`${kind} is adopted unchanged`, async (scene) => {
      await scene.channel.assertQueue('work', options);
      await scene.put('work', [1]);
      const app = scene.app({ retry: once });
      app.consume('work', fail);
      await app.start();
      await scene.eventually(() => deadLetters(app, 'work')).toMatchObject([{ reason: 'exhausted', attempts: 2 }]);
      // The broker refuses this unless the queue is as it was.
      await scene.channel.assertQueue('work', options);
    });
  }

  for (const by of ['argument', 'policy']) {
    scenario(`an adopted queue's dead-letter queue is found by its ${by}`, async (scene) => {
      const { channel } = scene;
      const definition = { 'dead-letter-exchange': 'dlx', 'dead-letter-routing-key': 'dead.work' };
      if (by === 'policy') await scene.api('PUT', 'policies', 'dlx', { pattern: '^work$', definition });
      await channel.assertQueue(
        'work',
        by === 'policy' ? {} : { deadLetterExchange: 'dlx', deadLetterRoutingKey: 'dead.work' },
      );
      await channel.assertExchange('dlx', 'topic');
      for (const [queue, key] of Object.entries({ graveyard: '*.work', unrelated: '*.mail' })) {
        await channel.assertQueue(queue);
        await channel.bindQueue(queue, 'dlx', key);
      }
      await scene.put('work', ['old']);
      channel.reject((await channel.get('work')) || fail(), false);
      await scene.eventually(() => scene.ready('graveyard')).toBe(1);

      const url = scene.managed(await scene.user({ ...withoutConfigure, configure: '.*' }, 'management'));
      await killOne(scene, url);
      await scene.eventually(() => scene.ready('graveyard')).toBe(2);
      const operator = scene.app({ url });
      scene.expect(await deadLetters(operator, 'work')).toMatchObject([{ reason: 'broker' }, { reason: 'permanent' }]);
      await scene.expect(scene.api('GET', 'queues', 'work.dead')).rejects.toThrow('404');
    });
  }

  scenario('a hand-made retry loop is not taken for the dead-letter queue', async (scene) => {
    await scene.handMadeLoop(60_000);
    await killOne(scene, scene.managed());
    await scene.eventually(() => scene.ready('work.dead')).toBe(1);
    scene.expect(await scene.ready('work-retry')).toBe(0);
  });

  scenario('options that an existing queue cannot honour are refused', async (scene) => {
    await scene.channel.assertQueue('work', { maxPriority: 3, messageTtl: 86_400_000, durable: false });
    const start = (options: object, url = scene.url) => {
      const app = scene.app({ url });
      app.consume('work', options, () => {});
      return app.start();
    };
    const { expect } = scene;
    await expect(start({ ordered: true })).rejects.toThrow('without x-single-active-consumer');
    await expect(start({ rabbitmq: { queueType: 'quorum' } })).rejects.toThrow('exists as a classic queue');
    await expect(start({ rabbitmq: { ackTimeout: '2h' } }, scene.managed())).rejects.toThrow('ackTimeout');
    await expect(start({ rabbitmq: { type: 'classic' } })).rejects.toThrow('type is not an option');
    await expect(start({ timeout: '1h' })).rejects.toThrow('takes a message back after 30m');
    await start({ timeout: '1h', rabbitmq: { queueType: 'classic' } }, `${scene.url}?consumerTimeout=2h`);
  });

  scenario('ackTimeout is set on the queue, or refused by a server that would ignore it', async (scene) => {
    const app = scene.app({ url: scene.managed() });
    app.consume('work', { timeout: '1h', rabbitmq: { ackTimeout: '2h' } }, () => {});
    if (/^3\.1[01]\./.test(scene.release)) return scene.expect(app.start()).rejects.toThrow('needs RabbitMQ 3.12');
    await app.start();
    scene.expect((await scene.api('GET', 'queues', 'work')).arguments['x-consumer-timeout']).toBe(7_200_000);
  });

  for (const provision of ['verify', 'none', 'create'] as const) {
    scenario(`imported definitions serve provision '${provision}' without configure permission`, async (scene) => {
      const { exporters } = await consumeBilling(scene.app({ topics })).inspect.topology();
      await scene.broker.server.api('POST', 'definitions', JSON.parse(exporters.definitions()));
      const user = await scene.user(withoutConfigure, 'management');
      const attempts: number[] = [];
      const app = scene.app({ url: provision === 'verify' ? scene.managed(user) : user, provision, topics });
      await consumeBilling(app, attempts).start();
      await app.publish('orders', 1, { key: 'user.made', headers: { 'x-tenant': 'a', size: 2, rush: 'yes' } });
      await app.publish('tagged', 2, { headers: { flag: true } });
      await app.send('billing', 3, { delay: '1s' });
      await scene.eventually(() => scene.ready('billing.dead')).toBe(3);
      scene.expect(attempts.sort()).toEqual([1, 1, 1, 2, 2, 2]);
      scene.expect(await app.deadLetters('billing').purge()).toBe(3);
    });
  }

  scenario('the description is what provisioning makes, and verify names what is missing', async (scene) => {
    const { expect } = scene;
    const verify = () =>
      consumeBilling(scene.app({ url: scene.managed(), provision: 'verify', topics }), [], null).start();
    await expect(verify()).rejects.toThrow("The exchange 'tagged' does not exist");
    const app = consumeBilling(scene.app({ topics }), [], null);
    await app.start();
    const { resources, exporters } = await app.inspect.topology();
    expect(exporters.definitions).toThrow("tests the header 'rush' for bytes or for presence");
    const described = resources.filter(({ type, name }) => type === 'queue' && !/wait\.\d+[smh]$/.test(name));
    const made: { name: string; arguments: unknown }[] = await scene.api('GET', 'queues');
    expect(Object.fromEntries(made.map((queue) => [queue.name, queue.arguments]))).toEqual(
      Object.fromEntries(described.map(({ name, settings }) => [name, settings])),
    );
    await verify();
    await scene.channel.unbindQueue('billing', 'orders', 'order.*');
    await expect(verify()).rejects.toThrow(
      "The binding of 'billing' to 'orders' with the key 'order.*' does not exist",
    );
    await scene.channel.deleteQueue('billing.wait.100ms');
    await expect(verify()).rejects.toThrow("'billing.wait.100ms' does not exist");
    const denied = consumeBilling(scene.app({ url: await scene.user(withoutConfigure), topics }));
    await expect(denied.start()).rejects.toThrow('ACCESS_REFUSED');
  });

  scenario('settings are unverified without the management API, and judged with it', async (scene) => {
    const diagnose = async (url: string) => {
      const app = scene.app({ url, retry: { delays: ['1m'] } });
      app.consume('work', () => {});
      await app.start().catch(() => {});
      const doctor = scene.app({ url, retry: { delays: ['1m'] } });
      doctor.consume('work', () => {});
      return (await doctor.inspect.diagnose()).map(({ severity, problem }) => `${severity}: ${problem}`).join('\n');
    };
    scene.expect(await diagnose(scene.url)).toMatch(/^unverified: /);
    scene.expect(await diagnose(scene.managed())).toBe('');
    const definition = { expires: 3_600_000, 'message-ttl': 5000, 'delivery-limit': 2 };
    await scene.api('PUT', 'policies', 'tidy', { pattern: '.*', definition });
    const findings = await diagnose(scene.managed());
    scene.expect(findings).toContain("loss: A policy deletes 'work.wait.1m'");
    scene.expect(findings).toContain("ends the wait in 'work.wait.1m' after 5s");
    scene.expect(findings).toContain("'work.dead' lets messages go after 5s");
    scene.expect(findings).toContain('gives up after 3 deliveries');
  });

  scenario('depths and lists tell what the broker knows, and nothing else', async (scene) => {
    const app = scene.app({ retry: { immediate: 0, delays: ['7m'] } });
    app.consume('work', ({ body }) => (body ? fail() : Promise.reject(new PermanentError())));
    await app.start();
    await scene.put('work', [0, 1, 1]);
    const counts = { ready: 0, waiting: [{ delay: 420_000, count: 2 }], suspect: 0, dead: 1 };
    await scene.eventually(() => app.inspect.depths('work')).toMatchObject({ ...counts, inFlight: undefined });
    const [blind, sighted] = [scene.app().inspect, scene.app({ url: scene.managed() }).inspect];
    scene.expect((await blind.depths('work')).waiting).toBeUndefined();
    scene.expect(await blind.queues()).toBeUndefined();
    await scene.eventually(() => sighted.depths('work')).toMatchObject({ ...counts, inFlight: 0 });
    await scene.channel.assertQueue('other.dead');
    scene.expect(await sighted.queues()).toEqual(['other.dead', 'work']);
    await scene.expect(blind.depths('nothing')).rejects.toMatchObject({ kind: 'not-found' });
  });
});
