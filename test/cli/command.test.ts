import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { toExportLine } from 'ackord';
import { openBroker } from 'ackord/embedded';
import { describe, test, vi } from 'vitest';
import { freePort } from '../brokers/broker.ts';
import {
  ackord,
  ackordJson,
  deadIds,
  deadOf,
  depthsOf,
  eventually,
  executable,
  letter,
  letters,
  newFileUrl,
  project,
  seed,
  start,
  withApp,
} from './harness.ts';

vi.setConfig({ testTimeout: 240_000, maxConcurrency: 4 });

async function broker(dead = letters(3)) {
  const url = newFileUrl();
  await seed(url, dead, 'billing');
  return url;
}

/** Runs the executable on a terminal of its own. */
const onTerminal = (args: string[], url: string) =>
  start(['script', '-qec', `exec ${[...executable, ...args].map((word) => `'${word}'`).join(' ')}`, '/dev/null'], {
    url,
  });
const noTerminal = process.platform !== 'linux';

describe.concurrent('arguments', () => {
  test.for([
    ['--id', ''],
    ['--id', 'm0', '--id', '--dry-run'],
    ['--error', ' '],
    ['--reason', 'invalid', '--reason', 'exhausted'],
    ['--older-than', '30'],
    ['--older-than', '1M'],
    ['--limit', '-1'],
    ['--eror', 'timeout'],
    ['m0'],
  ])('a purge with %j %j is refused, and not taken for a wider one', async (filter, { expect }) => {
    const url = await broker();
    expect(await ackord(['dlq', 'purge', 'billing', '--yes', ...filter], { url })).toMatchObject({ code: 2, out: '' });
    expect(await deadIds(url, 'billing')).toHaveLength(3);
  });

  test('help has examples and exit codes', async ({ expect }) => {
    expect(await ackord(['--help'])).toMatchObject({ code: 0, out: expect.stringMatching(/Examples:.*Exit codes:/s) });
  });

  test.for([['--uri=amqp://ops:hunter2@host'], ['--url', 'amqp://ops:hunter2/x@host'], ['amqp://ops:hunter2@host']])(
    'a misplaced URL does not show its password: %j',
    async (words, { expect }) => {
      const { code, out, err } = await ackord(['status', 'billing', ...words], { url: await broker() });
      expect(code).not.toBe(0);
      expect(out + err).not.toContain('hunter2');
    },
  );
});

describe.concurrent('a broker that is not there', () => {
  test.for([
    ['status', 'billing'],
    ['send', 'billing', '{}', '--delay', '1m'],
    ['dlq', 'list', 'billing'],
  ])('%s creates no file', async (args, { expect }) => {
    const cwd = project();
    expect(await ackord(args, { url: 'file:typo/broker.db', cwd })).toMatchObject({
      code: 4,
      err: expect.stringContaining('typo/broker.db'),
    });
    expect(existsSync(join(cwd, 'typo'))).toBe(false);
  });

  const urls = [
    'amqp://ops:hunter2@HOST',
    'sqs://us-east-1?endpoint=http://HOST',
    'pubsub://ackord-test?emulator=HOST',
  ];
  test.for(
    urls.flatMap((url) => [
      [url, 'refuses'],
      [url, 'says nothing'],
    ]),
  )('%s that %s is unreachable', async ([url, manner], { expect }) => {
    const mute = createServer((socket) => socket.on('error', () => {}).resume()).listen(0, '127.0.0.1');
    await once(mute, 'listening');
    const port = manner === 'refuses' ? await freePort() : (mute.address() as AddressInfo).port;
    const env = { AWS_ACCESS_KEY_ID: 'dummy', AWS_SECRET_ACCESS_KEY: 'dummy' };
    const { code, err } = await ackord(['dlq', 'list', 'billing', '--timeout', '500ms'], {
      url: url.replace('HOST', `127.0.0.1:${port}`),
      env,
    });
    mute.close();
    expect([code, err]).toEqual([3, expect.stringContaining('ackord: The broker cannot be reached')]);
    expect(err).not.toContain('hunter2');
  });
});

describe.concurrent('send', () => {
  const received = (url: string, count: number) =>
    withApp({ url }, async (app) => {
      const bodies: Buffer[] = [];
      app.consume('billing', { decode: 'bytes', concurrency: 1 }, ({ raw }) => void bodies.push(Buffer.from(raw)));
      await app.start();
      await vi.waitUntil(() => bodies.length >= count, 100_000);
      return bodies;
    });

  test('takes JSON as Windows saves it, with its numbers exact, and other content as it is', async ({ expect }) => {
    const url = await broker([]);
    const cwd = project({ 'order.json': '\ufeff{"id":12345678901234567890}\r\n' });
    await ackord(['send', 'billing', '--file', 'order.json'], { url, cwd });
    await ackord(['send', 'billing', '--content-type', 'image/png'], { url, input: Buffer.of(0, 255, 10) });
    expect(await received(url, 2)).toEqual([Buffer.from('{"id":12345678901234567890}'), Buffer.of(0, 255, 10)]);
  });

  test('sends nothing if one line is not JSON', async ({ expect }) => {
    const url = await broker([]);
    const result = await ackord(['send', 'billing', '--lines'], { url, input: '{}\n\n{oops}\n' });
    expect(result).toMatchObject({ code: 2, err: expect.stringContaining('line 3') });
    expect(await depthsOf(url, 'billing')).toMatchObject({ ready: 0 });
  });

  test('with a delay shows in status under its interval', async ({ expect }) => {
    const url = await broker();
    await ackord(['send', 'billing', '{}', '--delay', '10m'], { url });
    expect((await ackord(['status'], { url })).out).toMatch(/^billing +0 +0 +10m: 1 +0 +3$/m);
  });
});

describe.concurrent('dlq list and show', () => {
  const hostile = '\x1b]0;title\x07\x9b2J\r\u202e\nId            forged';

  test.for([['list'], ['list', '--each'], ['list', '--json'], ['show'], ['export'], ['purge', '--dry-run']])(
    'message content cannot steer the terminal in %s %s',
    async ([name, ...rest], { expect }) => {
      const error = { name: hostile, message: hostile, stack: hostile };
      const url = await broker([
        letter(hostile, {
          reason: hostile,
          error,
          key: hostile,
          headers: { [hostile]: hostile },
          raw: Buffer.from(hostile),
        }),
      ]);
      const { code, out, err } = await ackord(['dlq', name, 'billing', ...rest], { url });
      expect([code, out]).toEqual([0, expect.stringContaining('forged')]);
      expect(out + err).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}|^Id +forged/mu);
    },
  );

  test('show unpacks a body, and --raw gives its bytes', async ({ expect }) => {
    const raw = gzipSync('{"amount":1.10}');
    const url = await broker([letter('a'), letter('b', { raw, contentEncoding: 'gzip', headers: { tenant: 'acme' } })]);
    const { out } = await ackord(['dlq', 'show', 'billing', 'b'], { url });
    expect(out).toMatch(/TimeoutError: Order b timed out.*tenant: "acme".*decompressed.*"amount": 1\.10/s);
    expect((await ackord(['dlq', 'show', 'billing', 'b', '--raw'], { url })).bytes).toEqual(raw);
    expect(await ackord(['dlq', 'show', 'billing', 'c'], { url })).toMatchObject({ code: 4, out: '' });
  });

  test('says so when another pass holds the letters', async ({ expect }) => {
    const url = await broker();
    await withApp({ url }, async (app) => {
      for await (const _ of app.deadLetters('billing').list({ limit: 1 })) {
        expect(await ackord(['dlq', 'list', 'billing'], { url })).toMatchObject({
          code: 5,
          err: expect.stringContaining('counts 3 dead letters, but showed 0'),
        });
      }
    });
  });

  test.for([
    [['list', '--each'], 0, /^$/],
    [['export'], 5, /The export is incomplete/],
  ] as const)(
    'a closed pipe ends %j and leaves every letter in sight',
    async ([[name, ...rest], code, said], { expect }) => {
      const url = await broker(letters(10_000));
      const { child, ended } = start([...executable, 'dlq', name, 'billing', ...rest], { url });
      child.stdout.once('data', () => child.stdout.destroy());
      const result = await ended;
      expect([result.code, result.err.replace(/^Read .*\n/gm, '')]).toEqual([code, expect.stringMatching(said)]);
      expect(await deadIds(url, 'billing')).toHaveLength(10_000);
    },
  );

  test('Ctrl-C ends an export whose reader has stalled', async ({ expect }) => {
    const url = await broker(letters(10_000));
    const { child, ended } = start([...executable, 'dlq', 'export', 'billing'], { url });
    await once(child.stdout, 'data');
    child.stdout.pause();
    child.kill('SIGINT');
    await once(child, 'exit');
    child.stdout.resume();
    expect(await ended).toMatchObject({ code: 130, err: expect.stringContaining('The export is incomplete') });
    expect(await deadIds(url, 'billing')).toHaveLength(10_000);
  });
});

describe.concurrent('dlq export and import', () => {
  test('an export replaces a file only with --force, and is private', async ({ expect }) => {
    const url = await broker();
    const cwd = project({ 'dead.jsonl': 'precious' });
    const file = join(cwd, 'dead.jsonl');
    expect(await ackord(['dlq', 'export', 'billing', 'dead.jsonl'], { url, cwd })).toMatchObject({ code: 2 });
    expect(readFileSync(file, 'utf8')).toBe('precious');
    expect(await ackord(['dlq', 'export', 'billing', 'dead.jsonl', '--force'], { url, cwd })).toMatchObject({
      code: 0,
    });
    expect(readFileSync(file, 'utf8')).toBe((await deadOf(url, 'billing')).map(toExportLine).join(''));
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test('an export that fails leaves the old file, and no other', async ({ expect }) => {
    const url = await broker([]);
    const raw = await openBroker({ url });
    await raw.deleteQueue('billing.dead');
    await raw.close();
    const cwd = project({ 'dead.jsonl': 'precious' });
    const result = await ackord(['dlq', 'export', 'billing', 'dead.jsonl', '--force'], { url, cwd });
    expect(result).toMatchObject({ code: 4, err: expect.stringContaining('dead.jsonl was not written') });
    expect(readdirSync(cwd).sort()).toEqual(['dead.jsonl', 'node_modules']);
    expect(readFileSync(join(cwd, 'dead.jsonl'), 'utf8')).toBe('precious');
  });

  test('an import writes nothing if its last line is cut short', async ({ expect }) => {
    const url = await broker([]);
    const input = letters(2000).map(toExportLine).join('').slice(0, -20);
    expect(await ackord(['dlq', 'import', 'billing'], { url, input })).toMatchObject({
      code: 2,
      err: expect.stringMatching(/line 2000 .*Nothing was imported/),
    });
    expect(await deadIds(url, 'billing')).toEqual([]);
  });
});

describe.concurrent('dlq redrive and purge', () => {
  test.for(['redrive', 'purge'])('a dry run of %s counts, and changes nothing', async (name, { expect }) => {
    const url = await broker([...letters(2), letter('x', { reason: 'invalid' })]);
    expect(
      (await ackordJson(['dlq', name, 'billing', '--reason', 'Exhausted', '--dry-run'], { url })).json,
    ).toMatchObject({ count: 2 });
    expect(await depthsOf(url, 'billing')).toMatchObject({ ready: 0, dead: 3 });
  });

  test('a redrive names the ids that it did not find', async ({ expect }) => {
    const url = await broker();
    expect(await ackord(['dlq', 'redrive', 'billing', '--id', 'm1', '--id', 'm7'], { url })).toMatchObject({
      code: 4,
      err: expect.stringContaining('m7'),
    });
    expect(await deadIds(url, 'billing')).toEqual(['m0', 'm2']);
  });

  test('a purge without a terminal is refused, even if yes is piped in', async ({ expect }) => {
    const url = await broker();
    expect(await ackord(['dlq', 'purge', 'billing'], { url, input: 'yes\n' })).toMatchObject({
      code: 2,
      err: expect.stringContaining('--yes'),
    });
    expect(await deadIds(url, 'billing')).toHaveLength(3);
  });

  test.for([
    ['yes\n', 0, 1],
    ['\n', 1, 4],
    ['\x04', 1, 4],
    ['\x03', 130, 4],
  ] as const)(
    'a purge that is answered with %j spares what died while it asked',
    async ([answer, code, left], { expect, skip }) => {
      skip(noTerminal, 'It needs the script command of util-linux');
      const url = await broker();
      const { child, output, ended } = onTerminal(['dlq', 'purge', 'billing'], url);
      await eventually(() => expect(output()).toContain('Delete ALL 3 dead letters of billing'));
      await seed(url, [letter('late')], 'billing');
      child.stdin.write(answer);
      expect(await ended).toMatchObject({ code });
      const ids = await deadIds(url, 'billing');
      expect([ids[0], ids.length]).toEqual(['late', left]);
    },
  );
});
