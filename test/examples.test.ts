import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeBroker } from './brokers/describe-broker.ts';
import { rabbitmqBrokers } from './brokers/rabbitmq.ts';

const timeout = 120_000;
const inRoot = { cwd: fileURLToPath(new URL('..', import.meta.url)), timeout, killSignal: 'SIGKILL' } as const;
const node = (args: string[], env: Record<string, string> = {}) =>
  promisify(execFile)(process.execPath, args, { ...inRoot, env: { ...process.env, ACKORD_URL: '', ...env } });
const start = (name: string, env?: Record<string, string>) =>
  node(['--import', 'tsx', `examples/${name}/main.ts`], env);

/** What an example prints, once its process has ended by itself. */
const linesOf = async (name: string, env?: Record<string, string>) =>
  (await start(name, env)).stdout.trim().split('\n');

test('a decorated service', { timeout }, async () => {
  expect(await linesOf('decorated')).toEqual([
    'charged for the book on attempt 1; 1200 cents so far',
    'charged for the lamp on attempt 2; 5700 cents so far',
  ]);
});

test('two teams sharing one policy', { timeout }, async () => {
  expect(await linesOf('shared-policy')).toEqual([
    expect.stringMatching(/^billing: 8 calls over 11m 10s, then dead-letter.*CardDeclined.*ValidationError/),
    expect.stringMatching(/^mail: 6 calls over 6s, then dead-letter.*ValidationError/),
    'shared-billing: dead-lettered on attempt 1: the order has no customer',
    'shared-mail: dead-lettered on attempt 1: the order has no customer',
  ]);
});

test('a NestJS service, which SIGTERM drains before its providers close', { timeout }, async () => {
  const running = start('nestjs', { PORT: '0', TSX_TSCONFIG_PATH: 'examples/nestjs/tsconfig.json' });
  const ended = running.catch((error) => error);
  onTestFinished(() => void running.child.kill('SIGKILL'));
  let output = '';
  for (const stream of [running.child.stdout, running.child.stderr]) stream?.on('data', (text) => (output += text));
  const printed = (text: string) => vi.waitFor(() => expect(output).toContain(text), { timeout: timeout / 2 });

  await printed('listening at');
  const url = /http:\S+/.exec(output)?.[0];
  expect((await fetch(`${url}/health`)).status).toBe(200);
  const order = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"item":"book"}' };
  expect((await fetch(`${url}/orders`, order)).status).toBe(201);
  await printed('charging');
  running.child.kill('SIGTERM');
  expect((await ended).signal).toBe('SIGTERM');
  expect(output.trim().split('\n').slice(1)).toEqual([
    'billing: charging for the book',
    'ledger: added the book',
    'ledger: closed',
  ]);
});

for (const broker of rabbitmqBrokers) {
  describeBroker(broker, (running) => {
    test('adopting an existing queue', { timeout }, async () => {
      expect(await linesOf('adopt-rabbitmq', { ACKORD_URL: running().url })).toEqual([
        'filed invoice 1 of acme on attempt 1',
        'filed invoice 3 of acme on attempt 2',
        'in invoices.failed, undecodable: <invoice number="2"/>',
      ]);
    });
  });
}
