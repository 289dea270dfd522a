import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { causeOf, type DeadLetter, groupByCause, readExport, toExportLine, viewBody } from 'ackord';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deadIds, depthsOf, letter, letters, newFileUrl, seed, withApp } from './harness.ts';

const seeded = { seed: 6, numRuns: 200 };
const fixture = readFileSync(new URL('fixtures/export-format-1.jsonl', import.meta.url), 'utf8');

async function read(...chunks: (string | Uint8Array)[]) {
  const found: DeadLetter[] = [];
  for await (const each of readExport(chunks.map((chunk) => Buffer.from(chunk)))) found.push(each);
  return found;
}

describe('the export format', () => {
  test('format 1 keeps its meaning', async () => {
    expect(await read(fixture)).toMatchObject([
      {
        id: 'order-1',
        raw: Buffer.from('{"amount":12345678901234567890, "note":"€"}'),
        headers: { tenant: 'Zoë', priority: 3, signature: Buffer.of(0, 255), route: { hops: ['a', null] } },
        failedAt: new Date(1_577_934_245_678),
      },
      { reason: 'undecodable', raw: Buffer.of(0, 255, 254, 128) },
      { attempts: 2, headers: { odd: { $bytes: 'text' } }, raw: Buffer.from('one\r\ntwo\u2028') },
    ]);
  });

  test('any letter comes back as it was, wherever the stream is cut', async () => {
    const text = fc.string({ unit: 'binary' });
    const bytes = fc
      .oneof(
        fc.uint8Array(),
        text,
        text.map((each) => `\ufeff${each}`),
      )
      .map((each) => Buffer.from(each));
    const name = fc.oneof(text, fc.constantFrom('__proto__', '$bytes', '$table', 'constructor', '7'));
    const value = fc.oneof(text, bytes, fc.integer(), fc.constantFrom(null, true, Number.NaN), fc.array(bytes));
    const headers = fc.array(fc.tuple(name, value)).map((pairs) => Object.fromEntries(pairs));
    const property = fc.asyncProperty(bytes, headers, text, fc.nat(300), async (raw, headers, message, cut) => {
      const original = letter('a', { raw, headers, error: { name: '', message } });
      const line = Buffer.from(toExportLine(original));
      expect(await read(line.subarray(0, cut), line.subarray(cut))).toEqual([original]);
    });
    await fc.assert(property, seeded);
  });

  test('a byte-order mark, CRLF, blank lines and a missing last line end change nothing', async () => {
    expect(await read(`\ufeff${fixture.trim().replaceAll('\n', '\r\n \r\n')}`)).toEqual(await read(fixture));
  });

  test('a time may be spelled otherwise, if it has its zone', async () => {
    expect(await read(fixture.replace('T03:04:05.678Z', ' 05:04:05.678+0200'))).toEqual(await read(fixture));
  });

  test.for([
    ['"version":1', '"version":2', /line 1 has format 2.*Upgrade/],
    ['"version":1,', '', /line 1 is not a dead letter/],
    ['"AP/+gA=="', '"AP/+g!A=="', /line 2: bodyBase64/],
    ['"AP8="', '"A P"', /line 1: headers/],
    ['03:04:07.000Z', '03:04:07', /line 3: failedAt/],
    ['"topic"', '"topik"', /line 1: topik/],
    [',"bodyBase64":"AP/+gA=="', '', /line 2 must have either/],
  ] as const)('%s changed to %s is refused', async ([from, to, problem]) => {
    await expect(read(fixture.replace(from, to))).rejects.toThrow(problem);
  });

  test.for(['latin1', 'utf16le'] as const)('%s is refused, not misread', async (encoding) => {
    await expect(read(Buffer.from(fixture, encoding))).rejects.toThrow(/line 1 is not UTF-8/);
  });
});

describe('causes', () => {
  const idOf = (message: string) => causeOf({ reason: 'exhausted', error: { name: 'Error', message } }).id;

  test.for([
    ['Order 7 is -1.50 short', 'Order 1,234 is 20 short'],
    ['No user 0b0e7c1e-aaaa-4bbb-8ccc-defabcdefabc', 'No user 11111111-2222-4333-8444-555555555555'],
    ['No such customer: cus_NffrFeUfNVaHib', 'No such customer: cus_9s6XKzkNRiz8i3'],
    ['connect ECONNREFUSED 10.0.0.1:5432', 'connect ECONNREFUSED 10.0.12.250:5432'],
    ['Unexpected token \'a\', "abc" is not valid JSON', 'Unexpected token \'<\', "<html>" is not valid JSON'],
  ])('%s falls with %s', ([one, other]) => expect(idOf(one)).toBe(idOf(other)));

  test('other words make another cause', () => {
    expect(new Set(['No user 7', 'No order 7', 'card_declined', 'card_expired'].map(idOf)).size).toBe(4);
  });

  test('groups are bounded, and the rest is counted', async () => {
    const varied = letters(1500).map((each) => ({ ...each, error: { name: each.id, message: '' } }));
    const { groups, total, ungrouped } = await groupByCause([...varied, varied[7]]);
    expect([groups.length, groups[0].errorName, total, ungrouped]).toEqual([1000, 'm7', 1501, 500]);
  });
});

describe('viewBody', () => {
  const view = (raw: string | Uint8Array, changes = {}, max?: number) =>
    viewBody(letter('a', { raw: Buffer.from(raw), ...changes }), max);

  test('indents any JSON as JSON.stringify does', () => {
    const indents = (value: unknown) => expect(view(JSON.stringify(value)).text).toBe(JSON.stringify(value, null, 2));
    fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 5 }), (value) => void indents(value)),
      seeded,
    );
    indents({ '{ }': '[ ], "a": \\' });
  });

  test('tells text, binary and damaged bodies apart', () => {
    expect(view('{oops')).toMatchObject({ kind: 'text', text: '{oops' });
    expect(view(Buffer.of(255, 65))).toMatchObject({
      kind: 'binary',
      text: expect.stringMatching(/^0{8} {2}ff 41 +\.A$/),
    });
    expect(view(gzipSync('[1]'), { contentEncoding: 'gzip' })).toMatchObject({
      kind: 'json',
      compressed: true,
      bytes: 3,
    });
    expect(view('plain', { contentEncoding: 'gzip' })).toMatchObject({
      text: 'plain',
      problem: expect.stringContaining('damaged'),
    });
  });

  test.for(['x'.repeat(500), JSON.stringify(Array(500).fill(1)), '\0'.repeat(500)])(
    'says when it shows only the start (%#)',
    (raw) => {
      expect(view(raw, {}, 100)).toMatchObject({ truncated: true, text: expect.stringMatching(/^.{100}$/s) });
    },
  );
});

describe('deadLetters', () => {
  test('an edit that throws sends nothing', async () => {
    const url = newFileUrl();
    const queue = await seed(url, letters(3));
    const edit = ({ id, raw }: DeadLetter) => (id === 'm2' ? ('text' as never) : raw);
    await expect(withApp({ url }, (app) => app.deadLetters(queue).redrive({}, { edit }))).rejects.toThrow(/edit/);
    expect(await depthsOf(url, queue)).toMatchObject({ ready: 0, dead: 3 });
  });

  test.for([{ error: ' ' }, { cause: '' }, { cause: undefined }])('a purge of %j is refused', async (filter) => {
    const url = newFileUrl();
    const queue = await seed(url, letters(1));
    await expect(withApp({ url }, (app) => app.deadLetters(queue).purge(filter))).rejects.toThrow(/^purge: /);
    expect(await deadIds(url, queue)).toEqual(['m0']);
  });
});
