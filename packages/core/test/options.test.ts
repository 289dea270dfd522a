import { BackPressureError, ConfigError, createApp } from 'ackord';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { eventually, memoryApp } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

describe('createApp', () => {
  test.each([
    [{ url: 'ampq://user:hunter2@host' }, /url must start with one of file: memory: amqp: amqps: sqs: pubsub:/],
    [{ url: 'user:hunter2@host' }, /url must start with/],
    [{ url: new URL('amqp://user:hunter2@host') }, /url must be a string/],
    [{ provision: 'amqp://user:hunter2@host' }, /provision must be \("create" \| "verify" \| "none"\)/],
    [{ uri: 'amqp://user:hunter2@host' }, /uri is not an option; use one of url, /],
    [{ stopTimeout: 'amqp://user:hunter2@host' }, /stopTimeout must be milliseconds/],
    [{ maxPendingSends: 'amqp://user:hunter2@host' }, /maxPendingSends must be a whole number/],
    ['amqp://user:hunter2@host', /createApp: takes an object of options; write createApp\({ url }\)/],
    [{ logger: {} }, /logger must be an object with the methods debug, info, warn, error/],
    [{ topics: { orders: { type: 'fan-out' } } }, /topics.orders.type must be/],
    [{ retry: { delays: ['soon'] } }, /createApp: retry: delays\[0\]/],
  ])('refuses %j, and shows no password', (options, message) => {
    expect(() => createApp(options)).toThrow(message);
    expect(() => createApp(options)).not.toThrow(/hunter2/);
  });

  test('takes ACKORD_URL as people write it', async () => {
    vi.stubEnv('ACKORD_URL', ' MEMORY:\r\n');
    const app = memoryApp({ url: '' });
    expect((await app.inspect.topology()).transport).toBe('embedded');
  });

  test("refuses a path with a '~' that no shell has expanded", async () => {
    await expect(memoryApp({ url: 'file:~/broker.db' }).start()).rejects.toThrow('write the home directory out');
  });

  test('refuses to fall back to a local file in production', () => {
    vi.stubEnv('ACKORD_URL', '');
    vi.stubEnv('NODE_ENV', 'production');
    expect(() => createApp()).toThrow(/url is required in production; set ACKORD_URL/);
  });
});

describe('consume', () => {
  test('says so when the handler comes before the options', () => {
    expect(() => memoryApp().consume('work', () => {}, {})).toThrow('give the options first, and the handler last');
  });

  test.each([
    [{ concurency: 5 }, /consume\('work'\): concurency is not an option; use one of .*concurrency/],
    [{ concurrency: 0 }, /concurrency must be a whole number of at least 1, not 0/],
    [{ concurrency: '5' }, /concurrency must be a whole number/],
    [{ lease: 30 }, /lease must be at least '100ms'; a plain number is milliseconds/],
    [{ schema: { parse() {} } }, /schema must be a Standard Schema/],
    [{ decode: 'xml' }, /decode must be 'json', 'text', 'bytes' or a function/],
    [{ size: 10 }, /size is not an option/],
    [{ subscribe: [{ key: 'a.*' }] }, /subscribe\[0\].topic is required/],
    [{ subscribe: [{ topic: 'all', key: 'a' }] }, /all is a fanout topic, which does not route by key/],
    [{ subscribe: [{ topic: 'exact' }] }, /exact is a direct topic, which routes by exact key/],
    [{ subscribe: [{ topic: 'other', headers: {} }] }, /headers must be an object with at least one/],
    [{ deadLetterQueue: 'work' }, /dead letters cannot go to the queue itself/],
  ])('refuses %j', (options, message) => {
    const app = memoryApp({ topics: { all: { type: 'fanout' }, exact: { type: 'direct' } } });
    expect(() => app.consume('work', options, () => {})).toThrow(message);
  });

  test('refuses a missing handler, a second consumer of a queue, and a consumer after start', async () => {
    const app = memoryApp();
    expect(() => app.consume('work', {})).toThrow(/the handler.* must be a function/);
    app.consume('work', () => {});
    expect(() => app.consume('work', () => {})).toThrow(/already consumes that queue/);
    await app.start();
    expect(() => app.consume('late', () => {})).toThrow(/call this before start/);
  });

  test('ignores the blocks of other transports, and checks its own', async () => {
    const foreign = memoryApp();
    foreign.consume('work', { sqs: { anything: 1 }, rabbitmq: { queueType: 'classic' } }, () => {});
    await foreign.start();
    expect(foreign.health().ok).toBe(true);

    const own = memoryApp();
    own.consume('work', { embedded: { anything: 1 } }, () => {});
    await expect(own.start()).rejects.toThrow(/anything is not an option/);
  });

  test('middleware that forgets to return a handler fails the start', async () => {
    const app = memoryApp().use(() => {});
    app.consume('work', () => {});
    await expect(app.start()).rejects.toThrow(/middleware must return a handler/);
  });
});

describe('send', () => {
  const circular = {};
  circular.self = circular;

  test.each([
    ['no body', undefined, {}, /body must be JSON data or a Uint8Array, not undefined/],
    ['a promise', Promise.resolve(1), {}, /not Promise/],
    ['a map', new Map([[1, 2]]), {}, /not Map/],
    ['an ArrayBuffer', new ArrayBuffer(4), {}, /not ArrayBuffer/],
    ['a circular body', circular, {}, /cannot be written as JSON/],
    ['a date as a header', 1, { headers: { at: new Date() } }, /header "at" must/],
    ['a circular header', 1, { headers: { circular } }, /at most 16 deep/],
    ['an unknown option', 1, { routingKey: 'a' }, /routingKey is not an option; use one of id, key/],
    ['an encoding without bytes', {}, { contentEncoding: 'gzip' }, /pass the encoded body as a Uint8Array/],
  ])('rejects %s', async (_, body, options, message) => {
    const app = memoryApp();
    app.consume('work', () => {});
    const sending = app.send('work', body, options);
    await expect(sending).rejects.toThrow(message);
    await expect(sending).rejects.toBeInstanceOf(ConfigError);
  });

  test('refuses at once what is past maxPendingSends, and takes more when those are confirmed', async () => {
    const app = memoryApp({ maxPendingSends: 3 });
    app.consume('work', () => {});
    await app.start();
    const results = await Promise.allSettled([1, 2, 3, 4].map((body) => app.send('work', body)));
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'fulfilled', 'rejected']);
    expect(results[3].reason).toBeInstanceOf(BackPressureError);
    await expect(app.send('work', 5)).resolves.toBeUndefined();
  });

  test("what is published before start reaches the app's own subscribers", async () => {
    const app = memoryApp();
    const received = new Promise((resolve) => app.consume('work', { subscribe: [{ topic: 'orders' }] }, resolve));
    await app.publish('orders', 'early');
    await app.start();
    expect((await received).body).toBe('early');
  });

  test('a message is what it was at the call, even before the transport has loaded', async () => {
    const app = memoryApp();
    const seen = [];
    app.consume('work', { concurrency: 1 }, ({ body, headers }) => seen.push([body.count, headers.counts[0]]));
    const [body, headers] = [{}, { counts: [] }];
    const sending = [1, 2].map((count) => {
      [body.count, headers.counts[0]] = [count, count];
      return app.send('work', body, { headers });
    });
    await Promise.all([...sending, app.start()]);
    await vi.waitFor(
      () =>
        expect(seen).toEqual([
          [1, 1],
          [2, 2],
        ]),
      eventually,
    );
  });

  test('a send that nobody awaited is stored before stop resolves', async () => {
    const app = memoryApp();
    app.consume('work', () => {});
    const sending = app.send('work', 1);
    await app.stop();
    await expect(sending).resolves.toBeUndefined();
  });
});
