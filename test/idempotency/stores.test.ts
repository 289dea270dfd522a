import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { type IdempotencyStore, idempotent, memoryStore, postgresStore, redisStore } from 'ackord';
import { Redis } from 'ioredis';
import pg from 'pg';
import { createClient } from 'redis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { fileBroker } from '../brokers/embedded.ts';
import { postgresServer } from '../brokers/postgres.ts';
import { startProxy } from '../brokers/proxy.ts';
import { redisServer } from '../brokers/redis.ts';
import { storeContract } from './store-contract.ts';
import { watchedApp } from './support.ts';

type Open = (url: string) => Promise<{ store: IdempotencyStore; close(): unknown }>;
const ignore = () => {};

const ioredis: Open = async (url) => {
  const client = new Redis(url).on('error', ignore);
  return { store: redisStore(client), close: () => client.disconnect() };
};
const nodeRedis: Open = async (url) => {
  const client = await createClient({ url }).on('error', ignore).connect();
  return { store: redisStore(client), close: () => client.destroy() };
};
const postgres: Open = async (connectionString) => {
  const pool = new pg.Pool({ connectionString }).on('error', ignore);
  return { store: postgresStore(pool), close: () => pool.end() };
};

function describeClient(name: string, open: Open, url: () => string) {
  describe(name, () => {
    let opened: Awaited<ReturnType<Open>>;
    beforeAll(async () => {
      opened = await open(url());
    });
    afterAll(() => opened.close());
    storeContract(() => opened.store);

    test.concurrent('while the server is away nothing is handled, and afterwards each message once', async (t) => {
      const through = new URL(url());
      const proxy = await startProxy(Number(through.port));
      through.port = String(proxy.port);
      const { store, close } = await open(through.href);
      t.onTestFinished(async () => {
        await close();
        await proxy.stop();
      });
      const { app, until } = watchedApp(t, { retry: { immediate: 0, delays: Array(500).fill(50) } });
      const [queue, handled] = [randomUUID(), [] as string[]];
      const use = [idempotent({ store, storeTimeout: 500, lease: '2s', busyDelay: 50 })];
      app.consume(queue, { use }, ({ id }) => handled.push(id));
      await app.start();

      proxy.refuse();
      for (const id of ['a', 'b', 'a']) await app.send(queue, {}, { id });
      await until('retry', 6);
      expect(handled).toEqual([]);
      proxy.restore();
      await until('ack', 3);
      expect(handled.sort()).toEqual(['a', 'b']);
    });
  });
}

describe('memory', () => {
  const store = memoryStore();
  storeContract(() => store);

  test('past maxKeys it forgets the oldest done key, and never a claim', async () => {
    const small = memoryStore({ maxKeys: 2 });
    await small.claim('held', 'owner', 60_000);
    for (const key of ['a', 'b', 'c', 'b', 'd']) await small.complete(key, 60_000);
    const results = await Promise.all(['held', 'a', 'b', 'c', 'd'].map((key) => small.claim(key, 'other', 60_000)));
    expect(results).toEqual(['busy', 'claimed', 'done', 'claimed', 'done']);
  });
});

describeBroker(redisServer, (running) => {
  describeClient('ioredis', ioredis, () => running().url);
  describeClient('node-redis', nodeRedis, () => running().url);

  test('a worker that is killed in mid-handler does not make the next one skip the message', async (t) => {
    const broker = await fileBroker.start();
    const { store, close } = await ioredis(running().url);
    onTestFinished(() => Promise.all([close(), broker.stop()]));
    const program = fileURLToPath(new URL('dying-worker.ts', import.meta.url));
    const worker = spawn(process.execPath, ['--import', 'tsx', program, broker.url, running().url], {
      stdio: 'inherit',
    });
    expect(await once(worker, 'exit')).toEqual([null, 'SIGKILL']);

    const { app, until } = watchedApp(t, { url: broker.url });
    const handled: string[] = [];
    app.consume('killed', { use: [idempotent({ store, busyDelay: 100 })] }, ({ id }) => handled.push(id));
    await app.start();
    await until('ack');
    expect(handled).toEqual(['one']);
  });

  test('a done key has the stored form that later releases must read, and expires', async (t) => {
    const client = new Redis(running().url);
    onTestFinished(() => client.disconnect());
    const { app, until } = watchedApp(t);
    app.consume('billing', { use: [idempotent({ store: redisStore(client) })] }, ignore);
    await app.start();
    await app.send('billing', {}, { id: 'order-1' });
    await until('ack');
    await app.stop();
    expect(await client.get('ackord:idempotency:["billing","order-1"]')).toBe('done');
    expect(await client.ttl('ackord:idempotency:["billing","order-1"]')).toBeGreaterThan(6 * 86_400);
  });
});

describeBroker(postgresServer, (running) => {
  describeClient('pg', postgres, () => running().url);

  function poolOf(user = 'postgres') {
    const pool = new pg.Pool({ connectionString: running().url.replace('postgres@', `${user}@`) });
    onTestFinished(() => pool.end());
    return pool;
  }

  test('workers that start together create the table once', async () => {
    const pool = poolOf();
    for (const table of ['race_1', 'race_2', 'race_3']) {
      const claims = Array.from({ length: 8 }, () => postgresStore(pool, { table }).claim('k', randomUUID(), 60_000));
      expect((await Promise.all(claims)).filter((result) => result === 'claimed')).toHaveLength(1);
    }
  });

  test('a user who may not create tables can use one that exists, in any schema', async () => {
    const admin = poolOf();
    await admin.query('CREATE SCHEMA "user"; CREATE ROLE worker LOGIN; GRANT USAGE ON SCHEMA "user" TO worker');
    const store = postgresStore(poolOf('worker'), { table: 'user.order' });
    await expect(store.claim('k', 'owner', 60_000)).rejects.toThrow('permission denied');
    await postgresStore(admin, { table: 'user.order' }).release('k', 'owner');
    await admin.query('GRANT SELECT, INSERT, UPDATE, DELETE ON "user"."order" TO worker');
    await store.complete('k', 60_000);
    expect(await store.claim('k', 'owner', 60_000)).toBe('done');
  });

  test('expired rows are deleted as messages are handled', async () => {
    const pool = poolOf();
    const store = postgresStore(pool, { table: 'pruned' });
    await store.claim('held', 'owner', 60_000);
    await pool.query("INSERT INTO pruned SELECT n, NULL, now() - interval '1s' FROM generate_series(1, 1500) n");
    await store.complete('fresh', 60_000);
    expect((await pool.query('SELECT key FROM pruned ORDER BY key')).rows).toEqual([{ key: 'fresh' }, { key: 'held' }]);
  });
});

test('a wrong client, table or store is refused by name', () => {
  const pool = new pg.Pool();
  expect(() => redisStore('redis://user:secret@host' as never)).toThrow(/^redisStore: .*ioredis or redis$/);
  expect(() => postgresStore(undefined as never)).toThrow('must be a Pool of pg');
  expect(() => postgresStore(pool, { table: 'a"; DROP TABLE b' })).toThrow('table must be name or schema.name');
  expect(() => idempotent({ store: pool as never })).toThrow('store must be a store, such as redisStore(client)');
  expect(() => idempotent({ store: memoryStore(), ttl: '1h' } as never)).toThrow('ttl is not an option');
});
