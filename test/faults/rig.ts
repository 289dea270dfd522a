import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type App, createApp, type SendOptions, type Transport } from 'ackord';
import { silent } from '../silent.ts';
import { type Entry, type FaultRecord, Ledger } from './ledger.ts';
import { type Body, now, transportFor, type WorkerConfig } from './protocol.ts';
import { until, WorkerProcess } from './worker-process.ts';

/** Only `spare` ever has a queue deleted, so that the exemption for that can hide no loss on the other two. */
export const QUEUES = ['work', 'ordered', 'spare'];
export const LEASE = 3000;
export const TIMEOUT = 4000;
/** Each rolling deploy moves on to the next. They share one wait. */
const POLICIES = [
  [500, 1000],
  [1000, 700, 300],
];
const KEYS = 200;
const SENDS_AT_ONCE = 250;
/** The most messages that have had no call yet. More would only put fresh messages behind a backlog. */
const BACKLOG = 1500;
const GIVE_UP_AFTER = 60_000;

const quiet = () => {};

/** Milliseconds for which a process was ready to run and got no core. Linux alone tells. */
function starvedFor(pid: number) {
  try {
    return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[1]) / 1e6;
  } catch {
    return 0;
  }
}

/** Two worker processes, a producer and their ledger, on one broker. */
export class Rig {
  readonly ledger = new Ledger();
  readonly workers: WorkerProcess[] = [];
  readonly random: () => number;
  app: App;
  transport: Transport;
  policy = 0;
  #spawned = 0;
  readonly #program: string;
  readonly #base: Omit<WorkerConfig, 'consumers'>;

  constructor(program: string, random: () => number, base: Omit<WorkerConfig, 'consumers'>) {
    this.#program = program;
    this.#base = base;
    this.random = random;
  }

  pick<Item>(items: readonly Item[]) {
    return items[Math.floor(this.random() * items.length)];
  }

  /** `changes` are further options for the consumer of `work`. */
  spawn(changes = {}, url = this.#base.url) {
    const delays = POLICIES[this.policy % POLICIES.length];
    const common = { concurrency: 30, prefetch: 200, lease: LEASE, timeout: TIMEOUT };
    // Every other worker has the default, which widens in each burst and narrows after it.
    const prefetch = this.#spawned++ % 2 === 0 ? common.prefetch : undefined;
    const consumers: WorkerConfig['consumers'] = {
      work: { ...common, prefetch, retry: { immediate: 0, delays }, ...changes },
      ordered: { ...common, ordered: true, retry: { immediate: 0, delays: delays.map((delay) => delay / 20) } },
      spare: { ...common, retry: { immediate: 0, delays: [1000] } },
    };
    return new WorkerProcess(this.#program, { ...this.#base, url, consumers }, this.ledger);
  }

  /** Puts a new worker in the place of one that has ended. */
  async replace(worker: WorkerProcess, changes = {}) {
    const next = this.spawn(changes);
    this.workers[this.workers.indexOf(worker)] = next;
    await next.started();
    return next;
  }

  async start() {
    while (this.workers.length < 2) {
      this.workers.push(this.spawn());
      await this.workers.at(-1).started();
    }
    this.transport = await transportFor(this.#base.url);
    this.app = createApp({ transport: this.transport, logger: silent, sendTimeout: '2m' });
    await this.app.start();
  }

  async stop() {
    await Promise.all([...this.workers.map((worker) => worker.kill()), this.app?.stop()]);
  }

  send(queue: string, body: Omit<Body, 'n'>, options?: SendOptions) {
    return this.ledger.send(this.app, queue, body, options);
  }

  /** Sends the usual mix: a quarter in order, of which all but three in a hundred succeed at once. */
  async traffic(count: number, random: () => number) {
    const backlog: Entry[][] = [];
    for (let sent = 0; sent < count; sent += SENDS_AT_ONCE) {
      const batch = Array.from({ length: Math.min(SENDS_AT_ONCE, count - sent) }, () => {
        const [luck, place] = [random(), random() * KEYS * 4];
        const kind = luck < 0.005 ? 'doomed' : luck < 0.03 ? 'flaky' : 'good';
        return place < KEYS
          ? this.send('ordered', { kind }, { orderingKey: `key-${Math.floor(place)}` })
          : this.send('work', { kind });
      });
      backlog.push(await Promise.all(batch));
      if (backlog.length < BACKLOG / SENDS_AT_ONCE) continue;
      // A killed worker's messages are away for a lease, and the rest need not wait for those.
      const oldest = backlog.shift();
      const isTaken = () => oldest.filter(({ confirmed, calls }) => confirmed && calls.length === 0).length < 125;
      await until('the backlog to shrink', isTaken, GIVE_UP_AFTER).catch(quiet);
    }
  }

  /** Sends fresh messages until every worker has handled one from `work`, and one has passed each other queue. */
  async recovery(): Promise<FaultRecord['recovery']> {
    const from = now();
    const pids = this.workers.map(({ child }) => child.pid);
    const starved = () => [process.pid, ...pids].map(starvedFor);
    const before = starved();
    const first = this.ledger.entries.length;
    const handlersOf = (name: string) =>
      this.ledger.entries
        .slice(first)
        .flatMap(({ queue, calls }) => (queue === name ? calls.map(({ pid }) => pid) : []));
    const flows = (queue: string) => {
      const handlers = handlersOf(queue);
      return queue === 'work' ? pids.every((pid) => handlers.includes(pid)) : handlers.length > 0;
    };
    for (let turn = 0; now() - from < GIVE_UP_AFTER; turn++) {
      const stalled = QUEUES.filter((queue) => !flows(queue));
      if (stalled.length === 0) break;
      for (const queue of turn % 4 === 0 ? stalled : []) {
        const options = queue === 'ordered' ? { orderingKey: `fresh-${this.ledger.entries.length}` } : {};
        // A broker may give a trickle to one worker alone, so the trickle grows.
        const size = queue === 'work' && handlersOf(queue).length > 0 ? Math.min(turn * 5, 100) : 1;
        for (let count = 0; count < size; count++) void this.send(queue, { kind: 'good' }, options);
      }
      await sleep(25);
    }
    return { took: now() - from, starved: Math.max(0, ...starved().map((total, index) => total - before[index])) };
  }
}
