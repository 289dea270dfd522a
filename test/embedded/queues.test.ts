import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { open, receipts, TO_DEAD, texts, withQueue } from './helpers.ts';

const LOST = { kind: 'lease-lost' };

describe('messages', () => {
  test('any bytes, text and headers come back as they were sent', async () => {
    const { broker } = await withQueue({ ordered: true });
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\0', '\ud800', '__proto__', '$bytes', '"'));
    const bytes = fc.uint8Array().map((array) => Buffer.from(array));
    const number = fc.double().map((value) => value + 0);
    const leaf = fc.oneof(text, number, fc.boolean(), fc.constant(null), bytes);
    const table = (values: fc.Arbitrary<unknown>) => fc.dictionary(text, values, { noNullPrototype: true, maxKeys: 4 });
    const headers = table(fc.oneof(leaf, fc.array(leaf), table(leaf))) as fc.Arbitrary<never>;
    const message = fc.record({ body: bytes, id: text, key: text, orderingKey: text, headers, properties: headers });
    await fc.assert(
      fc.asyncProperty(fc.array(message, { maxLength: 6 }), async (sent) => {
        await broker.sendBatch('work', sent);
        const received = await broker.receive('work', { count: 1000, ack: 'auto' });
        expect(
          received.map(({ body, id, key, orderingKey, headers, properties }) => {
            return { body, id, key, orderingKey, headers, properties };
          }),
        ).toEqual(sent);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('a receive stops at its bytes, but always takes one', async () => {
    const { broker, send } = await withQueue();
    await send(...'abcd'.split('').map((letter) => letter.repeat(10_000)));
    expect(await broker.receive('work', { count: 10, bytes: 1 })).toHaveLength(1);
    expect(await broker.receive('work', { count: 10, bytes: 25_000 })).toHaveLength(2);
  });

  test('wrong arguments are named, and one failed call spares the others of its turn', async () => {
    const { broker, drain } = await withQueue();
    const results = await Promise.allSettled([
      broker.send('work', { body: 'before' }),
      broker.send('nowhere', { body: '' }),
      broker.publish('nowhere', { body: '' }),
      broker.send('work', { body: {} as never }),
      broker.send('work', { body: '', headers: { at: new Date() as never } }),
      broker.send('work', { body: Buffer.alloc(32 * 1024 * 1024) }),
      broker.createQueue('other', { visibility: 1 } as never),
      broker.createQueue('other', { overflow: 'drop-head' }),
      broker.createQueue('a\0b'),
      broker.receive('work', { ordered: true }),
      broker.ack([1, 2] as never),
      broker.send('work', { body: 'after' }),
    ]);
    expect(results.flatMap((result) => (result.status === 'rejected' ? result.reason.message : []))).toEqual(
      [
        'Queue "nowhere" does not exist',
        'Exchange "nowhere" does not exist',
        'body must be text or a Uint8Array',
        'headers must be an object of',
        'the embedded broker takes 33554432',
        'visibility is not an option',
        'overflow needs maxLength',
        'no control characters',
        'is not ordered',
        'must be a list of receipts',
      ].map((text) => expect.stringContaining(text)),
    );
    expect(await drain()).toEqual(['before', 'after']);
  });
});

describe('leases', () => {
  test('an extension replaces the rest of the lease, up to a cap that it cannot pass', async () => {
    const { broker, clock, send } = await withQueue({ lease: '300s', maxLease: '900s' });
    await send('a');
    const held = receipts(await broker.receive('work'));
    clock.advance(250_000);
    expect(await broker.extend(held, '600s')).toEqual([]);
    expect(await broker.extend(held, '651s')).toMatchObject([{ kind: 'fatal' }]);
    clock.advance(599_999);
    expect(await broker.receive('work')).toEqual([]);
    clock.advance(1);
    expect(await broker.receive('work')).toMatchObject([{ receiveCount: 2 }]);
    await expect(broker.receive('work', { lease: '901s' })).rejects.toThrow('at most 900000 ms');
  });

  test('only the newest receipt is good, and each bad one is reported at its index', async () => {
    const { broker, clock, send } = await withQueue();
    await send('a');
    const [old] = receipts(await broker.receive('work'));
    clock.advance(30_000);
    const [fresh] = receipts(await broker.receive('work'));
    const results = await broker.ack([old, JSON.parse(JSON.stringify(fresh)), fresh]);
    expect(Array.from(results, (error) => error?.kind)).toEqual(['lease-lost', undefined, 'lease-lost']);
  });

  test.each([false, true])('a late ack counts unless the queue is FIFO (%s)', async (fifo) => {
    const { broker, clock, send, drain } = await withQueue({ fifo });
    await send('a');
    const held = receipts(await broker.receive('work'));
    clock.advance(30_000);
    expect(await broker.extend(held, '1m')).toMatchObject([LOST]);
    expect(await broker.ack(held)).toMatchObject(fifo ? [LOST] : []);
    expect(await drain()).toEqual(fifo ? ['a'] : []);
  });

  test('the in-flight limit holds a receiver until there is room', async () => {
    const { broker, send } = await withQueue({ maxInFlight: 2 });
    await send('a', 'b', 'c', 'd');
    const held = await broker.receive('work', { count: 10 });
    expect(await broker.receive('work')).toEqual([]);
    const next = broker.receive('work', { count: 10, wait: Infinity });
    await broker.ack(receipts(held.slice(1)));
    expect(texts([...held, ...(await next)])).toEqual(['a', 'b', 'c']);
  });

  test('a redrive keeps the count and time, and loses nothing while its target is missing', async () => {
    const { broker, clock, send } = await withQueue({ redrive: { queue: 'later', maxReceiveCount: 1 } });
    const sentAt = clock.now();
    await send('a');
    await broker.release(receipts(await broker.receive('work')));
    await broker.createQueue('later');
    await broker.receive('work');
    clock.advance(30_000);
    expect(await broker.receive('later')).toMatchObject([
      { receiveCount: 3, sentAt, headers: {}, movedFrom: { queue: 'work', receives: 2 } },
    ]);
  });
});

describe('time', () => {
  test("a message's delay takes the place of the queue's, and wakes a receiver neither early nor late", async () => {
    const { broker, clock, send, drain } = await withQueue({ delay: '10s' });
    await send('queue');
    await broker.send('work', { body: 'own', delay: '1m' });
    await broker.send('work', { body: 'none', delay: 0 });
    expect(await drain()).toEqual(['none']);
    clock.advance(9_999);
    expect((await broker.counts('work')).waiting).toEqual([10_000, 60_000].map((delay) => ({ delay, count: 1 })));
    const waiting = broker.receive('work', { count: 10, wait: Infinity });
    await broker.idle();
    clock.advance(1);
    expect(texts(await waiting)).toEqual(['queue']);
  });

  test.each([false, true])('a change of delay reaches messages already there only if FIFO (%s)', async (fifo) => {
    const { broker, clock, send, drain } = await withQueue({ fifo, delay: '10s' });
    await send('a', 'b');
    await broker.updateQueue('work', { delay: '1m' });
    clock.advance(10_000);
    expect(await drain()).toEqual(fifo ? [] : ['a', 'b']);
    await broker.updateQueue('work', { delay: undefined });
    expect(await drain()).toEqual(fifo ? ['a', 'b'] : []);
  });

  test('a FIFO queue refuses a delay per message', async () => {
    const { broker } = await withQueue({ fifo: true });
    await expect(broker.send('work', { body: '', delay: '1s' })).rejects.toThrow('takes no delay per message');
  });

  test('a message expires at the head, by the smaller TTL, with no consumer and not while it is held', async () => {
    const { broker, clock, drain } = await withQueue({ messageTtl: '20s', deadLetter: TO_DEAD });
    await broker.sendBatch('work', [{ body: 'held' }, { body: 'long', ttl: '1h' }, { body: 'short', ttl: '1s' }]);
    await broker.receive('work');
    clock.advance(19_999);
    expect(await drain('dead')).toEqual([]);
    const dead = broker.receive('dead', { count: 10, wait: Infinity, ack: 'auto' });
    await broker.idle();
    clock.advance(1);
    expect(texts(await dead)).toEqual(['long', 'short']);
    clock.advance(10_000);
    expect(await drain('dead')).toEqual(['held']);
  });

  test('deduplication lasts five minutes from the first send, and outlives deletion', async () => {
    const { broker, clock, drain } = await withQueue({ contentDeduplication: true });
    const outcomes = async () => {
      const messages = [{ body: 'a' }, { body: 'a', deduplicationId: '1' }, { body: 'b', deduplicationId: '1' }];
      return (await broker.sendBatch('work', messages)).map(({ outcome }) => outcome);
    };
    expect(await outcomes()).toEqual(['stored', 'stored', 'duplicate']);
    await drain();
    clock.advance(299_999);
    expect(await outcomes()).toEqual(['duplicate', 'duplicate', 'duplicate']);
    expect(await broker.send('work', { body: 'a', deduplicationId: false })).toMatchObject({ outcome: 'stored' });
    clock.advance(1);
    expect(await outcomes()).toEqual(['stored', 'stored', 'duplicate']);
  });

  test('more can fall due at once than one turn handles', async () => {
    const { broker, clock, send } = await withQueue({ delay: '1s', messageTtl: '1s', deadLetter: TO_DEAD });
    await send(...Array.from({ length: 3500 }, String));
    clock.advance(1000);
    expect(await broker.counts('work')).toEqual({ ready: 3500, inFlight: 0, waiting: [] });
    clock.advance(1000);
    expect(await broker.counts('dead')).toMatchObject({ ready: 3500 });
  });

  test('an idle broker has no timer, and a wait ends by time, abort or close', async () => {
    const { broker, clock } = await withQueue();
    const abort = new AbortController();
    const aborted = broker.receive('work', { wait: Infinity, signal: abort.signal });
    const closed = broker.receive('work', { wait: Infinity }).catch((error) => error.message);
    await broker.idle();
    expect(clock.timers.size).toBe(0);
    const timed = broker.receive('work', { wait: '20s' });
    clock.advance(20_000);
    abort.abort();
    const last = broker.send('work', { body: '', delay: '1h' });
    await broker.close();
    expect(await Promise.all([aborted, timed, closed])).toEqual([[], [], 'The embedded broker is closed']);
    expect(await last).toMatchObject({ outcome: 'stored' });
    expect(clock.timers.size).toBe(0);
  });
});

describe('browsing', () => {
  test('pages through what was there at the start, and changes nothing however often it is done', async () => {
    const { broker, send } = await withQueue({ deliveryLimit: 0 });
    const bodies = Array.from({ length: 1200 }, (_, n) => `${n}`);
    await send(...bodies);
    for (let pass = 0; pass < 3; pass++) {
      const [holder, before, seen] = [broker.newHolder(), [...bodies], [] as string[]];
      for await (const page of broker.browse('work', { holder })) {
        expect(page.length).toBeLessThan(before.length);
        seen.push(...texts(page));
        bodies.push(`late ${bodies.length}`);
        await send(bodies.at(-1) as string);
      }
      await broker.releaseHolder(holder);
      expect(seen).toEqual(before);
    }
    expect(await broker.receive('work')).toMatchObject([{ receiveCount: 1, body: Buffer.from('0') }]);
  });
});

test('purging spares what is held, and a deleted queue leaves nothing to its namesake', async () => {
  const broker = await open();
  await Promise.all([broker.createQueue('work'), broker.createExchange('all', 'fanout'), broker.bind('all', 'work')]);
  await broker.publishBatch('all', [{ body: 'a', deduplicationId: '1' }, { body: 'b' }, { body: 'c', delay: '1h' }]);
  const held = receipts(await broker.receive('work'));
  expect(await broker.purgeQueue('work')).toBe(2);
  expect([await broker.deleteQueue('work'), await broker.deleteQueue('work')]).toEqual([true, false]);
  await broker.createQueue('work');
  expect(await broker.publish('all', { body: '' })).toMatchObject({ outcome: 'unroutable' });
  expect(await broker.send('work', { body: '', deduplicationId: '1' })).toMatchObject({ outcome: 'stored' });
  expect(await broker.ack(held)).toMatchObject([LOST]);
  expect(await broker.counts('work')).toEqual({ ready: 1, inFlight: 0, waiting: [] });
});
