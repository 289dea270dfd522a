import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ConsumeOptions,
  type Handler,
  type IdempotencyStore,
  type IdempotentOptions,
  idempotent,
  type Message,
  type Middleware,
  memoryStore,
  PermanentError,
  systemClock,
} from 'ackord';
import { describe, expect, type TestContext, test } from 'vitest';
import { eventually, latch, watchedApp } from './support.ts';

const KEY = '["q","one"]';
const fail = () => Promise.reject(new Error('down'));

interface Setup extends Partial<IdempotentOptions> {
  consume?: ConsumeOptions;
  outer?: Middleware[];
}

/** One idempotent consumer. Its nth call goes to the nth handler, and later ones succeed. */
async function worker(t: TestContext, { consume, outer = [], ...options }: Setup, ...handlers: Handler[]) {
  const watched = watchedApp(t);
  const calls: Message[] = [];
  const use = [...outer, idempotent({ store: memoryStore(), busyDelay: 20, lease: '10m', ...options })];
  watched.app.consume('q', { ...consume, use }, (message) => handlers[calls.push(message) - 1]?.(message));
  await watched.app.start();
  const send = (body: unknown = {}, id = 'one') => watched.app.send('q', body, { id });
  return { ...watched, calls, send };
}

/** A memory store whose time passes only when the test says, so that load cannot expire a claim. */
function storeWithTime() {
  let now = 0;
  const store = memoryStore({ clock: { ...systemClock, now: () => now } });
  return { store, advance: (by: number) => (now += by) };
}

describe.concurrent('idempotent', () => {
  test('a duplicate of a handled message is acked without a call', async (t) => {
    const { send, until, calls } = await worker(t, {});
    await send();
    await until('ack');
    await Promise.all([send(), send({}, 'two')]);
    await until('ack', 3);
    expect(calls.map(({ id }) => id)).toEqual(['one', 'two']);
  });

  test('a duplicate that meets a live claim spends no attempt, and runs if the first fails', async (t) => {
    const { open, opened } = latch();
    const { send, until, calls, count } = await worker(t, {}, () =>
      opened.then(() => Promise.reject(new PermanentError())),
    );
    await Promise.all([send(), send()]);
    await until('release', 4);
    expect(calls).toHaveLength(1);
    open();
    await until('ack');
    expect(calls.map(({ attempt }) => attempt)).toEqual([1, 1]);
    expect(count('retry')).toBe(0);
  });

  const endings: Record<string, Handler> = {
    'a throw': fail,
    'retry()': (message) => message.retry(),
    'release()': (message) => message.release(10),
    'a retry() that is not awaited': (message) => void message.retry(),
  };
  test.for(Object.keys(endings))('after %s the message runs again before its lease ends', async (name, t) => {
    const { send, until, calls } = await worker(t, {}, endings[name] as Handler);
    await send();
    await until('ack');
    expect(calls).toHaveLength(2);
  });

  test.for([(message: Message) => message.deadLetter('held'), () => Promise.reject(new PermanentError())])(
    'a redriven dead letter runs (%#)',
    async (handler, t) => {
      const { app, send, until, calls } = await worker(t, {}, handler);
      await send();
      await until('dead-letter');
      expect(await app.deadLetters('q').redrive()).toBe(1);
      await until('ack');
      expect(calls).toHaveLength(2);
    },
  );

  test('in-process tries run under the claim of their attempt', async (t) => {
    const { send, until, calls, outcomes } = await worker(t, { consume: { retry: { immediate: 2 } } }, fail, fail);
    await send();
    await until('ack');
    expect([calls.length, outcomes]).toEqual([3, ['ack']]);
  });

  test('work that outer middleware fails after the handler, as a commit can, is not done', async (t) => {
    const commit: Middleware = (next) => async (message) => {
      await next(message);
      if (message.attempt === 1) throw new Error('The commit failed');
    };
    const { send, until, calls } = await worker(t, { outer: [commit] });
    await send();
    await until('ack');
    expect(calls).toHaveLength(2);
  });

  test('with manual ack, the key is held after the handler returns, and done only by ack()', async (t) => {
    const { send, until, calls } = await worker(t, { consume: { ack: 'manual' } });
    await Promise.all([send(), send()]);
    await until('release', 2);
    expect(calls).toHaveLength(1);
    await calls[0]?.retry();
    await eventually(() => expect(calls).toHaveLength(2));
    await calls[1]?.ack();
    await until('ack', 2);
    expect(calls).toHaveLength(2);
  });

  test('a handler that outlives its timeout keeps its retry out, and its late return is not done', async (t) => {
    const { open, opened } = latch();
    const { send, until, calls } = await worker(t, { consume: { timeout: 500 } }, () => opened);
    await send();
    await until('release', 2);
    expect(calls).toHaveLength(1);
    open();
    await until('ack');
    expect(calls.length).toBeGreaterThan(1);
  });

  test('a handler that hangs for good does not keep its retry out for good', async (t) => {
    const { send, until, calls } = await worker(t, { lease: 100, consume: { timeout: 300 } }, () => latch().opened);
    await send();
    await until('ack');
    expect(calls.length).toBeGreaterThan(1);
  });

  test('a claim is renewed for as long as its handler runs, past a failed renewal, and no longer', async (t) => {
    const { store, advance } = storeWithTime();
    const { open, opened } = latch();
    let claims = 0;
    const claim: IdempotencyStore['claim'] = (...args) => {
      advance(40);
      return ++claims === 3 ? fail() : store.claim(...args);
    };
    const { send, until } = await worker(t, { store: { ...store, claim }, lease: 100 }, () => opened);
    await send();
    await eventually(() => expect(claims).toBeGreaterThan(6));
    expect(await store.claim(KEY, 'rival', 100)).toBe('busy');
    open();
    await until('ack');
    const atAck = claims;
    await sleep(150);
    expect(claims).toBe(atAck);
  });

  test('the claim of a worker that died expires, and the message runs', async (t) => {
    const { store, advance } = storeWithTime();
    await store.claim(KEY, 'dead worker', 30_000);
    const { send, until, calls } = await worker(t, { store });
    await send();
    await until('release', 2);
    advance(30_000);
    await until('ack');
    expect(calls).toHaveLength(1);
  });

  test.for([
    ['fails leaves the next claim alone', fail, 'dead-letter', 'busy'],
    ['succeeds marks the key done', () => {}, 'ack', 'done'],
  ] as const)('a stale owner that %s', async ([, finish, outcome, state], t) => {
    const { store, advance } = storeWithTime();
    const { open, opened } = latch();
    const setup = { store, lease: 100, consume: { retry: { immediate: 0, delays: [] } } };
    const { app, send, until, calls, logs } = await worker(t, setup, () => opened.then(finish));
    await send();
    await eventually(() => expect(calls).toHaveLength(1));
    advance(100);
    expect(await store.claim(KEY, 'next', 60_000)).toBe('claimed');
    await eventually(() => expect(logs.join()).toContain('expired under its handler'));
    open();
    await until(outcome);
    await app.stop();
    expect(await store.claim(KEY, 'third', 60_000)).toBe(state);
  });

  test('a store that fails or hangs fails the try by name, and a claim whose answer was lost is freed', async (t) => {
    const store = memoryStore();
    const claim: IdempotencyStore['claim'] = async (key, ...rest) => {
      await store.claim(key, ...rest);
      if (key === KEY) throw new Error('connect redis://user:secret@host failed');
      return new Promise(() => {});
    };
    const { app, send, until, calls } = await worker(t, { store: { ...store, claim }, storeTimeout: 50 });
    await Promise.all([send(), send({}, 'two')]);
    await until('dead-letter', 2);
    const errors: string[] = [];
    for await (const { error } of app.deadLetters('q').list()) errors.push(`${error.name}: ${error.message}`);
    expect(errors.sort()).toEqual([
      'IdempotencyStoreError: The idempotency store did not answer within 50ms',
      'IdempotencyStoreError: The idempotency store failed: connect redis://user:***@host failed',
    ]);
    expect(calls).toEqual([]);
    expect(await store.claim(KEY, 'other', 100)).toBe('claimed');
  });

  test('a failure to record success does not fail the message, and is repeated', async (t) => {
    const store = memoryStore();
    let tries = 0;
    const complete: IdempotencyStore['complete'] = (...args) => (++tries < 3 ? fail() : store.complete(...args));
    const { send, until, calls, count } = await worker(t, { store: { ...store, complete } });
    await Promise.all([send(), send()]);
    await until('ack', 2);
    expect([calls.length, count('retry'), tries]).toEqual([1, 0, 3]);
  });

  test('stop waits for the last record, and a duplicate right behind it does too', async (t) => {
    const store = memoryStore();
    const complete: IdempotencyStore['complete'] = (...args) => sleep(200).then(() => store.complete(...args));
    const { app, send, until, outcomes } = await worker(t, {
      store: { ...store, complete },
      consume: { concurrency: 1 },
    });
    await Promise.all([send(), send(), send({}, 'two')]);
    await until('ack', 3);
    await app.stop();
    expect(outcomes).toEqual(['ack', 'ack', 'ack']);
    expect(await store.claim('["q","two"]', 'other', 100)).toBe('done');
  });

  test('a handler that returns because stop aborted it frees its key', async (t) => {
    const store = memoryStore();
    const untilAborted: Handler = ({ signal }) => new Promise((resolve) => signal.addEventListener('abort', resolve));
    const { app, send, calls } = await worker(t, { store }, untilAborted);
    await send();
    await eventually(() => expect(calls).toHaveLength(1));
    await app.stop({ timeout: 0 });
    expect(await store.claim(KEY, 'other', 100)).toBe('claimed');
  });

  test('stop ends the renewals of a handler that never does', async (t) => {
    const store = memoryStore();
    let claims = 0;
    const claim: IdempotencyStore['claim'] = (...args) => store.claim(...args).finally(() => claims++);
    const { app, send } = await worker(t, { store: { ...store, claim }, lease: 100 }, () => latch().opened);
    await send();
    await eventually(() => expect(claims).toBeGreaterThan(1));
    await app.stop({ timeout: 0 });
    const atStop = claims;
    await sleep(150);
    expect(claims).toBe(atStop);
  });

  test('a batch holds no duplicates, and only its acked messages are done', async (t) => {
    const { app, until } = watchedApp(t);
    const seen: string[] = [];
    app.consumeBatch('q', { wait: 20, use: [idempotent({ store: memoryStore(), busyDelay: 20 })] }, (messages) => {
      for (const message of messages) {
        if (message.id === 'b' && !seen.includes('b')) void message.retry();
        seen.push(message.id);
      }
    });
    await app.start();
    await Promise.all(['a', 'a', 'b', 'c', 'c'].map((id) => app.send('q', {}, { id })));
    await until('ack', 5);
    expect(seen.sort()).toEqual(['a', 'b', 'b', 'c']);
  });

  test.for([
    [undefined, 2],
    ['shared', 1],
  ] as const)('with scope %s, two queues that get one message make %i calls', async ([scope, expected], t) => {
    const { app, until } = watchedApp(t);
    let calls = 0;
    app.use(idempotent({ store: memoryStore(), key: ({ body }) => body as number, scope, busyDelay: 20 }));
    for (const queue of ['billing', 'mail']) app.consume(queue, { subscribe: [{ topic: 'orders' }] }, () => calls++);
    await app.start();
    await app.publish('orders', 0);
    await until('ack', 2);
    expect(calls).toBe(expected);
  });

  test('two layers on one store do not lock each other out', async (t) => {
    const store = memoryStore();
    const { send, until, calls } = await worker(t, { store, outer: [idempotent({ store, busyDelay: 20 })] });
    await Promise.all([send(), send()]);
    await until('ack', 2);
    expect(calls).toHaveLength(1);
  });

  test('messages without a usable key are dead-lettered, not taken for duplicates', async (t) => {
    const bodies = [{}, { id: null }, { id: '' }, { id: {} }, { id: 2 ** 60 }];
    const { app, send, until, calls } = await worker(t, { key: ({ body }) => (body as { id: string }).id });
    await Promise.all(bodies.map((body, index) => send(body, String(index))));
    await until('dead-letter', bodies.length);
    for await (const { error } of app.deadLetters('q').list()) expect(error.message).toMatch(/^idempotent: .*key/);
    expect(calls).toEqual([]);
  });
});
