// Measures `ackord ui` on 100,000 dead letters, on Linux, after a build: npx tsx test/ui/scale.ts BROKER_NAME [BIN]
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { createApp } from 'ackord';
import manifest from '../../package.json' with { type: 'json' };
import { allBrokers } from '../brokers/index.ts';
import { silent } from '../silent.ts';
import { clientOf, letter, provision, uniqueQueue } from './dashboard.ts';

const [name = 'file:', bin = manifest.bin.ackord] = process.argv.slice(2);
const COUNT = 100_000;

function* letters() {
  for (let n = 0; n < COUNT; n++) {
    const error = { name: `Error${n % 4}`, message: `Order ${n} was refused by the gateway, which gave no reason` };
    yield letter(randomUUID(), {
      body: { n, text: 'x'.repeat(1000) },
      error: { ...error, stack: 'at f\n'.repeat(150) },
    });
  }
}

const broker = await allBrokers.find((each) => each.name.startsWith(name)).start();
Object.assign(process.env, { AWS_EC2_METADATA_DISABLED: 'true', METADATA_SERVER_DETECTION: 'none' }, broker.env);
const queue = uniqueQueue();
const child = spawn(process.execPath, [bin, 'ui', queue, '--url', broker.url, '--timeout', '30s'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const app = createApp({ url: broker.url, logger: silent });

async function measure<Result>(step: string, work: () => Promise<Result>) {
  const started = performance.now();
  const result = await work();
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]) * 1024;
  console.log(`${step}: ${((performance.now() - started) / 1000).toFixed(2)} s, peak ${Math.round(peak / 1e6)} MB`);
  return result;
}

try {
  const lines = createInterface(child.stdout);
  const [address] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  if (!address) throw new Error('The dashboard did not start');
  const call = clientOf(address);
  await provision(broker.url, [queue]);
  await measure('fill (the dashboard is idle)', () => app.deadLetters(queue).import(letters()));
  await measure('read', () => call('read', { queue }));
  const { id: listing, groups, count } = await measure('read again', () => call('read', { queue }));
  await measure('filter', () => call('rows', { listing, search: 'order 9999', offset: 0, limit: 50 }));
  await measure('open the last', () => call('letter', { listing, row: count - 1 }));
  const [{ id: group, count: size }] = groups;
  const redriven = await measure('redrive a cause', () => call('redrive', { listing, group, count: size }));
  const purged = await measure('purge the rest', () => call('purge', { listing, count: count - size }));
  console.log({ listed: count, redriven: redriven.done, purged: purged.done });
} finally {
  child.kill();
  await app.stop();
  await broker.stop();
}
