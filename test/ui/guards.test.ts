import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { idsOf, many, openDashboard } from './dashboard.ts';

const CALLS = ['session', 'queues', 'addQueue', 'counts', 'read', 'rows', 'letter', 'redrive', 'purge', 'stop'];

async function open(defer, options = {}) {
  const scene = await openDashboard(defer, { dead: { billing: many(2, 'm') }, ...options });
  const { port, hash } = new URL(scene.link);
  const token = hash.slice('#token='.length);
  const ask = (path: string, headers = {}, { method = 'POST', body = '{}' } = {}) =>
    new Promise<{ status: number; headers: object; text: string }>((resolve, reject) => {
      const options = { host: '127.0.0.1', port, path, method, headers, agent: false };
      request(options, async (answer) =>
        resolve({ status: answer.statusCode, headers: answer.headers, text: await text(answer) }),
      )
        .on('error', reject)
        .end(method === 'POST' ? body : undefined);
    });
  return { ...scene, port, token, ask, bearer: { authorization: `Bearer ${token}` } };
}

describe.concurrent('the server', () => {
  test('needs the token of this run for every call', async ({ onTestFinished }) => {
    const [{ ask, token, bearer }, other] = [await open(onTestFinished), await open(onTestFinished)];
    const wrong = [{}, other.bearer, { authorization: token }, { authorization: `Bearer ${token.slice(0, -1)}` }];
    for (const name of CALLS) {
      for (const headers of wrong) expect((await ask(`/api/${name}`, headers)).status, name).toBe(401);
    }
    expect((await ask(`/api/session?token=${token}`, { cookie: `token=${token}` })).status).toBe(401);
    expect((await ask('/api/session', bearer)).status).toBe(200);
  });

  test('answers only to the names of loopback, on any port of a tunnel', async ({ onTestFinished }) => {
    const { ask, port, bearer } = await open(onTestFinished);
    for (const host of [`example.test:${port}`, `localhost.example.test:${port}`, '127.0.0.1.example.test']) {
      expect((await ask('/api/session', { ...bearer, host })).status, host).toBe(403);
      expect((await ask('/', { host }, { method: 'GET' })).status, host).toBe(403);
    }
    for (const host of [`localhost:${port}`, 'LOCALHOST:9000', '127.0.0.1:9000']) {
      expect((await ask('/api/session', { ...bearer, host, origin: `http://${host}` })).status, host).toBe(200);
    }
  });

  test('refuses another origin, even with the token', async ({ onTestFinished }) => {
    const { ask, port, bearer, call, app } = await open(onTestFinished, { queues: ['billing'] });
    const body = JSON.stringify({ listing: (await call('read', { queue: 'billing' })).id, count: 2 });
    for (const origin of ['http://example.test', 'null', '', 'http://127.0.0.1:1', `https://127.0.0.1:${port}`]) {
      for (const method of ['POST', 'OPTIONS']) {
        const { status, headers } = await ask('/api/purge', { ...bearer, origin }, { method, body });
        expect(status, origin).toBe(403);
        expect(headers).not.toHaveProperty('access-control-allow-origin');
      }
    }
    expect(await idsOf(app, 'billing')).toEqual(['m0', 'm1']);
  });

  test('changes nothing when it is read-only', async ({ onTestFinished }) => {
    const { call, app } = await open(onTestFinished, { queues: ['billing'], readOnly: true });
    const { id: listing } = await call('read', { queue: 'billing' });
    const refusal = { status: 403, message: expect.stringContaining('read-only') };
    await expect(call('purge', { listing, count: 2 })).rejects.toMatchObject(refusal);
    await expect(call('redrive', { listing, count: 2 })).rejects.toMatchObject(refusal);
    await expect(call('redrive', { listing, rows: [0], count: 1, body: '{}' })).rejects.toMatchObject(refusal);
    expect(await idsOf(app, 'billing')).toEqual(['m0', 'm1']);
  });

  test('serves its own files only, under a strict policy', async ({ onTestFinished }) => {
    const { ask } = await open(onTestFinished);
    const { status, headers } = await ask('/', {}, { method: 'GET' });
    expect(status).toBe(200);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|http|data:/);
    expect(headers).toMatchObject({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    for (const path of ['/../package.json', '/%2e%2e/package.json', '//', '/%']) {
      expect((await ask(path, {}, { method: 'GET' })).status, path).toBe(404);
    }
  });

  test('names what is wrong with a call', async ({ onTestFinished }) => {
    const { ask, bearer } = await open(onTestFinished);
    const cases = [
      ['/api/purge', {}, { method: 'GET' }, 405, 'POST'],
      ['/api/constructor', {}, {}, 404, 'no such call'],
      ['/api/read', {}, { body: '{' }, 400, 'must be JSON'],
      ['/api/read', {}, { body: 'null' }, 400, 'read:'],
      ['/api/read', {}, { body: '{"queue":"other"}' }, 404, 'not on this dashboard'],
      ['/api/purge', {}, { body: '{"listing":"a"}' }, 400, 'count is required'],
      ['/api/purge', {}, { body: '{"listing":"a","count":1,"row":[0]}' }, 400, 'row is not an option'],
      ['/api/purge', {}, { body: '{"listing":"a","count":1}' }, 410, 'Read the queue again'],
      ['/api/redrive', { 'content-length': 9_000_000 }, {}, 413, '8 MiB'],
      ['/api/redrive', { 'transfer-encoding': 'chunked' }, {}, 411, 'Content-Length'],
    ] as const;
    for (const [path, headers, options, status, cause] of cases) {
      const answer = await ask(path, { ...bearer, ...headers }, options);
      expect(answer).toMatchObject({ status, text: expect.stringContaining(cause) });
    }
  });
});
