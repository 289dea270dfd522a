import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { declined, idsOf, letter, many, occupy, openDashboard, provision, receive } from './dashboard.ts';

const queue = 'billing';
const patience = { timeout: 30_000 };

async function open(defer, letters, options = {}) {
  const scene = await openDashboard(defer, { dead: { [queue]: letters }, queues: [queue], ...options });
  const summary = await scene.call('read', { queue });
  return { ...scene, summary, listing: summary.id, letters: scene.app.deadLetters(queue) };
}

describe.concurrent('a change', () => {
  test('removes exactly the chosen rows, however alike the others are', async ({ onTestFinished }) => {
    const { call, letters } = await open(onTestFinished, []);
    const bit = fc.integer({ min: 0, max: 1 });
    const traits = fc.tuple(bit, bit, bit, bit, bit);
    const make = ([id, body, header, cause, time]) =>
      letter(`id${id}`, { body, headers: { header }, failedAt: new Date(1e12 + time), ...(cause && declined) });
    const nameOf = ({ id, raw, headers, reason, failedAt }) =>
      `${id} ${Buffer.from(raw)} ${headers.header} ${reason} ${+failedAt}`;

    const property = fc.asyncProperty(
      fc.array(fc.tuple(traits, fc.boolean()), { minLength: 1, maxLength: 12 }),
      fc.array(traits, { maxLength: 6 }),
      async (listed, later) => {
        const rows = listed.flatMap(([, chosen], index) => (chosen ? [index] : []));
        fc.pre(rows.length > 0);
        await letters.purge();
        await letters.import(listed.map(([each]) => make(each)));
        const { id: listing } = await call('read', { queue });
        await letters.import(later.map(make));
        expect((await call('purge', { listing, rows, count: rows.length })).done).toBe(rows.length);

        const left = [];
        for await (const each of letters.list()) left.push(nameOf(each));
        const spared = [...listed.flatMap(([each, chosen]) => (chosen ? [] : [each])), ...later];
        expect(left.sort()).toEqual(spared.map(make).map(nameOf).sort());
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 30 });
  });

  test('spares a message that was redriven elsewhere and has died again', async ({ onTestFinished }) => {
    const { app, call, listing, letters } = await open(onTestFinished, [letter('a')]);
    await letters.purge();
    await letters.import([letter('a', { failedAt: new Date() })]);
    expect(await call('purge', { listing, count: 1 })).toMatchObject({ done: 0, listing: { stale: true } });
    expect(await idsOf(app, queue)).toEqual(['a']);
  });

  test('is refused when the selection is not the size that was confirmed', async ({ onTestFinished }) => {
    const { app, call, listing } = await open(onTestFinished, many(3, 'm'));
    await expect(call('purge', { listing, count: 2 })).rejects.toMatchObject({ status: 409 });
    await expect(call('purge', { listing, rows: [], count: 3 })).rejects.toMatchObject({ status: 409 });
    await expect(call('purge', { listing, group: 'none', count: 3 })).rejects.toMatchObject({ status: 409 });
    expect(await idsOf(app, queue)).toHaveLength(3);
  });

  test('that is asked for twice happens once', async ({ onTestFinished }) => {
    const { app, call, listing } = await open(onTestFinished, [letter('twin'), letter('twin')]);
    const results = await Promise.allSettled([0, 1].map(() => call('purge', { listing, rows: [0], count: 1 })));
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await idsOf(app, queue)).toEqual(['twin']);
  });

  test('can be stopped, and then lists exactly what is left', async ({ onTestFinished }) => {
    const { app, call, listing } = await open(onTestFinished, many(100, 'm'));
    const onProgress = ({ pass, removed }) => removed > 0 && call('stop', { pass }).catch(() => {});
    const { done, stopped } = await call('redrive', { listing, count: 100, rate: 2 }, { onProgress });
    expect(stopped).toBe(true);
    const { rows } = await call('rows', { listing, offset: 0, limit: 100 });
    expect(rows.map(({ id }) => id).sort()).toEqual(await idsOf(app, queue));
    expect(await app.inspect.depths(queue)).toMatchObject({ ready: done, dead: 100 - done });
  });

  test.for(['the page', 'the server'])('loses nothing when %s goes away', async (who, { onTestFinished }) => {
    const { app, call, dashboard, listing } = await open(onTestFinished, many(100, 'm'));
    const leaving = new AbortController();
    let closing: Promise<void>;
    const leave = () => {
      if (who === 'the page') leaving.abort();
      else closing ??= dashboard.close();
    };
    const options = { signal: leaving.signal, onProgress: ({ removed }) => removed > 0 && leave() };
    await expect(call('redrive', { listing, count: 100, rate: 2 }, options)).rejects.toThrow();
    const left =
      who === 'the page' ? (await call('read', { queue })).count : (await closing.then(() => idsOf(app, queue))).length;
    expect(left).toBeGreaterThan(0);
    expect((await app.inspect.depths(queue)).ready).toBe(100 - left);
  });
});

describe.concurrent('a listing', () => {
  test('says that it is partial when it is full, and acts on its part alone', async ({ onTestFinished }) => {
    const { app, call, listing, summary } = await open(onTestFinished, many(5, 'm'), { maxRows: 3 });
    expect(summary).toMatchObject({ count: 3, partial: 'limit', brokerCount: 5 });
    await call('purge', { listing, count: 3 });
    expect(await idsOf(app, queue)).toEqual(['m3', 'm4']);
  });

  test('says that it is partial when another reader holds messages', async ({ onTestFinished }) => {
    const { call, letters } = await open(onTestFinished, many(3, 'm'));
    const reader = letters.list();
    await reader.next();
    expect(await call('read', { queue })).toMatchObject({ count: 0, partial: 'hidden', brokerCount: 3 });
    await reader.return();
  });

  test('says that it is partial when it was stopped', async ({ onTestFinished }) => {
    const { call, listing } = await open(onTestFinished, many(50, 'm'));
    const finish = await occupy(call, listing, 50);
    const onProgress = ({ pass, waiting }) => waiting && call('stop', { pass }).then(finish);
    expect(await call('read', { queue }, { onProgress })).toMatchObject({ partial: 'stopped' });
  });

  test('gathers the causes beyond the first thousand in one group', async ({ onTestFinished }) => {
    const letters = many(1003, 'm').map((each, n) => ({ ...each, error: { name: `Error${n}`, message: '' } }));
    const { summary } = await open(onTestFinished, letters);
    expect(summary.groups).toHaveLength(1001);
    expect(summary).toMatchObject({ count: 1003, groups: { 0: { errorName: 'Other causes', count: 3 } } });
  });

  test('of a shared dead-letter queue holds those of its own queue', async ({ onTestFinished, expect }) => {
    const { url, app, call } = await open(onTestFinished, []);
    const options = { deadLetterQueue: 'parked' };
    await provision(url, ['a', 'b'], options);
    for (const name of ['a', 'b']) await app.deadLetters(name, options).import(many(2, name));
    const { key } = await call('addQueue', { name: 'a', ...options });
    const { id: listing, count, others } = await call('read', { queue: key });
    expect({ count, others }).toEqual({ count: 2, others: 2 });
    await call('purge', { listing, count });
    await expect.poll(async () => (await call('counts', { queues: [key] }))[0].dead, patience).toBe(2);
  });

  test('keeps thousands of rows apart, whatever their ids and errors', async ({ onTestFinished }) => {
    const texts = fc.sample(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 40 }), { seed: 6, numRuns: 3000 });
    const letters = texts.map((text) => letter(text, { error: { name: 'E', message: '€'.repeat(200) } }));
    const { call, listing } = await open(onTestFinished, letters);
    const pages = await Promise.all([0, 1000, 2000].map((offset) => call('rows', { listing, offset, limit: 1000 })));
    const rows = pages.flatMap((page) => page.rows.map(({ id, error, attempts }) => [id, error, attempts]));
    expect(rows).toEqual(texts.map((text) => [text, `E: ${'€'.repeat(156)}…`, 4]));
    expect((await call('purge', { listing, count: 3000 })).done).toBe(3000);
  });

  test('makes way for newer ones', async ({ onTestFinished }) => {
    const { call, listing } = await open(onTestFinished, many(1, 'm'));
    for (let round = 0; round < 17; round++) await call('read', { queue });
    await expect(call('purge', { listing, count: 1 })).rejects.toMatchObject({ status: 410 });
  });
});

describe.concurrent('an edit', () => {
  const edit = async (defer, original, change) => {
    const { url, call, listing } = await open(defer, [letter('a', original)]);
    const { body } = await call('letter', { listing, row: 0 });
    await call('redrive', { listing, rows: [0], count: 1, body: change(body.text) });
    return (await receive(url, queue, 1))[0].text;
  };

  test('keeps long numbers exact', async ({ onTestFinished }) => {
    const sent = await edit(onTestFinished, { body: '{"id":12345678901234567890,"n":1.10}' }, (text) => text);
    expect(sent.replace(/\s/g, '')).toBe('{"id":12345678901234567890,"n":1.10}');
  });

  test('keeps the line ends that a text field drops', async ({ onTestFinished }) => {
    expect(await edit(onTestFinished, { body: 'a\r\nb\r\n' }, () => 'a\nc\n')).toBe('a\r\nc\r\n');
  });

  test('of a compressed body can be read', async ({ onTestFinished }) => {
    const original = { raw: gzipSync('zoë'), contentEncoding: 'gzip' };
    expect(await edit(onTestFinished, original, (text) => `${text}!`)).toBe('zoë!');
  });

  test.for([
    ['binary', { raw: Buffer.from([0, 255]) }, 'cannot be edited'],
    ['shown in part', { body: 'x'.repeat(1024 * 1024 + 1) }, 'cannot be edited'],
    ['in another charset', { raw: Buffer.from('zoë', 'latin1'), contentType: 'text/plain; charset=latin1' }, 'misread'],
  ])('is refused for a body that is %s', async ([, original, cause], { onTestFinished }) => {
    await expect(edit(onTestFinished, original, (text) => text)).rejects.toThrow(cause);
  });

  test('is refused for more than one row', async ({ onTestFinished }) => {
    const { call, listing } = await open(onTestFinished, many(2, 'm'));
    await expect(call('redrive', { listing, count: 2, body: '{}' })).rejects.toThrow('exactly one row');
  });
});
