import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Broker, embedded, openBroker } from 'ackord/embedded';
import { describe, expect, onTestFinished, test } from 'vitest';
import { explain } from '../../packages/embedded/src/store/errors.ts';
import { manualClock, open, Sqlite, scratchDirectory, startProcess, texts } from './helpers.ts';

const PATIENT = { timeout: 50_000 };

function scratchFile() {
  const path = join(scratchDirectory(), 'broker.db');
  return { path, url: `file:${path}` };
}

async function drainIds(broker: Broker) {
  const ids: string[] = [];
  for (;;) {
    const messages = await broker.receive('work', { count: 1000, ack: 'auto' });
    if (messages.length === 0) return ids;
    ids.push(...messages.map(({ id }) => id));
  }
}

function onFile(path: string, sql: string) {
  const database = new Sqlite(path);
  database.exec(sql);
  database.close();
}

describe('URLs', () => {
  test('a file is made with its directories, and found again by any spelling', async () => {
    const path = join(scratchDirectory(), 'a b', 'c', 'broker.db');
    await (await open({ url: `file:${path}` })).createQueue('work');
    for (const url of [pathToFileURL(path).href, ` FILE:${path}\n`]) {
      expect(await (await open({ url })).getQueue('work')).toEqual({});
    }
  });

  test.each(['', 'file:', 'memory:name', 'file:a.db?sync=off', 'file://user:secret@host/a.db', 'amqp://u:secret@h'])(
    'refuses %j, without repeating it',
    (url) => {
      expect(() => embedded({ url })).toThrow(/^embedded: url (?!.*secret)/);
    },
  );
});

describe('several processes', () => {
  test('every confirmed send survives kill -9', async () => {
    const { url } = scratchFile();
    const senders = [1, 2, 3].map(() => startProcess('send', url));
    await Promise.all(
      senders.map(async ({ lines, kill }) => {
        await expect.poll(() => lines.length, PATIENT).toBeGreaterThan(100);
        await kill();
      }),
    );
    const stored = await drainIds(await open({ url }));
    for (const { lines } of senders) {
      const confirmed = new Set(lines);
      expect(stored.filter((id) => confirmed.has(id))).toEqual(lines);
    }
  });

  test('waiting consumers share the work, each message once and each key in order', async () => {
    const { url, path } = scratchFile();
    const ledger = `${path}.log`;
    const consumers = [1, 2, 3].map(() => startProcess('consume', url, ledger));
    await expect.poll(() => consumers.every(({ lines }) => lines.length > 0), PATIENT).toBe(true);
    const broker = await open({ url });
    const keys = [...'abcdefghijklmnopqrst'];
    const sent: string[] = [];
    const handled = () => consumers.reduce((sum, { lines }) => sum + lines.length - 1, 0);
    while (sent.length < 600 || consumers.some(({ lines }) => lines.length < 2)) {
      const messages = Array.from({ length: 200 }, (_, n) => {
        const orderingKey = keys[n % keys.length];
        return { orderingKey, body: `${orderingKey}:${sent.length + n}` };
      });
      sent.push(...messages.map(({ body }) => body));
      await broker.sendBatch('work', messages);
      await expect.poll(handled, PATIENT).toBe(sent.length);
    }
    const lines = readFileSync(ledger, 'utf8').trim().split('\n');
    const ofKey = (key: string) => (line: string) => line.startsWith(key);
    for (const key of keys) expect(lines.filter(ofKey(key))).toEqual(sent.filter(ofKey(key)));
  });

  test("one timer watches the file for any number of receivers, and sees another connection's changes", async () => {
    const { url } = scratchFile();
    const clock = manualClock();
    const [broker, other] = [await open({ url, clock }), await open({ url })];
    await other.createQueue('work');
    expect(clock.timers.size).toBe(0);
    const receives = Array.from({ length: 50 }, () => broker.receive('work', { wait: Infinity }).catch((e) => e));
    await broker.idle();
    expect(clock.timers.size).toBe(1);
    await other.send('work', { body: 'hello' });
    clock.advance(100);
    expect(texts(await receives[0])).toEqual(['hello']);
    await other.deleteQueue('work');
    clock.advance(100);
    expect(await receives[1]).toMatchObject({ kind: 'not-found' });
  });
});

describe('a file that cannot be used', () => {
  test.each([
    ['one byte', (path: string) => writeFileSync(path, '\n')],
    ['text', (path: string) => writeFileSync(path, 'Dear diary\n'.repeat(500))],
    ["another program's database", (path: string) => onFile(path, 'CREATE TABLE messages (text)')],
    ["another program's empty database", (path: string) => onFile(path, 'PRAGMA application_id = 7')],
  ])('%s is refused and left untouched', async (_, write) => {
    const { path, url } = scratchFile();
    write(path);
    const before = readFileSync(path);
    await expect(openBroker({ url })).rejects.toMatchObject({
      kind: 'fatal',
      message: `${path} is not an Ackord broker database, and was left as it is. Use another path.`,
    });
    expect(readFileSync(path)).toEqual(before);
    expect(existsSync(`${path}-wal`)).toBe(false);
  });

  test('a directory, and a path through a file, are refused by name', async () => {
    const { path, url } = scratchFile();
    mkdirSync(path);
    await expect(openBroker({ url })).rejects.toThrow(`${path} is not an Ackord broker database`);
    writeFileSync(join(path, 'plain'), '');
    await expect(openBroker({ url: `${url}/plain/broker.db` })).rejects.toThrow(`Cannot write to ${path}/plain`);
  });

  test('a newer format is refused, also by a broker that is already open', async () => {
    const { path, url } = scratchFile();
    const broker = await open({ url });
    onFile(path, 'PRAGMA user_version = 99');
    const error = { kind: 'fatal', message: expect.stringMatching(/has format 99, .* Upgrade Ackord/) };
    await expect(broker.createQueue('work')).rejects.toMatchObject(error);
    await expect(openBroker({ url })).rejects.toMatchObject(error);
  });

  test('a damaged file says so', async () => {
    const { path, url } = scratchFile();
    await (await openBroker({ url })).close();
    const copy = scratchFile();
    writeFileSync(copy.path, readFileSync(path).fill(0xee, 4096));
    await expect(openBroker({ url: copy.url })).rejects.toThrow(`${copy.path} is damaged`);
  });

  test('nothing is confirmed once the file has been deleted', async () => {
    const { path, url } = scratchFile();
    const broker = await open({ url });
    await broker.createQueue('work');
    const waiting = expect(broker.receive('work', { wait: Infinity })).rejects.toThrow('was deleted or replaced');
    await broker.idle();
    rmSync(path);
    await waiting;
    await expect(broker.send('work', { body: '' })).rejects.toThrow('was deleted or replaced');
  });

  test('a locked file is waited for on timers, and after five seconds is a passing failure', async () => {
    const { path, url } = scratchFile();
    const clock = manualClock();
    const broker = await open({ url, clock });
    await broker.createQueue('work');
    const locker = new Sqlite(path);
    onTestFinished(() => locker.close());
    locker.exec('BEGIN IMMEDIATE');

    const refused = broker.send('work', { body: 'refused' }).catch((error) => error);
    await broker.idle();
    clock.advance(5000);
    expect(await refused).toMatchObject({ kind: 'transient', message: expect.stringContaining(`${path} is locked`) });

    const late = broker.send('work', { body: 'late' });
    await broker.idle();
    locker.exec('COMMIT');
    clock.advance(20);
    await late;
    expect(texts(await broker.receive('work', { count: 10 }))).toEqual(['late']);
  });

  test('a file that cannot grow is a passing failure that loses nothing', async ({ skip }) => {
    if (spawnSync('prlimit', ['--version']).error) skip('It needs prlimit, of util-linux, to limit the size of files.');
    const { url } = scratchFile();
    const { lines, ended, pid } = startProcess('fill', url);
    await expect.poll(() => lines, PATIENT).toContain('ready');
    execFileSync('prlimit', [`--pid=${pid}`, '--fsize=1000000:']);
    const broker = await open({ url });
    await broker.send('work', { body: 'go' });
    await expect.poll(() => lines.at(-1), PATIENT).toMatch(/^failed transient: .*disk may be full/);
    execFileSync('prlimit', [`--pid=${pid}`, '--fsize=unlimited:']);
    expect(await ended).toBe(0);
    const confirmed = lines.filter((line) => line.startsWith('stored')).map((line) => line.slice(7));
    expect(confirmed.length).toBeGreaterThan(2);
    expect(await drainIds(broker)).toEqual(confirmed);
  });

  test("SQLite's own report of a full disk is a passing failure", () => {
    const database = new Sqlite(':memory:');
    let thrown: unknown;
    try {
      database.exec('PRAGMA max_page_count = 2; CREATE TABLE t AS SELECT zeroblob(100000)');
    } catch (error) {
      thrown = error;
    }
    expect(explain(thrown, 'a.db')).toMatchObject({
      kind: 'transient',
      message: expect.stringMatching(/a.db is full/),
    });
  });
});

test('a file of format 1 opens whole', async () => {
  const { path, url } = scratchFile();
  copyFileSync(new URL('fixtures/format-1.db', import.meta.url), path);
  const clock = manualClock();
  const broker = await open({ url, clock });

  expect(Object.fromEntries(await broker.listQueues())).toEqual({
    work: { ordered: true, lease: 60_000, deadLetter: { exchange: '', key: 'dead' } },
    dead: { tags: { role: 'dead' } },
  });
  expect(await broker.getExchange('orders')).toEqual({
    type: 'topic',
    bindings: [{ queue: 'work', key: 'order.*', headers: { region: 'eu' }, match: 'all', filter: { n: [1] } }],
  });
  expect(await broker.counts('work')).toEqual({ ready: 2, inFlight: 1, waiting: [{ delay: 3_600_000, count: 1 }] });
  expect(await broker.send('work', { body: '', deduplicationId: 'once' })).toMatchObject({ outcome: 'duplicate' });

  const [dead] = await broker.receive('dead');
  expect(dead).toMatchObject({ id: 'rejected', annotations: { why: 'no stock' }, deaths: [{ reason: 'rejected' }] });
  expect(await broker.receive('work', { count: 10, ack: 'auto' })).toMatchObject([
    {
      ...{ id: 'full', topic: 'orders', key: 'order.created', orderingKey: 'b', sentAt: clock.now() },
      ...{ contentType: 'image/png', contentEncoding: 'gzip', properties: { replyTo: 'x' }, marks: { attempt: '2' } },
      body: Buffer.from([0, 255, 0]),
      headers: { region: 'eu', n: 1, bytes: Buffer.from([1]), list: [null, true, Infinity] },
    },
  ]);
  clock.advance(3_600_000);
  const rest = await broker.receive('work', { count: 10 });
  expect(texts(rest)).toEqual(['leased', 'behind', 'delayed']);
  expect(rest.map(({ receiveCount }) => receiveCount)).toEqual([2, 1, 1]);
});
