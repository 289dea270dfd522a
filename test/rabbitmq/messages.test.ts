import type { Headers, SubscribeOptions } from 'ackord';
import fc from 'fast-check';
import { deadLetters, fail, onEachRabbit, range } from './scene.ts';

const once = { immediate: 0, delays: ['50ms'] };

const { value: headerValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.integer(),
      fc.double().filter((number) => !Object.is(number, -0)),
      fc.boolean(),
      fc.constant(null),
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    ),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('!', 'value', '__proto__', 'a'), tie('value'), { noNullPrototype: true }),
  ),
}));
const headerName = fc.constantFrom('CC', 'BCC', '!', '__proto__', 'x-tenant', 'naïve', 'constructor');

onEachRabbit((scenario) => {
  scenario(
    'a foreign message keeps its properties and header types through a retry and into its grave',
    async (scene) => {
      const app = scene.app({ retry: once });
      app.consume('work', { decode: 'bytes' }, fail);
      await app.start();
      await scene.channel.assertQueue('bystander');
      const kept = {
        ...{ messageId: 'm1', correlationId: 'c1', replyTo: 'replies', type: 'Paid', appId: 'shop' },
        ...{ priority: 3, timestamp: 1700000000, contentType: 'application/x-thing' },
      };
      const headers = {
        at: { '!': 'timestamp', value: 1700000000 },
        price: { '!': 'decimal', value: { places: 2, digits: 1999 } },
        nested: { list: [1, 2.5, true, null, Buffer.from([0, 255])], big: 2 ** 40 },
      };
      const userId = new URL(scene.url).username;
      const body = Buffer.from([0xff, 0, 0xfe]);
      scene.channel.sendToQueue('work', body, { ...kept, headers, userId, expiration: 600_000, CC: ['bystander'] });

      const { content, properties } = await scene.take('work.dead');
      scene.expect(content).toEqual(body);
      scene
        .expect(properties)
        .toMatchObject({ ...kept, headers, deliveryMode: 2, expiration: undefined, userId: undefined });
      scene.expect(properties.headers).toMatchObject({ 'ackord-reason': 'exhausted', 'ackord-attempt': '2' });
      scene.expect(properties.headers).not.toHaveProperty('x-death');
      scene.expect(await scene.ready('bystander')).toBe(1);
    },
  );

  scenario('any headers survive sending, a retry and dead-lettering', async (scene) => {
    const app = scene.app({ retry: once });
    app.consume('work', { concurrency: 50 }, fail);
    await app.start();
    const tables = fc.dictionary(headerName, headerValue, { noNullPrototype: true }) as fc.Arbitrary<Headers>;
    const samples = fc.sample(tables, { seed: 1, numRuns: 200 });
    await Promise.all(samples.map((headers, index) => app.send('work', index, { headers, id: `${index}` })));
    await scene.eventually(() => scene.ready('work.dead')).toBe(samples.length);
    for (const { id, headers } of await deadLetters(app, 'work')) {
      scene.expect(Object.entries(headers).sort()).toEqual(Object.entries(samples[Number(id)]).sort());
    }
  });

  scenario('a message whose headers leave no room for a cause is still dead-lettered', async (scene) => {
    const app = scene.app({ retry: once });
    app.consume('work', fail);
    await app.start();
    const headers = { padding: 'p'.repeat(65_510) };
    await scene.put('work', [1], { headers });
    scene.expect((await scene.take('work.dead')).properties.headers).toMatchObject(headers);
  });

  scenario('more headers than amqplib can write survive a retry, a dead letter and a redrive', async (scene) => {
    const app = scene.app({ retry: once });
    const seen: unknown[] = [];
    app.consume('work', ({ body, headers, attempt }) => seen.push({ body, headers, attempt }) && fail());
    await app.start();
    // The management API stands in for a client with no such limit.
    const headers = { tenant: 'a', padding: 'p'.repeat(100_000) };
    const message = { routing_key: 'work', properties: { headers }, payload: '1', payload_encoding: 'string' };
    await scene.broker.server.api('POST', `exchanges${new URL(scene.url).pathname}/amq.default/publish`, message);
    await scene.eventually(() => scene.ready('work.dead')).toBe(1);
    const [{ raw, ...letter }] = await deadLetters(app, 'work');
    scene
      .expect({ ...letter, body: Buffer.from(raw).toString() })
      .toMatchObject({ body: '1', headers, reason: 'exhausted' });
    await app.deadLetters('work').redrive();
    await scene.eventually(() => seen).toEqual([1, 2, 1, 2].map((attempt) => ({ body: 1, headers, attempt })));
  });

  for (const type of ['topic', 'direct', 'fanout', 'headers'] as const) {
    for (const declared of [true, false]) {
      scenario(`a ${type} exchange, ${declared ? 'declared' : 'adopted'}, routes by key and headers`, async (scene) => {
        if (!declared) await scene.channel.assertExchange('events', type);
        const app = scene.app({ topics: declared ? { events: { type } } : {} });
        const key = { topic: 'order.*', direct: 'order.paid', fanout: undefined, headers: undefined }[type];
        const filters: Record<string, Partial<SubscribeOptions>> = {
          plain: {},
          all: { headers: { 'x-tenant': 'a', size: 1 } },
          any: { headers: { 'x-tenant': 'a', rush: null }, match: 'any' },
        };
        const got: Record<string, unknown[]> = { plain: [], all: [], any: [] };
        for (const [queue, filter] of Object.entries(filters)) {
          const subscribe = [{ topic: 'events', key, ...filter }];
          app.consume(queue, { subscribe, concurrency: 1 }, ({ body }) => got[queue].push(body));
        }
        await app.start();
        const fitting = { 'x-tenant': 'a', size: 1 };
        await app.publish('events', 'other key', { key: 'user.made', headers: fitting });
        await app.publish('events', 'other tenant', { key: 'order.paid', headers: { 'x-tenant': 'b', size: 1 } });
        await app.publish('events', 'text size', { key: 'order.paid', headers: { 'x-tenant': 'a', size: '1' } });
        await app.publish('events', 'rush', { key: 'order.paid', headers: { rush: false } });
        await app.publish('events', 'fits', { key: 'order.paid', headers: fitting });
        const first = key ? [] : ['other key'];
        await scene
          .eventually(() => got)
          .toEqual({
            plain: [...first, 'other tenant', 'text size', 'rush', 'fits'],
            all: [...first, 'fits'],
            any: [...first, 'text size', 'rush', 'fits'],
          });
      });
    }
  }

  scenario('what an exchange cannot do is refused at start', async (scene) => {
    await scene.channel.assertExchange('everyone', 'fanout');
    await scene.channel.assertExchange('exact', 'direct');
    const start = (subscription: SubscribeOptions, topics = {}) => {
      const app = scene.app({ topics });
      app.consume('work', { subscribe: [subscription] }, () => {});
      return app.start();
    };
    await scene.expect(start({ topic: 'everyone', key: 'a' })).rejects.toThrow('a fanout exchange would ignore');
    await scene.expect(start({ topic: 'exact' })).rejects.toThrow('needs a key');
    await scene.expect(start({ topic: 'amq.direct' })).rejects.toThrow('needs a key');
    await scene
      .expect(start({ topic: 'exact' }, { exact: { type: 'topic' } }))
      .rejects.toThrow("with the type 'direct'");
  });

  scenario('each of many sends gets its own answer', async (scene) => {
    await scene.channel.assertQueue('there');
    await scene.channel.assertQueue('full', { maxLength: 1, overflow: 'reject-publish' });
    await scene.put('full', [0]);
    const app = scene.app({ sendTimeout: '2s' });
    await app.send('there', 'connected');
    const queues = range(300).map((index) => ['there', 'missing', 'full'][index % 3]);
    const answers = await Promise.all(
      queues.map((queue) =>
        app.send(queue, 'same', { id: 'same' }).then(
          () => 'stored',
          (error) => error.kind,
        ),
      ),
    );
    scene
      .expect(answers)
      .toEqual(queues.map((queue) => ({ there: 'stored', missing: 'not-found', full: 'transient' })[queue]));
    scene.expect(await scene.ready('there')).toBe(101);
  });
});
