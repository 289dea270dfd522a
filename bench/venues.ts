import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type App, createApp } from 'ackord';
import { connect } from 'amqplib';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { freePort, type RunningBroker, type TestBroker } from '../test/brokers/broker.ts';
import { strictPubsubProcess } from '../test/brokers/pubsub.ts';
import { rabbitmqBrokers } from '../test/brokers/rabbitmq.ts';
import { listens, ServerProcess } from '../test/brokers/rabbitmq-process.ts';
import { fauxqs } from '../test/brokers/sqs-fauxqs.ts';
import { logger } from './task.ts';

/** A running broker, as the benchmark sees it from outside the worker. */
export interface Venue extends RunningBroker {
  /** How many messages the broker still has in a queue, once no worker is attached. */
  left(queue: string): Promise<number>;
  /** Empties a queue, and says how many messages it had. */
  purge?(queue: string): Promise<number>;
  /** Calls so far, where the server counts them. */
  requests?(): Promise<number>;
  /** Sets the milliseconds that each call takes. */
  setLatency?(latency: number): void;
}

async function started<Running extends RunningBroker>(broker: TestBroker<Running>) {
  if (broker.missing()) throw new Error(broker.missing());
  const running = await broker.start();
  Object.assign(process.env, running.env);
  return running;
}

/** Lends an app that lives for one piece of work, so that it uses nothing while a worker is measured. */
export async function withApp<Result>(url: string, work: (app: App) => Promise<Result>) {
  const app = createApp({ url: url.startsWith('sqs:') ? `${url}&pollWait=1s` : url, logger });
  return work(app).finally(() => app.stop());
}

const byDepths = (url: string) => (queue: string) =>
  withApp(url, async (app) => {
    const { ready, inFlight } = await app.inspect.depths(queue);
    return ready + inFlight;
  });

export const venues = {
  async rabbitmq(): Promise<Venue> {
    const broker = await started(rabbitmqBrokers.findLast((each) => !each.missing()) ?? rabbitmqBrokers[0]);
    const connection = await connect(broker.url, { noDelay: true });
    const channel = await connection.createChannel();
    return {
      ...broker,
      left: async (queue) => (await channel.checkQueue(queue)).messageCount,
      purge: async (queue) => (await channel.purgeQueue(queue)).messageCount,
      stop: () => connection.close().finally(broker.stop),
    };
  },

  async sqs(): Promise<Venue> {
    const broker = await started(fauxqs);
    return {
      ...broker,
      left: byDepths(broker.url),
      requests: async () => broker.count(),
      setLatency: (latency) => Object.assign(broker, { latency }),
    };
  },

  async pubsub(): Promise<Venue> {
    const broker = await started(strictPubsubProcess);
    return {
      ...broker,
      left: async (queue) => (await broker.control('stats', `/${queue}~queue`)).unacked,
      requests: async () => Object.values(await broker.control('calls')).reduce((sum, calls) => sum + calls, 0),
    };
  },

  async embedded(): Promise<Venue> {
    const folder = await mkdtemp(join(tmpdir(), 'ackord-bench-'));
    const url = `file:${join(folder, 'broker.db')}`;
    return { url, env: {}, left: byDepths(url), stop: () => rm(folder, { recursive: true }) };
  },

  async redis(): Promise<Venue> {
    const folder = await mkdtemp(join(tmpdir(), 'ackord-bench-'));
    const port = await freePort();
    const settings = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', folder, '--save', '', '--appendonly', 'yes'];
    const server = new ServerProcess(['redis-server', ...settings], { PATH: process.env.PATH });
    await server.until(() => listens(port));
    const url = `redis://127.0.0.1:${port}`;
    const connection = new Redis(url);
    return {
      url,
      env: {},
      left: (queue) => new Queue(queue, { connection }).getJobCountByTypes('waiting', 'active', 'delayed', 'failed'),
      async stop() {
        connection.disconnect();
        await server.kill();
        await rm(folder, { recursive: true });
      },
    };
  },
};

export type VenueName = keyof typeof venues;
