import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, type TestBroker } from './broker.ts';
import { ServerProcess } from './rabbitmq-process.ts';

const DEBIAN = '/usr/lib/postgresql';
const run = ([program, ...args]: string[]) => promisify(execFile)(program as string, args, { cwd: tmpdir() });

const bin = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(delimiter),
].find((folder) => existsSync(join(folder, 'initdb')));

// PostgreSQL refuses to run as root.
const isRoot = process.getuid?.() === 0;
const command = (program: string, ...args: string[]) => [
  ...(isRoot ? ['setpriv', '--reuid=postgres', '--regid=postgres', '--clear-groups'] : []),
  join(bin as string, program),
  ...args,
];

/** A new PostgreSQL cluster that trusts every user on loopback. */
export const postgresServer: TestBroker = {
  name: 'PostgreSQL',
  missing: () => (bin ? undefined : 'Install postgresql (on Debian 12, `bash .ci/install` as root does).'),
  async start() {
    const directory = await mkdtemp(join(tmpdir(), 'ackord-postgres-'));
    if (isRoot) await run(['chown', 'postgres', directory]);
    await run(command('initdb', '-D', directory, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'));
    const address = ['-h', '127.0.0.1', '-p', String(await freePort())];
    const server = new ServerProcess(command('postgres', '-D', directory, ...address, '-k', '', '-F'), {
      PATH: process.env.PATH ?? '',
    });
    await server.until(() => run(command('pg_isready', ...address)).then(Boolean, () => false));
    return {
      url: `postgres://postgres@127.0.0.1:${address[3]}/postgres`,
      env: {},
      async stop() {
        // Killed outright, it would leave its shared memory behind.
        await run(command('pg_ctl', 'stop', '-D', directory, '-m', 'immediate')).finally(() => server.kill());
        await rm(directory, { recursive: true, force: true });
      },
    };
  },
};
