import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where `.ci/install` keeps what it builds. */
export const cacheDirectory = process.env.ACKORD_CACHE ?? join(homedir(), '.cache', 'ackord');

/** A Debian 13 root with RabbitMQ 4.0 and moto, to be run through `chroot`. */
export const trixieRoot = join(cacheDirectory, 'trixie');

export interface RunningBroker {
  /** For `createApp({ url })` or `ACKORD_URL`. */
  url: string;
  /** What else a process needs in its environment to reach the broker. */
  env: Record<string, string>;
  stop(): Promise<void>;
}

export interface TestBroker<Running extends RunningBroker = RunningBroker> {
  name: string;
  /** Why this broker cannot run here and how to get it, or nothing if it can. */
  missing(): string | undefined;
  /** Starts a private instance on loopback, on free ports. */
  start(): Promise<Running>;
}

export async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as { port: number };
  await new Promise((resolve) => server.close(resolve));
  return port;
}
