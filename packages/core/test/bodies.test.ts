import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { memoryApp } from './support.ts';

/** The message as its handler gets it, or else its dead letter. */
async function received(body, sendOptions = {}, consumeOptions = {}) {
  const app = memoryApp();
  const result = new Promise((resolve) => app.consume('work', { ...consumeOptions, onDeadLetter: resolve }, resolve));
  await app.start();
  await app.send('work', body, sendOptions);
  return result;
}

const json = '{"name":"Zoë"}';
const bytes = Buffer.from(json);

test.each([
  ['no content type', bytes, {}],
  ['a wrong content type', bytes, { contentType: 'application/octet-stream' }],
  ['a byte-order mark and blank lines', Buffer.from(`\ufeff\r\n${json}\r\n\r\n`), {}],
  ['UTF-16 with its mark', Buffer.from(`\ufeff${json}`, 'utf16le'), {}],
  ['big-endian UTF-16', Buffer.from(`\ufeff${json}`, 'utf16le').swap16(), {}],
  ['a declared charset', Buffer.from(json, 'latin1'), { contentType: 'text/plain; Charset="ISO-8859-1"' }],
  ['a charset given as the encoding', bytes, { contentEncoding: 'UTF-8' }],
  ['gzip', gzipSync(json), { contentEncoding: 'gzip' }],
  ['gzip as Spring declares it', gzipSync(json), { contentEncoding: 'gzip:UTF-8' }],
  ['gzip declared in a header', gzipSync(json), { headers: { 'Content-Encoding': 'GZIP' } }],
  ['gzip in base64', Buffer.from(gzipSync(json).toString('base64')), { headers: { contentEncoding: 'gzip' } }],
  ['deflate', deflateSync(json), { contentEncoding: 'deflate' }],
  ['brotli', brotliCompressSync(json), { contentEncoding: 'br' }],
])('reads JSON with %s', async (_, body, options) => {
  const message = await received(body, options);
  expect(message.body).toEqual({ name: 'Zoë' });
  expect(Buffer.from(message.raw)).toEqual(body);
});

test.each([
  ['bytes that are not UTF-8', Buffer.from(json, 'latin1'), {}, /not valid/],
  ['damaged gzip', gzipSync(json).subarray(0, 15), { contentEncoding: 'gzip' }, /declared as gzip and is damaged/],
  ['a gzip bomb', gzipSync(Buffer.alloc(65 * 2 ** 20)), { contentEncoding: 'gzip' }, /grows past the limit of 64 MiB/],
])('dead-letters %s, bytes intact', async (_, body, options, message) => {
  const letter = await received(body, options);
  expect(letter).toMatchObject({
    reason: 'undecodable',
    attempts: 1,
    error: { message: expect.stringMatching(message) },
  });
  expect(Buffer.compare(letter.raw, body)).toBe(0);
});

const attributes = { specversion: '1.0', id: 'e1', source: '/shop', type: 'order.created' };
const prefixed = (prefix) =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [prefix + name, value]));

test.each([
  ['structured', { ...attributes, data: { cents: 5 } }, { contentType: 'application/cloudevents+json' }],
  ['structured, with no content type', Buffer.from(JSON.stringify({ ...attributes, data: { cents: 5 } })), {}],
  [
    'structured, in base64',
    { ...attributes, datacontenttype: 'application/json', data_base64: btoa('{"cents":5}') },
    {},
  ],
  ...['ce-', 'Ce-', 'ce_', 'cloudEvents:', 'cloudEvents_'].map((prefix) => [
    `binary, as ${prefix}`,
    { cents: 5 },
    { headers: prefixed(prefix) },
  ]),
])('reads a CloudEvent that is %s', async (_, body, options) => {
  const message = await received(body, options, { schema: z.strictObject({ cents: z.number() }) });
  expect(message.body).toEqual({ cents: 5 });
  expect(message.cloudEvent).toMatchObject(attributes);
});

test('a CloudEvent needs no data, and an ordinary message is none', async () => {
  expect(await received(Buffer.alloc(0), { headers: prefixed('ce-') })).toMatchObject({
    body: undefined,
    cloudEvent: attributes,
  });
  const ordinary = await received({ id: '1', type: 'a', source: 'b', data: 1 });
  expect([ordinary.body.data, ordinary.cloudEvent]).toEqual([1, undefined]);
});

test.each([
  ['text', 'say "hi"', {}, 'say "hi"'],
  ['text', '"quoted"', { contentType: 'text/plain' }, '"quoted"'],
  ['json', 'hello', {}, 'hello'],
  ['bytes', gzipSync('abc'), { contentEncoding: 'gzip' }, Buffer.from('abc')],
  [
    async (raw, headers) => `${raw.length} ${headers.unit}`,
    Buffer.from('abc'),
    { headers: { unit: 'bytes' } },
    '3 bytes',
  ],
])('decode: %s', async (decode, body, options, expected) => {
  expect((await received(body, options, { decode })).body).toEqual(expected);
});

test('an asynchronous schema or decoder that fails gives its own reason', async () => {
  const schema = z.number().refine(async () => false, 'never good enough');
  expect(await received(1, {}, { schema })).toMatchObject({
    reason: 'invalid',
    error: { message: 'never good enough' },
  });
  expect(await received(1, {}, { decode: () => Promise.reject(new Error('no')) })).toMatchObject({
    reason: 'undecodable',
  });
});

test('nothing that a handler does to its message reaches the next try or the dead letter', async () => {
  const app = memoryApp({ retry: { immediate: 1, delays: [1] } });
  const bodies = [];
  const dead = new Promise((onDeadLetter) => {
    app.consume('work', { onDeadLetter }, (message) => {
      bodies.push(message.body.count++);
      message.raw.fill(0);
      message.headers.tags.push('changed');
      message.headers.added = true;
      throw new Error('again');
    });
  });
  await app.start();
  await app.send('work', { count: 0 }, { headers: { tags: ['a'] } });
  const { raw, headers } = await dead;
  expect([bodies, Buffer.from(raw).toString(), headers]).toEqual([[0, 0, 0, 0], '{"count":0}', { tags: ['a'] }]);
});
