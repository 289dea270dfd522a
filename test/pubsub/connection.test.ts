import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { pubsub } from 'ackord/pubsub';
import { expect, test, vi } from 'vitest';
import { startProxy } from '../brokers/proxy.ts';
import { PubsubServer } from '../brokers/pubsub-server/server.ts';
import { eventually, stage } from './support.ts';

vi.setConfig({ maxConcurrency: 10 });

async function behindProxy(context, answersPings = true) {
  const server = await new PubsubServer({ answersPings }).listen();
  const proxy = await startProxy(server.port);
  context.onTestFinished(async () => {
    await proxy.stop();
    server.stop();
  });
  const emulator = `127.0.0.1:${proxy.port}`;
  const broker = { server, emulator, project: 'shop', url: `pubsub://shop?emulator=${emulator}` };
  return { ...(await stage(broker, context)), ...broker, proxy };
}

for (const answersPings of [true, false]) {
  const kind = `a server that ${answersPings ? 'answers' : 'ignores'} pings`;

  test.concurrent(`idle streams stay open, and count as contact, on ${kind}`, async (context) => {
    const { app, queue, server } = await behindProxy(context, answersPings);
    const worker = app();
    worker.consume(queue, () => {});
    await worker.start();
    const [startedAt, { streamsOpened }] = [Date.now(), server.stats()];
    await sleep(10_000);
    expect(server.stats().streamsOpened).toBe(streamsOpened);
    expect(worker.health().consumers[0].lastBrokerContact.getTime()).toBeGreaterThan(startedAt + 1000);
  });

  test.concurrent(`messages flow again after a black hole, on ${kind}`, async (context) => {
    const { app, queue, proxy } = await behindProxy(context, answersPings);
    const worker = app();
    const handled = [];
    worker.consume(queue, { lease: '10s' }, ({ body }) => void handled.push(body));
    await worker.start();
    proxy.blackHole();
    await eventually(() => expect(worker.health().ok).toBe(false));
    proxy.restore();
    // The server still takes the old streams for live, and gives them their share.
    await eventually(async () => {
      await worker.send(queue, 1);
      expect([handled[0], worker.health().ok]).toEqual([1, true]);
    });
  });
}

test.concurrent('a broker that is down at the start is waited for', async (context) => {
  const { app, queue, proxy, logs } = await behindProxy(context);
  const worker = app();
  worker.consume(queue, () => {});
  proxy.refuse();
  const started = worker.start();
  await eventually(() => expect(logs.join()).toMatch(/UNAVAILABLE/));
  proxy.restore();
  await started;
  expect(worker.health().ok).toBe(true);
});

test.concurrent('PUBSUB_EMULATOR_HOST is honoured, and a stopped app lets its process end while calls hang', async (context) => {
  const { server, emulator } = await behindProxy(context);
  server.inject({ method: 'Acknowledge', hang: true });
  const program = `
    const { createApp } = await import('./src/index.ts');
    const app = createApp({ url: 'pubsub://shop' });
    const handled = new Promise((resolve) => app.consume('jobs', ({ body }) => resolve(body)));
    await app.start();
    await app.send('jobs', 'hello');
    console.log(await handled);
    await app.stop({ timeout: 200 });`;
  const env = { ...process.env, PUBSUB_EMULATOR_HOST: emulator };
  const run = promisify(execFile)(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], {
    env,
    timeout: 55_000,
  });
  expect((await run).stdout).toBe('hello\n');
});

test.concurrent('a connection that never completes does not keep a stopped process alive', async (context) => {
  const { proxy, url } = await behindProxy(context);
  proxy.blackHole();
  const program = `
    const { createApp } = await import('./src/index.ts');
    const app = createApp({ url: '${url}', sendTimeout: 100 });
    console.log(await app.send('jobs', 1).catch((error) => error.kind));
    await app.stop();`;
  const run = promisify(execFile)(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], {
    timeout: 55_000,
  });
  expect((await run).stdout).toBe('transient\n');
});

test('a damaged key file is named as the cause, and not quoted', async ({ onTestFinished }) => {
  const directory = await mkdtemp(join(tmpdir(), 'ackord-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  vi.stubEnv('PUBSUB_EMULATOR_HOST', '');
  onTestFinished(() => vi.unstubAllEnvs());
  const keyFilename = join(directory, 'key.json');
  const transport = pubsub({ url: 'pubsub://shop', endpoint: '127.0.0.1:1', client: { keyFilename } });
  await expect(transport.connect({})).rejects.toMatchObject({
    kind: 'fatal',
    message: expect.stringMatching(/GOOGLE_APPLICATION_CREDENTIALS.*key\.json/),
  });
  await writeFile(keyFilename, '{"private_key": hunter2}');
  vi.stubEnv('GOOGLE_APPLICATION_CREDENTIALS', keyFilename);
  const error = await pubsub({ url: 'pubsub://shop', endpoint: '127.0.0.1:1' })
    .connect({})
    .catch((thrown) => thrown);
  expect([error.kind, error.message.includes('hunter2')]).toEqual(['fatal', false]);
});

test.each([
  [{ url: 'pubsub://' }, 'url must be pubsub://PROJECT'],
  [{ url: 'pubsub://localhost:8085' }, 'url must be pubsub://PROJECT'],
  [{ url: 'pubsub://me:hunter2@shop' }, /^(?!.*hunter2).*url must be/],
  [{ url: 'pubsub://shop?emulater=x' }, 'emulater is not an option'],
  [{ url: 'pubsub://shop?url=x' }, 'url is not an option'],
  [{ url: 'pubsub://shop?filters=no' }, 'filters must be'],
  [{ url: 'pubsub://shop?retention=60d' }, 'retention must be from 10 minutes to 31 days'],
  [{ url: 'pubsub://shop', keyAttribute: 'googkey' }, 'keyAttribute must be'],
  [{ url: 'pubsub://shop', emulator: 'http://localhost' }, 'emulator must be a host'],
])('%o is refused', (options, message) => {
  expect(() => pubsub(options)).toThrow(message);
});
