import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type BrokerOptions, openBroker, type QueueOptions, type ReceivedMessage } from 'ackord/embedded';
import { onTestFinished } from 'vitest';

/** The SQLite library that the broker uses, for tests that stand in for another program. */
export const Sqlite = createRequire(new URL('../../packages/embedded/', import.meta.url))('libsql');

/** A clock that moves only when told, and shows its timers. */
export function manualClock(start = 1_800_000_000_000) {
  let now = start;
  const timers = new Set<{ due: number; callback: () => void }>();
  return {
    timers,
    now: () => now,
    setTimer(delay: number, callback: () => void) {
      const timer = { due: now + delay, callback };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(milliseconds: number) {
      now += milliseconds;
      for (const timer of [...timers]) if (timer.due <= now && timers.delete(timer)) timer.callback();
    },
  };
}

export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'ackord-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export async function open(options?: BrokerOptions) {
  const broker = await openBroker(options);
  onTestFinished(() => broker.close());
  return broker;
}

/** A broker on a manual clock with the queues `work` and `dead`. */
export async function withQueue(options: QueueOptions = {}) {
  const clock = manualClock();
  const broker = await open({ clock });
  await Promise.all([broker.createQueue('dead'), broker.createQueue('work', options)]);
  const send = (...bodies: string[]) =>
    broker.sendBatch(
      'work',
      bodies.map((body) => ({ body, orderingKey: body.includes(':') ? body.split(':')[0] : undefined })),
    );
  const drain = async (queue = 'work') => texts(await broker.receive(queue, { count: 1000, ack: 'auto' }));
  return { broker, clock, send, drain };
}

export const TO_DEAD = { exchange: '', key: 'dead' };

export const texts = (messages: readonly ReceivedMessage[]) => messages.map(({ body }) => Buffer.from(body).toString());

export const receipts = (messages: readonly ReceivedMessage[]) => messages.map(({ receipt }) => receipt);

/** Runs a role of `process.ts` in a process of its own, and gathers the lines that it prints. */
export function startProcess(role: string, ...parameters: string[]) {
  const script = fileURLToPath(new URL('process.ts', import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', script, role, ...parameters], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, TSX_TSCONFIG_PATH: fileURLToPath(new URL('../../tsconfig.base.json', import.meta.url)) },
  });
  const lines: string[] = [];
  createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
  const ended = once(child, 'close').then(([code]) => code);
  const kill = async () => {
    child.kill('SIGKILL');
    await ended;
  };
  onTestFinished(kill);
  return { lines, ended, kill, pid: child.pid };
}
