import { randomUUID } from 'node:crypto';
import { createApp } from 'ackord';
import { afterAll, expect, type TestContext, test } from 'vitest';
import type { RunningBroker, TestBroker } from '../brokers/broker.ts';
import { fileBroker } from '../brokers/embedded.ts';
import { describeBroker, rabbitmqBrokers } from '../brokers/index.ts';
import { startProxy } from '../brokers/proxy.ts';
import { strictPubsub } from '../brokers/pubsub.ts';
import { fauxqs } from '../brokers/sqs.ts';
import { bundle } from '../faults/bundle.ts';
import { Ledger } from '../faults/ledger.ts';
import type { Body, WorkerConfig } from '../faults/protocol.ts';
import { until, WorkerProcess } from '../faults/worker-process.ts';
import { silent } from '../silent.ts';

const LONG = { timeout: 600_000 };
const program = await bundle(new URL('../faults/worker.ts', import.meta.url));
afterAll(program.remove);

/** Provisions one queue for each set of options, all consumed by one app. */
async function stage({ onTestFinished }: TestContext, url: string, ...options: object[]) {
  const ledger = new Ledger();
  const common = { prefetch: 100, lease: '2s', retry: { immediate: 0, delays: [] } };
  const consumers = Object.fromEntries(options.map((each) => [`q${randomUUID()}`, { ...common, ...each }]));
  const config = { url, consumers } as WorkerConfig;
  const queues = Object.keys(consumers);
  // A send makes the queues of its app's consumers, which are never started here.
  const app = createApp({ url, sendTimeout: '2m' });
  for (const queue of queues) app.consume(queue, config.consumers[queue], () => {});
  let worker: WorkerProcess | undefined;
  onTestFinished(async () => void (await Promise.all([worker?.kill(), app.stop()])));
  return {
    ledger,
    queues,
    start: (via = url) => (worker = new WorkerProcess(program.path, { ...config, url: via }, ledger)),
    depths: () => app.inspect.depths(queues[0]),
    async fill(queue: string, count: number, bodyOf: (index: number) => Omit<Body, 'n'>) {
      const keyOf = (index: number) => (config.consumers[queue].ordered ? { orderingKey: `k${index % 20}` } : {});
      const sent = Array.from({ length: count }, (_, index) => ledger.send(app, queue, bodyOf(index), keyOf(index)));
      expect((await Promise.all(sent)).filter(({ confirmed }) => !confirmed)).toEqual([]);
    },
    async dead() {
      await ledger.readDeadLetters(app, queues);
      return ledger.entries.filter(({ deadReason }) => deadReason).map(({ kind, deadReason }) => [kind, deadReason]);
    },
  };
}

type Stage = Awaited<ReturnType<typeof stage>>;

const isOver = ({ ledger }: Stage) => ledger.entries.every(({ doneAt, buriedAt }) => doneAt ?? buriedAt);

/** Restarts the worker as a supervisor would, until every message is handled or dead. */
async function expectIsolated(scene: Stage, poisons: number) {
  for (let restarts = 0; ; restarts++) {
    expect(restarts).toBeLessThanOrEqual(10 * poisons);
    const worker = scene.start();
    await until('a crash or the last message', () => !worker.alive || isOver(scene)).catch((error) => {
      const open = scene.ledger.entries.filter(({ doneAt, buriedAt }) => !(doneAt ?? buriedAt));
      throw new Error(`${error.message}; ${open.length} left, as ${JSON.stringify(open[0])}\n${worker.log}`);
    });
    if (worker.alive) {
      await worker.terminate();
      break;
    }
    expect(await worker.ended, worker.log).toBe('SIGKILL');
  }
  expect(await scene.dead()).toEqual(Array(poisons).fill(['poison', 'crash-loop']));
  expect(scene.ledger.entries.filter(({ kind, doneAt }) => kind !== 'poison' && !doneAt)).toEqual([]);
}

const poisonAt =
  (...places: number[]) =>
  (index: number) =>
    ({ kind: places.includes(index) ? 'poison' : 'good' }) as const;

function define(running: () => RunningBroker, label = '', block = {}) {
  for (const ordered of [false, true]) {
    const name = `${label}${ordered ? 'ordered' : 'unordered'}`;
    const options = { ordered, ...block };

    test.concurrent(`${name}: one poison message among 1,000 is dead within 10 restarts`, LONG, async (context) => {
      const scene = await stage(context, running().url, options);
      await scene.fill(scene.queues[0], 1001, poisonAt(333));
      await expectIsolated(scene, 1);
    });

    test.concurrent(`${name}: three poison messages side by side convict no other`, LONG, async (context) => {
      const scene = await stage(context, running().url, options);
      await scene.fill(scene.queues[0], 203, poisonAt(50, 51, 70));
      await expectIsolated(scene, 3);
    });

    test.concurrent(
      `${name}: a poison message that outlives its neighbours is found as soon`,
      LONG,
      async (context) => {
        const scene = await stage(context, running().url, options);
        // Its key holds the others back, so that they too are redelivered and tried.
        await scene.fill(scene.queues[0], 60, (index) =>
          index === 0 ? { kind: 'poison', time: 700 } : { kind: 'slow', time: 300 },
        );
        await expectIsolated(scene, 1);
      },
    );

    test.concurrent(`${name}: the messages of the app's other consumers are not convicted`, LONG, async (context) => {
      const scene = await stage(context, running().url, options, block, { ...block, ordered: true });
      await scene.fill(scene.queues[0], 21, poisonAt(10));
      for (const queue of scene.queues.slice(1)) await scene.fill(queue, 60, () => ({ kind: 'slow', time: 150 }));
      await expectIsolated(scene, 1);
    });
  }

  test.concurrent(`${label}50 graceful restarts over a slow backlog dead-letter nothing`, LONG, async (context) => {
    const slowly = { ...block, concurrency: 1 };
    const scene = await stage(context, running().url, slowly, { ...slowly, ordered: true });
    const calls = () => scene.ledger.entries.reduce((sum, entry) => sum + entry.calls.length, 0);
    for (const queue of scene.queues) await scene.fill(queue, 200, () => ({ kind: 'slow', time: 100 }));
    for (let restarts = 0; restarts < 50; restarts++) {
      const before = calls();
      const worker = scene.start();
      await until('a handler to run', () => worker.ready && calls() > before);
      await worker.terminate();
    }
    expect(isOver(scene)).toBe(false);
    await expectIsolated(scene, 0);
  });
}

describeBroker(fileBroker, (running) => {
  test('a worker that has been running all along heeds the crashes of the others', LONG, async (context) => {
    const scene = await stage(context, running().url, { ordered: true, lease: '1s' });
    const [queue] = scene.queues;
    const [called, reasons] = [[], []];
    const survivor = createApp({ url: running().url, logger: silent });
    context.onTestFinished(() => survivor.stop());
    const onDeadLetter = ({ reason }) => reasons.push(reason);
    survivor.consume(queue, { ordered: true, onDeadLetter }, ({ body }) => called.push(body)).pause();
    await survivor.start();
    const notes = async () => (await survivor.inspect.depths(queue)).suspect;
    for (const round of [1, 2]) {
      await scene.fill(queue, 1, poisonAt(0));
      // Each crash on trial leaves a note, and three convict.
      while ((await notes()) < 3) expect(await scene.start().ended).toBe('SIGKILL');
      survivor.resume();
      await until('a verdict', () => reasons.length + called.length === round);
      await until('the notes to be cleared', async () => called.length > 0 || (await notes()) === 0);
      survivor.pause();
    }
    expect({ called, reasons }).toEqual({ called: [], reasons: ['crash-loop', 'crash-loop'] });
  });
});

/** RabbitMQ confirms no ack, and a crash loses those that it has yet to read. */
function defineLostAcks(running: () => RunningBroker, queueType: string) {
  const name = `${queueType}: a crash that loses the acks on their way makes no second poison message`;
  test.concurrent(name, LONG, async (context) => {
    const block = { rabbitmq: { queueType } };
    const scene = await stage(context, running().url, block, block);
    const url = new URL(running().url);
    const proxy = await startProxy(Number(url.port));
    context.onTestFinished(proxy.stop);
    url.port = String(proxy.port);
    proxy.delay(25);
    await scene.fill(scene.queues[0], 21, poisonAt(10));
    await scene.fill(scene.queues[1], 60, () => ({ kind: 'slow', time: 150 }));
    const start = () => {
      const worker = scene.start(url.href);
      worker.child.once('exit', proxy.cut);
      return worker;
    };
    await expectIsolated({ ...scene, start }, 1);
    expect(await scene.depths()).toMatchObject({ ready: 0, suspect: 0, dead: 1 });
  });
}

for (const broker of [fileBroker, fauxqs, strictPubsub] as TestBroker[]) describeBroker(broker, define);
for (const broker of rabbitmqBrokers) {
  describeBroker(broker, (running) => {
    define(running, 'quorum, ');
    define(running, 'classic, ', { rabbitmq: { queueType: 'classic' } });
    for (const queueType of ['quorum', 'classic']) defineLostAcks(running, queueType);
  });
}
