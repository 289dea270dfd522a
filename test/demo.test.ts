import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { allBrokers, describeBroker } from './brokers/index.ts';

const inRepository = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const timeout = 120_000;

/** Runs the demo until its process exits by itself, and checks the story that it tells. */
async function runDemo(env: Record<string, string>, cwd?: string) {
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ['--import', tsx, inRepository('examples/demo/main.ts')],
    { cwd, timeout, env: { ...process.env, TSX_TSCONFIG_PATH: inRepository('tsconfig.base.json'), ...env } },
  );
  const lines = [...stdout.matchAll(/^ +[\d.]+s +(.+)$/gm)].map(([, line]) => line);
  // The pen is ordered while the lamp waits, so its place among the lamp's lines depends on the broker's speed.
  expect(lines.filter((line) => line.startsWith('pen'))).toEqual(['pen: ordered in EUR', 'pen: charged on attempt 1']);
  expect(lines.filter((line) => !line.startsWith('pen'))).toEqual([
    'book: ordered in EUR',
    'book: charged on attempt 1',
    'lamp: ordered in EUR',
    'lamp: attempt 1 failed: the payment gateway is busy',
    'lamp: attempt 2 failed: the payment gateway is busy',
    'lamp: charged on attempt 3',
    'piano: ordered in EUR',
    'piano: charged on attempt 1',
    'clock: ordered in CHF',
    'clock: attempt 1 failed: no exchange rate for CHF',
    'dead letter: {"item":"clock","currency":"CHF"}',
    'reason permanent, attempts 1, PermanentError: no exchange rate for CHF',
    'added an exchange rate for CHF; redriving',
    'clock: charged on attempt 1',
  ]);
  return stderr;
}

test('with no URL the demo says which file it uses, and can be repeated on it', { timeout: 2 * timeout }, async () => {
  const directory = await mkdtemp(join(tmpdir(), 'ackord-demo-'));
  onTestFinished(() => rm(directory, { recursive: true, force: true }));
  expect(await runDemo({ ACKORD_URL: '' }, directory)).toContain('file:.ackord/broker.db');
  expect(existsSync(join(directory, '.ackord/broker.db'))).toBe(true);
  await runDemo({ ACKORD_URL: '' }, directory);
});

for (const broker of allBrokers) {
  describeBroker(broker, (running) => {
    test('the demo runs unchanged', { timeout }, async () => {
      await runDemo({ ...running().env, ACKORD_URL: running().url });
    });
  });
}
