import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from './fault.ts';
import { type Kind, now } from './protocol.ts';
import { LEASE, type Rig, TIMEOUT } from './rig.ts';
import { until, type WorkerProcess } from './worker-process.ts';

// RabbitMQ has no lease, and gives up on a connection after three heartbeats of three seconds.
const pastTheLease = ({ transport }: Rig) => Math.max(LEASE, transport.limits.lease?.min ?? 9000) + 1000;

/** What follows each signal. */
const sequels = {
  async SIGKILL(rig: Rig, worker: WorkerProcess) {
    await worker.ended;
    await rig.replace(worker);
  },
  async SIGSTOP(rig: Rig, worker: WorkerProcess) {
    await sleep(pastTheLease(rig));
    worker.child.kill('SIGCONT');
  },
  async SIGTERM(rig: Rig, worker: WorkerProcess) {
    await worker.stopped();
    await rig.replace(worker);
  },
};

const signals = Object.entries(sequels).flatMap(([signal, sequel]): Fault[] => [
  {
    name: signal,
    run(rig) {
      const worker = rig.pick(rig.workers);
      worker.child.kill(signal as NodeJS.Signals);
      return sequel(rig, worker);
    },
  },
  {
    name: `${signal} between copy and ack`,
    async run(rig) {
      const worker = rig.pick(rig.workers);
      worker.child.send(signal);
      await until('a copy', async () => worker.trapped || !(await rig.send('work', { kind: 'flaky' })));
      worker.trapped = false;
      await sequel(rig, worker);
    },
  },
]);

const rollingDeploy: Fault = {
  name: 'policy changed by a rolling deploy',
  async run(rig) {
    rig.policy++;
    for (const worker of [...rig.workers]) {
      await Promise.all(Array.from({ length: 20 }, () => rig.send('work', { kind: 'doomed' })));
      await worker.terminate();
      await rig.replace(worker);
    }
  },
};

/** Sends one message, which the broker must take, and waits for its first call. */
async function provoke(rig: Rig, ...message: Parameters<Rig['send']>) {
  const entry = await rig.send(...message);
  if (!entry.confirmed) throw new Error(`The broker refused a message that is ${entry.kind}`);
  await until(`a call for a message that is ${entry.kind}`, () => entry.calls.length > 0);
}

const rogue = (name: string, kind: Kind): Fault => ({
  name,
  harmless: true,
  run: (rig) => Promise.all([provoke(rig, 'work', { kind }), provoke(rig, 'ordered', { kind }, { orderingKey: kind })]),
});

const handlers: Fault[] = [
  rogue('handler settles twice', 'settles-twice'),
  rogue('handler throws a huge error', 'huge'),
  rogue('handler throws a circular error', 'circular'),
  {
    name: 'handler never returns',
    harmless: true,
    run: (rig) => provoke(rig, 'work', { kind: 'hangs' }).then(() => sleep(TIMEOUT)),
  },
  {
    name: 'handler blocks the event loop',
    async run(rig) {
      const time = now() + pastTheLease(rig);
      await provoke(rig, 'work', { kind: 'blocks', time });
      await sleep(Math.max(0, time - now()));
    },
  },
];

const NONSENSE = ['', '-1', '0', 'NaN', '1e9', '1.5', '9'.repeat(40), '__proto__', '{"a":', '💥'];

const messages: Fault[] = [
  {
    name: 'body at the limit',
    run(rig) {
      const frame = JSON.stringify({ n: rig.ledger.entries.length, kind: 'doomed', padding: '' }).length;
      const padding = 'x'.repeat(rig.transport.limits.queueMessage.maxBytes - frame);
      return provoke(rig, 'work', { kind: 'doomed', padding });
    },
  },
  {
    name: 'headers at the limit',
    run(rig) {
      const { maxBytes, maxHeaders = 10, maxHeaderBytes, maxHeaderValueBytes } = rig.transport.limits.queueMessage;
      // Where headers have no limit of their own, they share the body's, with some room for their encoding.
      const each = maxHeaderValueBytes ?? Math.floor((maxHeaderBytes ?? maxBytes - 100) / maxHeaders) - 3;
      const headers = Array.from({ length: maxHeaders }, (_, index) => [`h${index + 10}`, 'x'.repeat(each)]);
      return provoke(rig, 'work', { kind: 'doomed' }, { headers: Object.fromEntries(headers) });
    },
  },
  {
    name: 'nonsense in our own headers',
    harmless: true,
    async run({ ledger, transport }) {
      for (const value of NONSENSE) {
        const entry = ledger.open('work', 'flaky');
        const names = ['attempt', 'due', 'until', 'redeliveries', 'strikes', 'redrive', 'trial', 'reason'];
        const marks = { queue: 'work', ...Object.fromEntries(names.map((name) => [name, value])) };
        const body = Buffer.from(JSON.stringify({ n: entry.n, kind: entry.kind }));
        const [error] = await transport.publish({ kind: 'queue', name: 'work' }, [{ body, headers: {}, marks }]);
        if (error) throw error;
        entry.confirmed = true;
      }
    },
  },
];

/** The faults that need nothing of a broker. */
export const workerFaults: Fault[] = [...signals, rollingDeploy, ...handlers, ...messages];
