import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { freePort, type RunningBroker, type TestBroker, trixieRoot } from './broker.ts';
import { RabbitServer } from './rabbitmq-api.ts';
import { type Installation, type NodeOptions, type RabbitNode, startNodes } from './rabbitmq-node.ts';
import { ServerProcess } from './rabbitmq-process.ts';

export type { NodeOptions, RabbitNode };

export interface RunningRabbit extends RunningBroker {
  /** The management API, and fresh virtual hosts. */
  server: RabbitServer;
  /** The nodes, to kill, restart and control. None when the server comes from a URL or from Docker. */
  nodes: RabbitNode[];
}

export interface RabbitBroker extends TestBroker<RunningRabbit> {
  /** Whether the tests run the nodes themselves. Only then may `start` be given options. */
  ownsNodes: boolean;
  /** With a `size` above 1, `url` names every node of the cluster. */
  start(options?: NodeOptions & { size?: number }): Promise<RunningRabbit>;
}

const DEBIAN_BIN = '/usr/lib/rabbitmq/bin';
const HOW_TO_GET_ONE =
  'Install rabbitmq-server (on Debian 12, `bash .ci/install` as root gets 3.10 and 4.0), start Docker, ' +
  'or set ACKORD_TEST_RABBITMQ_URL to a server with the management plugin that the tests may fill with queues.';

const hasServer = ({ root = '', bin }: Installation) =>
  existsSync(join(root, bin, 'rabbitmq-server')) && (root === '' || process.getuid?.() === 0);

const installed = (name: string, installation: Installation): RabbitBroker => ({
  name,
  ownsNodes: true,
  missing: () => (hasServer(installation) ? undefined : `${name} is not installed. ${HOW_TO_GET_ONE}`),
  async start({ size = 1, ...options } = {}) {
    const { nodes, stop } = await startNodes(installation, size, options);
    const url = `amqp://guest:guest@${nodes.map(({ port }) => `127.0.0.1:${port}`).join(',')}`;
    return { url, env: {}, server: nodes[0] as RabbitNode, nodes, stop };
  },
});

const fromUrl = (url: string): RabbitBroker => ({
  name: 'RabbitMQ at ACKORD_TEST_RABBITMQ_URL',
  ownsNodes: false,
  missing: () => undefined,
  async start() {
    const { username, password, hostname } = new URL(url);
    const usual = `http://${username || 'guest'}:${password || 'guest'}@${hostname}:15672`;
    const server = new RabbitServer(url, process.env.ACKORD_TEST_RABBITMQ_MANAGEMENT_URL ?? usual);
    const vhost = `test-${randomUUID()}`;
    const stop = () => server.api('DELETE', `vhosts/${vhost}`);
    return { url: await server.createVhost(vhost), env: {}, server, nodes: [], stop };
  },
});

const inDocker: RabbitBroker = {
  name: 'RabbitMQ 4.0 in Docker',
  ownsNodes: false,
  missing: () => (spawnSync('docker', ['info']).status === 0 ? undefined : `No RabbitMQ was found. ${HOW_TO_GET_ONE}`),
  async start() {
    const name = `ackord-${randomUUID()}`;
    const [port, managementPort] = await Promise.all([freePort(), freePort()]);
    const ports = ['-p', `127.0.0.1:${port}:5672`, '-p', `127.0.0.1:${managementPort}:15672`];
    const command = ['docker', 'run', '--rm', '--name', name, ...ports, 'rabbitmq:4.0-management'];
    const client = new ServerProcess(command, process.env as Record<string, string>);
    const url = `amqp://guest:guest@127.0.0.1:${port}`;
    const server = new RabbitServer(url, `http://guest:guest@127.0.0.1:${managementPort}`);
    const stop = async () => {
      spawnSync('docker', ['rm', '--force', name]);
      await client.kill();
    };
    const listening = () => server.api('GET', 'health/checks/protocol-listener/amqp').then(Boolean, () => false);
    await client.until(listening).catch(async (error) => {
      await stop();
      throw error;
    });
    return { url, env: {}, server, nodes: [], stop };
  },
};

function onThisSystem() {
  const folders = [DEBIAN_BIN, ...(process.env.PATH ?? '').split(delimiter)];
  const bin = folders.find((folder) => hasServer({ bin: folder }));
  if (!bin) return installed('RabbitMQ 3.10', { bin: DEBIAN_BIN });
  const version = /(\d+\.\d+)\.\d+/.exec(realpathSync(join(bin, 'rabbitmq-server')))?.[1];
  return installed(`RabbitMQ ${version ?? 'on this system'}`, { bin });
}

function choose() {
  if (process.env.ACKORD_TEST_RABBITMQ_URL) return [fromUrl(process.env.ACKORD_TEST_RABBITMQ_URL)];
  const servers = [onThisSystem(), installed('RabbitMQ 4.0', { root: trixieRoot, bin: DEBIAN_BIN })];
  return process.env.CI || servers.some((server) => !server.missing()) ? servers : [inDocker];
}

/** A server named by the environment, else the installed ones (under CI, both are required), else one in Docker. */
export const rabbitmqBrokers: RabbitBroker[] = choose();
