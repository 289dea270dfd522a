// Does the embedded broker's cost grow with its backlog? Run alone: npx tsx bench/embedded-scale.ts [BACKLOG]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createApp } from 'ackord';
import { type Broker, type NewMessage, openBroker, type QueueOptions } from 'ackord/embedded';

const BATCH = 200;
const ROUND = 5000;
const ROUNDS = 9;
const IDLE_SECONDS = 20;
const body = Buffer.alloc(250, 'x');

interface Scenario {
  queue: QueueOptions;
  backlog: Partial<NewMessage>;
  /** A backlog that is ready is received from, so the queue keeps its length. The others are never reached. */
  fresh(n: number): Partial<NewMessage>;
}

const scenarios: Record<string, Scenario> = {
  ready: { queue: {}, backlog: {}, fresh: () => ({}) },
  waiting: { queue: {}, backlog: { delay: '1d' }, fresh: () => ({}) },
  'one held key': {
    queue: { ordered: true },
    backlog: { orderingKey: 'hot' },
    fresh: (n) => ({ orderingKey: `key ${n % 50}` }),
  },
};

const megabytes = () => Math.round(process.memoryUsage.rss() / 1e6);
const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] as number;

function cpuSince(start: NodeJS.CpuUsage) {
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

async function send(broker: Broker, count: number, fields: (n: number) => Partial<NewMessage>) {
  for (let sent = 0; sent < count; sent += BATCH) {
    const messages = Array.from({ length: BATCH }, (_, n) => ({ body, ...fields(sent + n) }));
    await broker.sendBatch('work', messages);
  }
}

async function consume(broker: Broker, count: number) {
  for (let received = 0; received < count; ) {
    const messages = await broker.receive('work', { count: Math.min(BATCH, count - received) });
    const errors = await broker.ack(messages.map(({ receipt }) => receipt));
    if (messages.length === 0 || errors.length > 0) throw new Error('A message was missing, or its ack failed');
    received += messages.length;
  }
}

async function timed(work: () => Promise<void>) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await work();
  return { rate: (ROUND / (performance.now() - start)) * 1000, cpu: cpuSince(cpu) / ROUND };
}

async function measureBacklog(url: (name: string) => string, { queue, backlog, fresh }: Scenario, size: number) {
  const brokers = [await openBroker({ url: url('small') }), await openBroker({ url: url('large') })] as const;
  for (const broker of brokers) {
    await broker.createQueue('work', queue);
    await send(broker, 1000, () => backlog);
    if (queue.ordered) await broker.receive('work', { lease: '1d' });
    await send(broker, 10 * ROUND, fresh);
    await consume(broker, 10 * ROUND);
  }
  const before = megabytes();
  await send(brokers[1], size - 1000, () => backlog);

  // The two queues take turns, so that whatever else the machine does weighs on both.
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const broker of brokers) {
      const sending = await timed(() => send(broker, ROUND, fresh));
      rounds.push({ broker, sending, receiving: await timed(() => consume(broker, ROUND)) });
    }
  }
  const row: Record<string, string> = {};
  for (const phase of ['sending', 'receiving'] as const) {
    const both = (figure: 'rate' | 'cpu') =>
      brokers.map((broker) => median(rounds.filter((one) => one.broker === broker).map((one) => one[phase][figure])));
    row[`${phase}, 1,000/s`] = both('rate')
      .map((rate) => Math.round(rate / 1000))
      .join(' -> ');
    row[`${phase}, µs CPU`] = both('cpu').map(Math.round).join(' -> ');
  }
  row['resident MB'] = `${before} -> ${megabytes()}`;
  for (const broker of brokers) await broker.close();
  return row;
}

async function measureIdle(url: string, consumers: number) {
  const app = createApp({ url });
  for (let n = 0; n < consumers; n++) app.consume(`queue-${n}`, () => {});
  await app.start();
  // V8 compacts its heap some seconds after start-up.
  await sleep(15_000);
  const cpu = process.cpuUsage();
  await sleep(IDLE_SECONDS * 1000);
  const share = cpuSince(cpu) / (IDLE_SECONDS * 1e4);
  await app.stop();
  return { '% of a core': share.toFixed(2) };
}

const [size = '1000000', scheme, name] = process.argv.slice(2);

if (scheme && name) {
  const directory = mkdtempSync(join(tmpdir(), 'ackord-scale-'));
  const url = (file: string) => (scheme === 'file:' ? `file:${join(directory, file)}` : scheme);
  const scenario = scenarios[name];
  try {
    const row = await (scenario ? measureBacklog(url, scenario, Number(size)) : measureIdle(url('idle'), Number(name)));
    console.log(JSON.stringify(row));
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
} else {
  const inOwnProcess = (scheme: string, name: string) => {
    const command = [...process.execArgv, process.argv[1] as string, size, scheme, name];
    return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  };
  const table = (title: string, names: string[]) => {
    console.log(`${title} (load average ${loadavg()[0]?.toFixed(1)})`);
    const rows = ['file:', 'memory:'].flatMap((scheme) =>
      names.map((name) => [`${scheme} ${name}`, inOwnProcess(scheme, name)]),
    );
    console.table(Object.fromEntries(rows));
  };
  table(`A backlog of 1,000 -> ${Number(size).toLocaleString('en')}`, Object.keys(scenarios));
  table('An idle app, by its number of consumers', ['1', '100']);
}
