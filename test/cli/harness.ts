import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type App, type AppOptions, createApp, type DeadLetter } from 'ackord';
import { afterAll, vi } from 'vitest';
import { silent } from '../silent.ts';

export const root = fileURLToPath(new URL('../../', import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
export const executable = [process.execPath, '--import', tsx, join(root, 'src/bin.ts')];

const scratch = mkdtempSync(join(tmpdir(), 'ackord-cli-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A user's project, in which `ackord` is installed. */
export function project(files: Record<string, string | Uint8Array> = {}) {
  const directory = mkdtempSync(join(scratch, 'project-'));
  const installed = {
    'node_modules/ackord/package.json': '{"name":"ackord","type":"module","exports":"./index.js"}',
    'node_modules/ackord/index.js': `export * from '${pathToFileURL(join(root, 'src/index.ts'))}';`,
  };
  for (const [name, content] of Object.entries({ ...installed, ...files })) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), content);
  }
  return directory;
}

interface RunOptions {
  url?: string;
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
  /** How to start the command, if not from its sources. */
  command?: string[];
}

export function start([program, ...args]: string[], { url = '', cwd = scratch, env }: RunOptions = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ACKORD_URL: url, TSX_TSCONFIG_PATH: join(root, 'tsconfig.json'), ...env },
    timeout: 200_000,
    killSignal: 'SIGKILL',
  });
  const [out, err]: Buffer[][] = [[], []];
  child.stdout.on('data', (chunk) => out.push(chunk));
  child.stderr.on('data', (chunk) => err.push(chunk));
  child.stdin.on('error', () => {});
  const output = () => Buffer.concat(out).toString();
  const ended = once(child, 'close').then(([code]) => ({
    code,
    out: output(),
    err: Buffer.concat(err).toString(),
    bytes: Buffer.concat(out),
  }));
  return { child, output, ended };
}

/** Runs the executable. A busy machine gets more patience than a person would want. */
export function ackord(args: string[], options: RunOptions = {}) {
  const patience = args.includes('--timeout') ? [] : ['--timeout', '1m'];
  const { child, ended } = start([...(options.command ?? executable), ...patience, ...args], options);
  child.stdin.end(options.input);
  return ended;
}

/** The same with `--json`, and the result parsed. */
export async function ackordJson(args: string[], options: RunOptions = {}) {
  const result = await ackord([...args, '--json'], options);
  if (result.out === '') throw new Error(`ackord ${args.join(' ')} ended with ${result.code}: ${result.err}`);
  return { ...result, json: JSON.parse(result.out) };
}

export const unique = (name: string) => `${name}-${randomUUID().slice(0, 8)}`;
export const eventually = <Result>(check: () => Result) => vi.waitFor(check, { timeout: 100_000, interval: 100 });

export async function withApp<Result>(options: AppOptions, use: (app: App) => Promise<Result>) {
  const app = createApp({ logger: silent, ...options });
  try {
    return await use(app);
  } finally {
    await app.stop();
  }
}

export const letter = (id: string, changes: Partial<DeadLetter> = {}): DeadLetter => ({
  id,
  queue: 'billing',
  raw: Buffer.from(JSON.stringify({ order: id })),
  headers: {},
  properties: {},
  contentType: 'application/json',
  reason: 'exhausted',
  error: { name: 'TimeoutError', message: `Order ${id} timed out` },
  attempts: 4,
  failedAt: new Date('2020-01-01T00:00:00Z'),
  ...changes,
});

export const letters = (count: number) => Array.from({ length: count }, (_, index) => letter(`m${index}`));

/** Makes a queue with these dead letters, and no consumer. */
export function seed(url: string, dead: Iterable<DeadLetter> = [], queue = unique('billing')) {
  return withApp({ url, retry: { delays: [] } }, async (app) => {
    app.consume(queue, () => {}).pause();
    await app.start();
    await app.deadLetters(queue).import(dead);
    return queue;
  });
}

export function deadOf(url: string, queue: string) {
  return withApp({ url }, async (app) => {
    const found: DeadLetter[] = [];
    for await (const each of app.deadLetters(queue).list()) found.push(each);
    return found.sort((a, b) => a.id.localeCompare(b.id));
  });
}

export const deadIds = async (url: string, queue: string) => (await deadOf(url, queue)).map(({ id }) => id);
export const depthsOf = (url: string, queue: string) => withApp({ url }, (app) => app.inspect.depths(queue));
export const newFileUrl = () => `file:${join(scratch, unique('broker'))}.db`;

/** A module that makes an app with these consumers. */
export const workerOf = (consumers: Record<string, object>, options: object = {}) => `
  import { createApp } from 'ackord';
  const app = createApp(${JSON.stringify(options)});
  for (const [queue, options] of Object.entries(${JSON.stringify(consumers)})) app.consume(queue, options, () => {});
  export default app;`;
