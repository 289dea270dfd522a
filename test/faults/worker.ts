// A worker process. It reports on descriptor 3 with blocking writes, so that `kill -9` loses no line.
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createApp, type Message } from 'ackord';
import { type Body, type Kind, now, type Report, transportFor, type WorkerConfig } from './protocol.ts';

const config: WorkerConfig = JSON.parse(process.argv[2]);
const report = (...line: Report) => writeSync(3, `${JSON.stringify(line)}\n`);

function fail(error = new Error('Failing as told')): never {
  throw error;
}

const behaviours: Record<Kind, (message: Message<Body>) => unknown> = {
  good: ({ body }) => body.n % 16 === 0 && sleep(2),
  flaky: ({ attempt }) => attempt === 1 && fail(),
  doomed: () => fail(),
  slow: ({ body }) => sleep(body.time),
  poison: ({ body }) => sleep(body.time ?? 5).then(() => process.kill(process.pid, 'SIGKILL')),
  hangs: ({ attempt }) => attempt === 1 && new Promise(() => {}),
  blocks: ({ body }) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.max(0, body.time - now())),
  'settles-twice': ({ ack, retry, deadLetter }) => Promise.all([ack(), retry(0), deadLetter('too late'), ack()]),
  huge: () => fail(new Error('💥'.repeat(5_000_000))),
  circular() {
    const error = new AggregateError([], 'Round and round');
    error.errors.push(error);
    fail(Object.assign(error, { cause: error, self: error }));
  },
};

const transport = await transportFor(config.url);
const app = createApp({ transport, stopTimeout: '5s' });

for (const [queue, options] of Object.entries(config.consumers)) {
  const onDeadLetter = ({ raw }) => report('dead', now(), JSON.parse(Buffer.from(raw).toString()).n);
  app.consume<Body>(queue, { ...options, onDeadLetter }, async (message) => {
    const { body, attempt } = message;
    const failed = () => report('fail', now(), body.n, attempt, options.retry.delays[attempt - 1] ?? null);
    report('call', now(), body.n, attempt);
    if (config.acksTooSoon) await message.ack().then(() => sleep(50));
    if (body.kind === 'hangs' && attempt === 1) failed();
    try {
      await behaviours[body.kind](message);
    } catch (error) {
      failed();
      throw error;
    }
    report('done', now(), body.n, attempt);
  });
}

// Told a signal, the worker sends it to itself between the confirm of its next copy and the ack of the original.
let trap: NodeJS.Signals | undefined;
const publish = transport.publish.bind(transport);
transport.publish = async (to, messages) => {
  const results = await publish(to, messages);
  if (trap && to.kind !== 'suspect' && !results.some(Boolean)) {
    const signal = trap;
    trap = undefined;
    report('trapped', now());
    process.kill(process.pid, signal);
  }
  return results;
};
process.on('message', (signal: NodeJS.Signals) => {
  trap = signal;
});
process.on('disconnect', () => process.exit(1));
// A write past the file-size limit then fails, as it does on a full disk.
process.on('SIGXFSZ', () => {});
process.channel.unref();

const running = app.run();
app.start().then(
  () => report('ready', now()),
  () => {},
);
await running;
