import { once } from 'node:events';
import { createServer } from 'node:http';
import { BrokerError, healthHandler } from 'ackord';
import { embedded } from 'ackord/embedded';
import { expect, onTestFinished, test, vi } from 'vitest';
import { collectGarbageOften, eventually, memoryApp } from './support.ts';

async function probesOf(app) {
  const handlers = { '/ready': healthHandler(app), '/live': healthHandler(app, 'liveness') };
  const server = createServer((request, response) => handlers[request.url](request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const get = (path) => fetch(`http://127.0.0.1:${server.address().port}${path}`);
  return async () => {
    const [ready, live] = [await get('/ready'), await get('/live')];
    return [(await ready.json()).consumers[0].state, ready.status, live.status];
  };
}

test('the probes follow an app from start to stop, and a pause is no fault', async () => {
  const app = memoryApp();
  const consumer = app.consume('work', () => {});
  const probe = await probesOf(app);
  expect(await probe()).toEqual(['idle', 503, 200]);
  await app.start();
  expect(await probe()).toEqual(['consuming', 200, 200]);
  consumer.pause();
  expect(await probe()).toEqual(['paused', 200, 200]);
  await app.stop();
  expect(await probe()).toEqual(['stopped', 503, 503]);
});

test.each(['consume', 'consumeBatch'])('%s is unhealthy while every slot is stuck, and only then', async (method) => {
  const app = memoryApp({ retry: { immediate: 0, delays: [] } });
  const hanging = [];
  const batch = method === 'consumeBatch' ? { size: 5, wait: 1 } : {};
  app[method](
    'work',
    { concurrency: 2, timeout: 200, ...batch },
    () => new Promise((resolve) => hanging.push(resolve)),
  );
  const probe = await probesOf(app);
  await app.start();
  await app.send('work', 1);
  await vi.waitFor(async () => expect((await app.inspect.depths('work')).dead).toBe(1), eventually);
  expect(await probe()).toEqual(['consuming', 200, 200]);
  await app.send('work', 2);
  await vi.waitFor(async () => expect(await probe()).toEqual(['stuck', 503, 503]), eventually);
  hanging[0]();
  await vi.waitFor(async () => expect(await probe()).toEqual(['consuming', 200, 200]), eventually);
});

test.each(['receive', 'ack'])('a consumer that cannot %s is unhealthy until it can', async (call) => {
  // The timer that cuts short a poll of an empty queue must not be collected.
  collectGarbageOften();
  const transport = embedded({ url: 'memory:' });
  const open = transport.open.bind(transport);
  let failing = true;
  transport.open = async (...args) => {
    const receiver = await open(...args);
    const works = receiver[call].bind(receiver);
    receiver[call] = (...rest) =>
      failing ? Promise.reject(new BrokerError('fatal', 'Access denied')) : works(...rest);
    return receiver;
  };
  const app = memoryApp({ transport });
  app.consume('work', () => {});
  const probe = await probesOf(app);
  await app.start();
  await app.send('work', 1);
  await vi.waitFor(async () => expect(await probe()).toEqual(['recovering', 503, 503]), eventually);
  expect(app.health().consumers[0].detail).toBe(`Cannot ${call}: Access denied`);
  failing = false;
  await vi.waitFor(async () => expect(await probe()).toEqual(['consuming', 200, 200]), eventually);
});

test('a receiver that answers at once with nothing is polled with backoff', async () => {
  const transport = embedded({ url: 'memory:' });
  const open = transport.open.bind(transport);
  let polls = 0;
  transport.open = async (...args) => {
    const receiver = await open(...args);
    const waits = receiver.receive.bind(receiver);
    receiver.receive = (...rest) => (++polls < 1000 ? Promise.resolve([]) : waits(...rest));
    return receiver;
  };
  const app = memoryApp({ transport });
  app.consume('work', () => {});
  await app.start();
  await vi.waitFor(() => expect(polls).toBeGreaterThan(4), eventually);
  expect(polls).toBeLessThan(100);
});
