import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { SendOptions } from 'ackord';
import { build } from 'esbuild';
import { inFlight, orderOf, queuesOf, type Sample, type Task } from './task.ts';
import { type Venue, type VenueName, venues, withApp } from './venues.ts';

const here = import.meta.dirname;
export const built = (file: string) => join(here, 'dist', file);
export const node = (args: string[]) => promisify(execFile)(process.execPath, args, { timeout: 180_000 });

/** A task, less what the stage fills in. */
export type Trial = Omit<Task, 'url' | 'workload'> & {
  on: VenueName;
  workload?: Task['workload'];
  /** Milliseconds that the emulator adds to each call. */
  latency?: number;
};

export function expectCount(what: string, found: number, expected: number) {
  if (found !== expected) throw new Error(`${what}: expected ${expected}, found ${found}`);
}

/** Starts each broker on first use, and runs workers against them. */
export class Stage {
  readonly #venues = new Map<VenueName, Venue>();
  readonly #done = new Set<string>();
  readonly #profiles: string | undefined;

  /** With `profiles`, each worker writes a CPU profile to that folder. */
  constructor(profiles?: string) {
    this.#profiles = profiles;
  }

  /** Bundles the workers with Ackord's source. Through tsx, every closure would pay for keeping its name. */
  async build() {
    const entryPoints = [join(here, 'worker/main.ts'), join(here, 'worker/probe.ts')];
    const output = { outdir: built(''), format: 'esm', splitting: true, platform: 'node', target: 'node20' } as const;
    await build({
      entryPoints,
      bundle: true,
      packages: 'external',
      tsconfig: join(here, '../tsconfig.base.json'),
      ...output,
    });
  }

  async venue(name: VenueName) {
    if (!this.#venues.has(name)) this.#venues.set(name, await venues[name]());
    return this.#venues.get(name);
  }

  /** Does a piece of preparation, unless it has been done. */
  async once(name: string, work: () => Promise<unknown>) {
    if (!this.#done.has(name)) await work();
    this.#done.add(name);
  }

  /** Has Ackord make the queues, so that every client reads the same kind. */
  async provision(trial: Pick<Trial, 'on' | 'queue' | 'queues' | 'keys'>) {
    const { url } = await this.venue(trial.on);
    await this.once(`${trial.on} ${trial.queue}`, () =>
      withApp(url, async (app) => {
        for (const queue of queuesOf(trial)) app.consume(queue, { ordered: trial.keys ? true : undefined }, () => {});
        await app.start();
      }),
    );
  }

  async fill(trial: Omit<Trial, 'client'>, options?: SendOptions) {
    const { on, count, bytes = 250, keys } = trial;
    const queues = queuesOf(trial);
    await this.provision(trial);
    await withApp((await this.venue(on)).url, (app) =>
      inFlight(Math.min(2000, Math.ceil(1e7 / bytes)), count, (n) =>
        app.send(queues[n % queues.length], orderOf(n, bytes), keys ? { orderingKey: `key-${n % keys}` } : options),
      ),
    );
  }

  /** One run in a process of its own. It fails unless the broker ends up with exactly what it should. */
  async run({ on, latency = 0, workload = 'drain', ...rest }: Trial): Promise<Sample> {
    const venue = await this.venue(on);
    const task: Task = { ...rest, workload, url: venue.url };
    if (workload === 'drain') await this.fill({ on, ...task });
    else if (on !== 'redis') await this.provision({ on, ...task });

    const name = `${task.queue}-${task.client}-${task.variant ?? 'plain'}.cpuprofile`;
    const flags = this.#profiles ? ['--cpu-prof', `--cpu-prof-dir=${this.#profiles}`, `--cpu-prof-name=${name}`] : [];
    const before = await venue.requests?.();
    venue.setLatency?.(latency);
    const { stdout, stderr } = await node([...flags, '--no-warnings', built('main.js'), JSON.stringify(task)]);
    venue.setLatency?.(0);
    process.stderr.write(stderr);
    const sample: Sample = JSON.parse(stdout);
    if (venue.requests) sample.requests = ((await venue.requests()) - before) / task.count;

    if (workload === 'publish') await this.empty(on, task.queue, task.count, task.keys);
    if (task.handler === 'failing') await this.empty(on, `${task.queue}.wait.10m`, task.count);
    for (const queue of queuesOf(task)) expectCount(`Unacked in ${queue}`, await venue.left(queue), 0);
    return sample;
  }

  /** Empties a queue that must have `count` messages. */
  async empty(on: VenueName, queue: string, count: number, keys?: number) {
    const { left, purge, url } = await this.venue(on);
    expectCount(`Stored in ${queue}`, await (purge ?? left)(queue), count);
    if (purge) return;
    const task: Task = { client: 'ackord', workload: 'drain', url, queue, count, keys, concurrency: 200 };
    await node([built('main.js'), JSON.stringify(task)]);
  }

  async stop() {
    for (const venue of this.#venues.values()) await venue.stop();
  }
}
