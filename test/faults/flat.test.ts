import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import type { TestBroker } from '../brokers/broker.ts';
import { fileBroker } from '../brokers/embedded.ts';
import { describeBroker, rabbitmqBrokers } from '../brokers/index.ts';
import { startProxy } from '../brokers/proxy.ts';
import { strictPubsub } from '../brokers/pubsub.ts';
import { fauxqs } from '../brokers/sqs.ts';
import { bundle } from './bundle.ts';

const MESSAGES = Number(process.env.ACKORD_FLAT_MESSAGES ?? 20_000);
const LONG = { timeout: 300_000 + MESSAGES * 3 };
// Room for compiled code, and for the sockets that a pool happens to have open.
const SLACK = { bytes: 4_000_000, listeners: 600, timers: 50 };
const program = await bundle(new URL('flat-program.ts', import.meta.url));
afterAll(program.remove);

async function measure(load: string, url: string, count: number) {
  const args = ['--expose-gc', '--no-warnings', program.path, load, url, String(count)];
  const { before, after, ...rest } = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  if (process.env.ACKORD_FLAT_MESSAGES) console.log(load, url.split(':')[0], JSON.stringify({ before, after }));
  return { grown: Object.keys(SLACK).filter((what) => after[what] - before[what] > SLACK[what]), ...rest };
}

/** Makes the broker unreachable for whoever uses the returned URL. */
async function awayFrom(url: string) {
  if (url.startsWith('file:')) {
    const locker = new Sqlite(`${url.slice('file:'.length)}.locked`);
    locker.exec('BEGIN EXCLUSIVE');
    onTestFinished(() => void locker.close());
    return `${url}.locked`;
  }
  const proxy = await startProxy(0);
  proxy.refuse();
  onTestFinished(proxy.stop);
  const scheme = url.split(':')[0];
  return scheme.startsWith('amqp')
    ? `amqp://127.0.0.1:${proxy.port}`
    : url.replace(/(?<=127\.0\.0\.1:)\d+/, `${proxy.port}`);
}

for (const broker of [fileBroker, rabbitmqBrokers.at(-1), fauxqs, strictPubsub] as TestBroker[]) {
  describeBroker(broker, (running) => {
    test('memory, listeners and timers stay flat under a steady load', LONG, async () => {
      expect(await measure('steady', running().url, MESSAGES)).toEqual({ grown: [] });
    });

    test('a backlog ten times as long takes no more', LONG, async () => {
      const { grown, held } = await measure('backlog', running().url, Math.min(MESSAGES / 2, 100_000));
      expect(grown).toEqual([]);
      expect(held).toBeLessThanOrEqual(30);
    });

    test('a producer that awaits nothing gets back-pressure, then a clear refusal', LONG, async () => {
      const { grown, refusals } = await measure('away', await awayFrom(running().url), 110_000);
      expect(refusals).toEqual({
        BackPressureError: { count: 10_000, message: expect.stringMatching(/100000 messages .* await the broker/) },
        BrokerError: { count: 100_001, message: expect.stringMatching(/^send\(.*(RabbitMQ|sqs|Pub\/Sub|locked)/) },
      });
      expect(grown).toEqual([]);
    });
  });
}

test('the census notices a leak of each kind', LONG, async () => {
  expect(await measure('leaking', 'memory:', 20_000)).toEqual({ grown: ['bytes', 'listeners', 'timers'] });
});
