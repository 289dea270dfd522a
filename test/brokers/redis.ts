import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { freePort, type TestBroker } from './broker.ts';
import { listens, ServerProcess } from './rabbitmq-process.ts';

/** A Redis server that keeps nothing on disk. */
export const redisServer: TestBroker = {
  name: 'Redis',
  missing: () =>
    spawnSync('redis-server', ['--version']).status === 0
      ? undefined
      : 'Install redis-server (on Debian 12, `bash .ci/install` as root does).',
  async start() {
    const port = await freePort();
    const server = new ServerProcess(
      ['redis-server', '--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', tmpdir()],
      { PATH: process.env.PATH ?? '' },
    );
    await server.until(() => listens(port));
    return { url: `redis://127.0.0.1:${port}`, env: {}, stop: () => server.kill() };
  },
};
