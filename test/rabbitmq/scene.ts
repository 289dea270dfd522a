import { randomBytes } from 'node:crypto';
import { type App, type AppOptions, createApp, type DeadLetter } from 'ackord';
import { type ConfirmChannel, connect, type GetMessage } from 'amqplib';
import { type ExpectStatic, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { startProxy } from '../brokers/proxy.ts';
import { type RabbitBroker, type RunningRabbit, rabbitmqBrokers } from '../brokers/rabbitmq.ts';

/** One test's own virtual host, with apps and a plain client in it. */
export class Scene {
  readonly logs: string[] = [];
  readonly vhost = `test-${randomBytes(5).toString('hex')}`;
  url = '';
  /** A foreign client. */
  channel!: ConfirmChannel;
  release = '';
  #cleanups: (() => unknown)[] = [];

  constructor(
    readonly broker: RunningRabbit,
    readonly expect: ExpectStatic,
  ) {}

  async open() {
    this.url = await this.broker.server.createVhost(this.vhost);
    const connection = (await connect(this.url)).on('error', () => {});
    this.#cleanups.push(() => connection.close().catch(() => {}));
    this.release = connection.connection.serverProperties.version;
    this.channel = await connection.createConfirmChannel();
  }

  async close() {
    for (const cleanup of this.#cleanups.reverse()) await cleanup();
    await this.broker.server.api('DELETE', `vhosts/${this.vhost}`);
  }

  /** The URL with `managementUrl`, which borrows its credentials. */
  managed(url = this.url) {
    return `${url}?managementUrl=${new URL(this.broker.server.managementUrl).origin}`;
  }

  app(options: AppOptions = {}) {
    const log = (fields: unknown, message: string) => this.logs.push(`${message} ${JSON.stringify(fields)}`);
    const logger = { debug() {}, info() {}, warn: log, error: log };
    const app = createApp({ url: options.transport ? undefined : this.url, logger, ...options });
    this.#cleanups.push(() => app.stop({ timeout: 0 }));
    return app;
  }

  async proxy() {
    const url = new URL(this.url);
    const proxy = await startProxy(Number(url.port));
    this.#cleanups.unshift(() => proxy.stop());
    url.port = String(proxy.port);
    return { ...proxy, url: url.href };
  }

  /** The URL of a new user with these permissions. */
  async user(permissions: { configure: string; write: string; read: string }, tags = '') {
    const url = Object.assign(new URL(this.url), { username: randomBytes(5).toString('hex'), password: 'pw' });
    await this.broker.server.api('PUT', `users/${url.username}`, { password: 'pw', tags });
    await this.broker.server.api('PUT', `permissions/${this.vhost}/${url.username}`, permissions);
    this.#cleanups.unshift(() => this.broker.server.api('DELETE', `users/${url.username}`));
    return url.href;
  }

  /** Calls the management API for this virtual host. */
  api(method: string, kind: string, name = '', body?: unknown) {
    return this.broker.server.api(method, `${kind}/${this.vhost}${name && `/${name}`}`, body);
  }

  eventually<Value>(read: () => Value) {
    return this.expect.poll(read, { timeout: 90_000, interval: 50 });
  }

  async ready(queue: string) {
    return (await this.channel.checkQueue(queue)).messageCount;
  }

  async put(queue: string, bodies: unknown[], options = {}) {
    for (const body of bodies) this.channel.sendToQueue(queue, Buffer.from(JSON.stringify(body)), options);
    await this.channel.waitForConfirms();
  }

  /** Waits for a message and removes it. */
  async take(queue: string) {
    await this.eventually(() => this.ready(queue)).toBeGreaterThan(0);
    return (await this.channel.get(queue, { noAck: true })) as GetMessage;
  }

  /** A team's own retry loop: `work` rejects into `work-retry`, which leads back after `ttl`. */
  async handMadeLoop(ttl: number, workArguments = {}) {
    for (const exchange of ['jobs', 'jobs-retry']) await this.channel.assertExchange(exchange, 'direct');
    await this.channel.assertQueue('work', { deadLetterExchange: 'jobs-retry', arguments: workArguments });
    await this.channel.assertQueue('work-retry', { deadLetterExchange: 'jobs', messageTtl: ttl });
    await this.channel.bindQueue('work', 'jobs', 'job');
    await this.channel.bindQueue('work-retry', 'jobs-retry', 'job');
  }
}

export type Scenario = (name: string, play: (scene: Scene) => Promise<unknown>) => void;

/** Defines concurrent scenarios on each RabbitMQ. `alone` defines one that needs a node of the tests' own to itself. */
export function onEachRabbit(define: (scenario: Scenario, alone: Scenario) => void, brokers = rabbitmqBrokers) {
  for (const broker of brokers) {
    describeBroker(broker, (running) => {
      const scenario =
        (concurrent: boolean): Scenario =>
        (name, play) =>
          test(name, { concurrent, timeout: 300_000 }, async ({ expect, skip }) => {
            skip(!concurrent && !broker.ownsNodes, 'needs a node that the tests run themselves');
            const scene = new Scene(running(), expect);
            await scene.open();
            await play(scene).finally(() => scene.close());
          });
      define(scenario(true), scenario(false));
    });
  }
}

/** The same brokers, started with more options where the tests run the nodes. */
export const configured = (options: () => Promise<Parameters<RabbitBroker['start']>[0]>): RabbitBroker[] =>
  rabbitmqBrokers.map((broker) => ({ ...broker, start: async () => broker.start(await options()) }));

export async function deadLetters(app: App, queue: string) {
  const letters: DeadLetter[] = [];
  for await (const letter of app.deadLetters(queue).list()) letters.push(letter);
  return letters;
}

export const range = (length: number) => [...Array(length).keys()];

export function fail(): never {
  throw new Error('planned');
}

/** A promise that a test resolves by hand. */
export function latch() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
