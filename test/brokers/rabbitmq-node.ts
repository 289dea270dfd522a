import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './broker.ts';
import { RabbitServer } from './rabbitmq-api.ts';
import { listens, ServerProcess } from './rabbitmq-process.ts';

/** Where a server's scripts are: in `bin`, inside `root` if that is given. */
export interface Installation {
  root?: string;
  bin: string;
}

export interface NodeOptions {
  /** More lines for rabbitmq.conf, where `$DIR` stands for the node's directory. */
  config?: string;
  /** Files to put in that directory, such as certificates. */
  files?: Record<string, string | Uint8Array>;
}

// Schedulers that spin while idle would take the cores from the code under test.
const LIGHT = '+S 2:2 +sbwt none +sbwtdcpu none +sbwtdio none';
const ON_LOOPBACK = '-kernel inet_dist_use_interface {127,0,0,1}';

const commandIn = ({ root }: Installation, ...command: string[]) => (root ? ['chroot', root, ...command] : command);

/** One private node, which a test may kill and start again on the same ports with the same data. */
export class RabbitNode extends RabbitServer {
  readonly name: string;
  readonly port: number;
  #installation: Installation;
  #env: Record<string, string>;
  #process?: ServerProcess;

  constructor(installation: Installation, env: Record<string, string>, port: number, managementPort: number) {
    super(`amqp://guest:guest@127.0.0.1:${port}`, `http://guest:guest@127.0.0.1:${managementPort}`);
    this.name = env.RABBITMQ_NODENAME as string;
    this.port = port;
    this.#installation = installation;
    this.#env = env;
  }

  /** Starts the node unless it runs, and resolves once it takes connections. */
  async start() {
    if (!this.#process?.running) this.#process = new ServerProcess(this.#script('rabbitmq-server'), this.#env);
    await this.#process.until(async () => (await listens(this.port)) && (await this.answers()));
  }

  /** As `kill -9`. */
  async kill() {
    await this.#process?.kill();
  }

  /** Shuts the node down in good order, and starts it again. */
  async restart() {
    await this.ctl('stop_app');
    await this.kill();
    await this.start();
  }

  /** Runs `rabbitmqctl` on this node and returns its output. */
  async ctl(...args: string[]) {
    const port = String(await freePort());
    const env = { ...this.#env, RABBITMQ_CTL_DIST_PORT_MIN: port, RABBITMQ_CTL_DIST_PORT_MAX: port };
    const [file, ...rest] = this.#script('rabbitmqctl');
    return (await promisify(execFile)(file as string, [...rest, '-q', ...args], { env })).stdout;
  }

  #script(name: string) {
    return commandIn(this.#installation, join(this.#installation.bin, name));
  }
}

async function createNode(installation: Installation, home: string, env: Record<string, string>, options: NodeOptions) {
  const root = installation.root ?? '';
  const directory = (await mkdtemp(`${root}${home}/node-`)).slice(root.length);
  const [port, managementPort, distributionPort] = await Promise.all([freePort(), freePort(), freePort()]);
  const config = `
listeners.tcp.1 = 127.0.0.1:${port}
management.tcp.ip = 127.0.0.1
management.tcp.port = ${managementPort}
distribution.listener.interface = 127.0.0.1
total_memory_available_override_value = 8GB
vm_memory_calculation_strategy = allocated
${options.config?.replaceAll('$DIR', directory) ?? ''}
`;
  const files = { 'rabbitmq.conf': config, enabled_plugins: '[rabbitmq_management].', ...options.files };
  for (const [name, content] of Object.entries(files)) await writeFile(`${root}${directory}/${name}`, content);
  const own = {
    RABBITMQ_NODENAME: `rabbit${port}@localhost`,
    RABBITMQ_DIST_PORT: String(distributionPort),
    RABBITMQ_CONFIG_FILE: `${directory}/rabbitmq.conf`,
    RABBITMQ_CONF_ENV_FILE: `${directory}/rabbitmq-env.conf`,
    RABBITMQ_ADVANCED_CONFIG_FILE: `${directory}/advanced.config`,
    RABBITMQ_ENABLED_PLUGINS_FILE: `${directory}/enabled_plugins`,
    RABBITMQ_MNESIA_BASE: `${directory}/data`,
    RABBITMQ_LOG_BASE: `${directory}/log`,
    ERL_CRASH_DUMP_SECONDS: '0',
  };
  return new RabbitNode(installation, { ...env, ...own }, port, managementPort);
}

/** Starts `size` nodes as one cluster, with a port mapper of their own. */
export async function startNodes(installation: Installation, size: number, options: NodeOptions = {}) {
  const root = installation.root ?? '';
  const home = (await mkdtemp(join(root ? `${root}/tmp` : tmpdir(), 'ackord-rabbitmq-'))).slice(root.length);
  await writeFile(`${root}${home}/.erlang.cookie`, randomUUID(), { mode: 0o400 });
  const mapperPort = await freePort();
  const env = {
    PATH: `${process.env.PATH}:/usr/sbin:/usr/bin`,
    HOME: home,
    LANG: 'C.UTF-8',
    ERL_EPMD_ADDRESS: '127.0.0.1',
    ERL_EPMD_PORT: String(mapperPort),
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: LIGHT,
    RABBITMQ_CTL_ERL_ARGS: `${LIGHT} ${ON_LOOPBACK}`,
  };
  // With one already listening, the nodes start no daemon that would stay behind.
  const mapper = new ServerProcess(commandIn(installation, 'epmd'), env);
  const nodes: RabbitNode[] = [];
  const stop = async () => {
    await Promise.all(nodes.map((node) => node.kill()));
    await mapper.kill();
    await rm(`${root}${home}`, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    await mapper.until(() => listens(mapperPort));
    while (nodes.length < size) nodes.push(await createNode(installation, home, env, options));
    await Promise.all(nodes.map((node) => node.start()));
    for (const node of nodes.slice(1)) {
      await node.ctl('stop_app');
      await node.ctl('join_cluster', nodes[0]?.name as string);
      await node.ctl('start_app');
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { nodes, stop };
}
