import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { cacheDirectory, type RunningBroker, type TestBroker } from './broker.ts';
import type { PubsubServer } from './pubsub-server/server.ts';

const GOPATH = '/usr/share/gocode';
const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export interface RunningPubsub extends RunningBroker {
  project: string;
  /** `host:port`, as `PUBSUB_EMULATOR_HOST` takes it. Absent for a real project. */
  emulator?: string;
}

function emulated(emulator: string, query = '') {
  const project = 'ackord-test';
  const url = `pubsub://${project}?emulator=${emulator}${query}`;
  return { project, emulator, url, env: { METADATA_SERVER_DETECTION: 'none' } };
}

/** Waits for a server to print its address. */
async function served(child: ChildProcess, query?: string): Promise<RunningPubsub> {
  const exited = once(child, 'exit');
  const [address] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(([code]) => Promise.reject(new Error(`The Pub/Sub server ended with code ${code}`))),
  ]);
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  return { ...emulated(address, query), stop };
}

async function buildPstest() {
  const source = here('pubsub-pstest.go');
  const version = createHash('sha256').update(await readFile(source));
  const program = join(cacheDirectory, `pstest-${version.digest('hex').slice(0, 12)}`);
  if (existsSync(program)) return program;
  await mkdir(cacheDirectory, { recursive: true });
  // Test files run side by side, and none may see half a program.
  const draft = `${program}.${randomUUID()}`;
  const env = { ...process.env, GO111MODULE: 'off', GOPATH, GOCACHE: join(cacheDirectory, 'go'), CGO_ENABLED: '0' };
  await promisify(execFile)('go', ['build', '-o', draft, source], { env });
  await rename(draft, program);
  return program;
}

/** Google's fake. It has no flow control, ordering, filters, exactly-once, delivery counts or dead-letter policy. */
export const pstest: TestBroker<RunningPubsub> = {
  name: 'Pub/Sub (pstest)',
  missing: () =>
    existsSync(join(GOPATH, 'src/cloud.google.com/go/pubsub/pstest'))
      ? undefined
      : 'It needs golang-go and golang-google-cloud-dev: run .ci/install.',
  start: async () => served(spawn(await buildPstest(), { stdio: ['pipe', 'pipe', 'inherit'] }), '&filters=false'),
};

/** Our own server, in this process. `server` injects faults and gives counts. */
export const strictPubsub: TestBroker<RunningPubsub & { server: PubsubServer }> = {
  name: 'Pub/Sub (strict)',
  missing: () => undefined,
  async start() {
    const { PubsubServer } = await import('./pubsub-server/server.ts');
    const server = await new PubsubServer().listen();
    return { ...emulated(`127.0.0.1:${server.port}`), server, stop: async () => server.stop() };
  },
};

type Control = (method: keyof PubsubServer, ...args: unknown[]) => Promise<unknown>;

/** The same server in a process of its own, for benchmarks and fault runs. `control('stats')` calls its methods. */
export const strictPubsubProcess: TestBroker<RunningPubsub & { control: Control; pid: number }> = {
  name: 'Pub/Sub (strict, own process)',
  missing: () => undefined,
  async start() {
    const child = spawn(process.execPath, ['--import', tsx, here('pubsub-server/main.ts')], {
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      serialization: 'advanced',
    });
    child.on('message', ({ id, result }) => child.emit(id, result));
    const control: Control = async (method, ...args) => {
      const id = randomUUID();
      child.send({ id, method, args });
      return (await once(child, id))[0];
    };
    return { ...(await served(child)), control, pid: child.pid };
  },
};

const realUrl = process.env.ACKORD_TEST_PUBSUB_URL;

/** A real project, with application default credentials. The tests leave their topics and subscriptions in it. */
export const realPubsub: TestBroker<RunningPubsub> = {
  name: 'Pub/Sub (real project)',
  missing: () => (realUrl ? undefined : 'Set ACKORD_TEST_PUBSUB_URL to pubsub://PROJECT.'),
  start: async () => ({ url: realUrl, project: new URL(realUrl).hostname, env: {}, stop: async () => {} }),
};

export const pubsubBrokers: TestBroker<RunningPubsub>[] = [strictPubsub, pstest, ...(realUrl ? [realPubsub] : [])];
