import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { freePort } from '../brokers/broker.ts';
import { buildPage } from './chromium.ts';
import { clientOf, idsOf, many, openDashboard } from './dashboard.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

function ui(defer, ...args: string[]) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/bin.ts', 'ui', ...args], { cwd: root });
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  defer(() => child.kill('SIGKILL'));
  const firstLine = once(createInterface(child.stdout), 'line').then(([line]) => line);
  return { child, ended, firstLine };
}

beforeAll(() => buildPage());

describe.concurrent('ackord ui', () => {
  test('serves the built page, and on Ctrl-C hands back what a redrive holds', async ({ onTestFinished }) => {
    const { url, app } = await openDashboard(onTestFinished, { dead: { billing: many(3, 'm'), other: [] } });
    const { child, ended, firstLine } = ui(onTestFinished, 'billing', '--url', url);
    const link = await firstLine;
    expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{32}$/);
    expect(await (await fetch(link)).text()).toContain('src="/main.js"');

    const call = clientOf(link);
    expect((await call('queues', {})).queues.map(({ name }) => name)).toEqual(['billing']);
    const { id: listing } = await call('read', { queue: 'billing' });
    const onProgress = async ({ removed }) => {
      if (removed > 0 && !child.killed) child.kill('SIGINT');
    };
    const redrive = call('redrive', { listing, count: 3, rate: 0.001 }, { onProgress });
    await expect(redrive).rejects.toThrow();
    expect((await ended).code).toBe(0);
    expect(await idsOf(app, 'billing')).toEqual(['m1', 'm2']);
  });

  test('starts while its broker is down, and shows no credentials', async ({ onTestFinished }) => {
    const host = `127.0.0.1:${await freePort()}`;
    const args = ['billing', '--json', '--read-only', '--timeout', '100ms', '--url', `amqp://ann:s3cret@${host}/shop`];
    const call = clientOf(JSON.parse(await ui(onTestFinished, ...args).firstLine).url);
    expect(await call('session', {})).toEqual({ broker: 'rabbitmq', place: `amqp://${host}/shop`, readOnly: true });
    const [counts] = await call('counts', { queues: ['billing'] });
    expect(counts).toEqual({ problem: expect.stringContaining('ECONNREFUSED') });
    expect(counts.problem).not.toContain('s3cret');
  });

  test('names a port that it cannot use', async ({ onTestFinished }) => {
    const { url, link } = await openDashboard(onTestFinished);
    const { port } = new URL(link);
    const [taken, wrong] = await Promise.all(
      [port, '70000'].map((each) => ui(onTestFinished, '--url', url, '--port', each).ended),
    );
    expect(taken).toEqual({ code: 1, stderr: expect.stringContaining(`Port ${port} is in use`) });
    expect(wrong).toEqual({ code: 2, stderr: expect.stringContaining('0 to 65535') });
  });
});
