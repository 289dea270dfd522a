import { join } from 'node:path';
import { node, type Stage, type Trial } from '../stage.ts';
import type { VenueName } from '../venues.ts';
import { contest, type Row } from './row.ts';

const WAITING = 100_000;

function besideWaiting(on: VenueName, settings: Pick<Trial, 'count' | 'concurrency' | 'prefetch' | 'latency'>): Row {
  const id = `waiting-${on}`;
  const trial = { client: 'ackord', on, queue: id, ...settings };
  // A delayed send goes to the same wait as the default policy's last retry.
  const crowd = (stage: Stage) => stage.once(id, () => stage.fill({ ...trial, count: WAITING }, { delay: '10m' }));
  return {
    id,
    title: `Fresh messages while 100,000 wait: ${on}`,
    entrants: {
      '100,000 waiting': (stage) => crowd(stage).then(() => stage.run(trial)),
      'none waiting': (stage) => stage.run({ ...trial, queue: `calm-${on}` }),
    },
  };
}

const IMPORT = `
const start = performance.now();
await import(process.argv[1]);
console.log(JSON.stringify({ p50: performance.now() - start, memory: process.memoryUsage.rss() / 1e6 }));`;

const importing = (file: string) => async () => {
  const script = ['--input-type=module', '--eval', IMPORT, join(import.meta.dirname, '../../dist', file)];
  return JSON.parse((await node(script)).stdout);
};

/** Ackord beside itself. */
export const scaleRows: Row[] = [
  besideWaiting('rabbitmq', { count: 70_000, concurrency: 200, prefetch: 200 }),
  besideWaiting('sqs', { count: 8000, concurrency: 100, latency: 10 }),
  besideWaiting('pubsub', { count: 100_000, concurrency: 1000, prefetch: 1000 }),
  besideWaiting('embedded', { count: 60_000, concurrency: 200, prefetch: 200 }),
  {
    id: 'import',
    title: 'Importing the built package',
    entrants: { 'ES module': importing('index.mjs'), CommonJS: importing('index.cjs') },
  },
];

// Node holds on to each HTTP/2 request for a while, and a small prefetch makes many.
const HUNGRY_ON_PUBSUB = { '1,000 handlers': { concurrency: 1000 }, 'prefetch 20': { prefetch: 20 } };

export const millionRows: Row[] = (['rabbitmq', 'sqs', 'pubsub', 'embedded'] as const).map((on) =>
  contest(
    `million-${on}`,
    `A backlog of a million: ${on}`,
    { on, count: 1_000_000 },
    { defaults: {}, '200 handlers': { concurrency: 200 }, ...(on === 'pubsub' && HUNGRY_ON_PUBSUB) },
  ),
);
