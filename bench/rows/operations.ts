import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { clientOf, letter } from '../../test/ui/dashboard.ts';
import { built, expectCount, type Stage } from '../stage.ts';
import { orderOf, type Sample } from '../task.ts';
import { type VenueName, withApp } from '../venues.ts';
import type { Entrant, Row } from './row.ts';

const COUNT = 20_000;
const queue = 'wide-operations';
const orders = () => Array.from({ length: COUNT }, (_, n) => orderOf(n));

/** Runs the built command. `drive` talks to it. The figures include its start-up. */
async function command(
  url: string,
  args: string[],
  drive: (child: ReturnType<typeof spawn>) => unknown,
): Promise<Sample> {
  const start = performance.now();
  const bin = join(import.meta.dirname, '../../dist/bin.mjs');
  const child = spawn(process.execPath, ['--import', built('probe.js'), bin, ...args, '--url', url, '--json'], {
    stdio: ['pipe', 'pipe', 'ignore', 'pipe'],
    timeout: 120_000,
  });
  const [[code], usage] = await Promise.all([once(child, 'exit'), json(child.stdio[3] as Readable), drive(child)]);
  expectCount(`The exit code of ackord ${args.join(' ')}`, code, 0);
  return { rate: (COUNT * 1000) / (performance.now() - start), cpu: usage.cpu / COUNT, memory: usage.memory };
}

/** Moving messages with the API, the command and the dashboard. */
export function operations(on: VenueName): Row {
  /** An entrant that must leave every message in the queue. */
  const filling =
    (work: (url: string) => Promise<Sample>): Entrant =>
    async (stage: Stage) => {
      await stage.provision({ on, queue });
      const sample = await work((await stage.venue(on)).url);
      await stage.empty(on, queue, COUNT);
      return sample;
    };
  const redriving = (work: (url: string) => Promise<Sample>) =>
    filling(async (url) => {
      const letters = orders().map((body) => letter(`order-${body.n}`, { body }));
      await withApp(url, (app) => app.deadLetters(queue).import(letters));
      return work(url);
    });

  const lines = () => orders().map((order) => `${JSON.stringify(order)}\n`);
  const entrants = {
    'ackord dlq redrive': redriving((url) => command(url, ['dlq', 'redrive', queue], (child) => child.stdout.resume())),
    'dashboard: read, then redrive': redriving((url) =>
      command(url, ['ui', queue], async (child) => {
        const [line] = await once(createInterface(child.stdout), 'line');
        const call = clientOf(JSON.parse(line).url);
        const { id: listing, count } = await call('read', { queue });
        await call('redrive', { listing, count }).finally(() => child.kill());
      }),
    ),
    'ackord send --lines': filling((url) => {
      const input = lines().join('');
      return command(url, ['send', queue, '--lines'], (child) => [child.stdin.end(input), child.stdout.resume()]);
    }),
  };
  return { id: 'wide-operations', title: `20,000 messages through the command, with its start-up: ${on}`, entrants };
}
