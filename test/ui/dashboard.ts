import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type App, createApp, type DeadLetter } from 'ackord';
import type { Calls, Input, Output, Progress } from '../../packages/cli/src/ui/protocol.ts';
import { type DashboardOptions, startDashboard } from '../../packages/cli/src/ui/server.ts';
import { silent } from '../silent.ts';

export const uniqueQueue = () => `ui-${randomUUID().slice(0, 8)}`;

/** A dead letter to import. Those of one test need a time that lies in the past. */
export function letter(
  id: string,
  { body = { id }, ...rest }: Partial<DeadLetter> & { body?: unknown } = {},
): DeadLetter {
  return {
    id,
    queue: 'unused',
    raw: Buffer.from(typeof body === 'string' ? body : JSON.stringify(body)),
    headers: {},
    properties: {},
    reason: 'exhausted',
    error: { name: 'TimeoutError', message: 'The gateway took 5000 ms' },
    attempts: 4,
    failedAt: new Date(Date.UTC(2026, 0, 1)),
    ...rest,
  };
}

export const declined = { reason: 'permanent', error: { name: 'CardDeclined', message: 'No funds' }, attempts: 1 };

export const many = (count: number, prefix: string, rest?: Parameters<typeof letter>[1]) =>
  Array.from({ length: count }, (_, n) => letter(`${prefix}${n}`, rest));

/** Makes queues as a worker would, and leaves them without a consumer. */
export async function provision(url: string, queues: string[], options = {}) {
  const worker = createApp({ url, logger: silent });
  for (const queue of queues) worker.consume(queue, options, () => {});
  await worker.start();
  await worker.stop();
}

export async function idsOf(app: App, queue: string) {
  const ids = [];
  for await (const { id } of app.deadLetters(queue).list()) ids.push(id);
  return ids.sort();
}

/** Calls a dashboard as its page does. A failed call rejects with its `status`. */
export function clientOf(link: string) {
  const { origin, hash } = new URL(link);
  const headers = { authorization: `Bearer ${hash.slice('#token='.length)}` };
  return async <Name extends keyof Calls>(
    name: Name,
    input: Input<Name>,
    { onProgress, signal }: { onProgress?: (progress: Progress) => void; signal?: AbortSignal } = {},
  ): Promise<Output<Name>> => {
    const response = await fetch(`${origin}/api/${name}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(input),
      signal,
    });
    let rest = '';
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop();
      for (const line of lines.map((text) => JSON.parse(text))) {
        if ('result' in line) return line.result;
        if ('error' in line) throw Object.assign(new Error(line.error), { status: line.status });
        onProgress?.(line.progress);
      }
    }
    throw new Error('The answer had no last line');
  };
}

/** Keeps a queue busy with a redrive too slow to end. Resolves with the function that ends it. */
export function occupy(call: ReturnType<typeof clientOf>, listing: string, count: number) {
  return new Promise<() => Promise<unknown>>((resolve, reject) => {
    const leaving = new AbortController();
    const onProgress = () => resolve(async () => leaving.abort());
    call('redrive', { listing, count, rate: 0.001 }, { onProgress, signal: leaving.signal }).catch(reject);
  });
}

/** Registers clean-up, as vitest's `onTestFinished` does. */
export type Defer = (cleanUp: () => Promise<unknown>) => void;

export async function temporaryDirectory(defer: Defer) {
  const directory = await mkdtemp(join(tmpdir(), 'ackord-ui-'));
  defer(() => rm(directory, { recursive: true, force: true }));
  return directory;
}

/** Tests of the API need no built page. */
async function blankPage(defer: Defer) {
  const directory = await temporaryDirectory(defer);
  for (const name of ['index.html', 'main.js', 'style.css', 'icon.svg']) await writeFile(join(directory, name), name);
  return directory;
}

export interface Scene extends DashboardOptions {
  /** Default: a new embedded broker. */
  url?: string;
  /** The queues to make, with their dead letters. */
  dead?: Record<string, DeadLetter[]>;
}

/** A dashboard on a broker with some dead letters, and a second app through which a test sees that broker. */
export async function openDashboard(defer: Defer, { url, dead = {}, ...options }: Scene = {}) {
  url ??= `file:${join(await temporaryDirectory(defer), 'broker.db')}`;
  await provision(url, Object.keys(dead));
  const [app, served] = [0, 1].map(() => createApp({ url, logger: silent, provision: 'verify' }));
  defer(() => Promise.all([app.stop(), served.stop()]));
  for (const [queue, letters] of Object.entries(dead)) await app.deadLetters(queue).import(letters);
  const dashboard = await startDashboard(served, { pageDirectory: await blankPage(defer), ...options });
  defer(() => dashboard.close());
  return { url, app, dashboard, link: dashboard.url, call: clientOf(dashboard.url) };
}

/** The first `count` messages of a queue, by id. */
export async function receive(url: string, queue: string, count: number) {
  const worker = createApp({ url, logger: silent });
  const messages = [];
  await new Promise<void>((resolve, reject) => {
    worker.consume(queue, { decode: 'bytes' }, ({ id, body, headers, attempt }) => {
      if (messages.push({ id, text: Buffer.from(body).toString(), headers, attempt }) === count) resolve();
    });
    worker.start().catch(reject);
  });
  await worker.stop();
  return messages.sort((a, b) => a.id.localeCompare(b.id));
}
