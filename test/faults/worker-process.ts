import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Ledger } from './ledger.ts';
import { now, type Report, type WorkerConfig } from './protocol.ts';

/** Waits for a condition. The limit is only there to end a run that hangs. */
export async function until(what: string, holds: () => unknown, limit = 120_000) {
  const deadline = now() + limit;
  while (!(await holds())) {
    if (now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(20);
  }
}

/** One run of worker.ts, whose reports go to the ledger. */
export class WorkerProcess {
  readonly child: ChildProcess;
  /** Resolves with the exit code or signal, once every report has been read. */
  readonly ended: Promise<number | string>;
  alive = true;
  ready = false;
  trapped = false;
  /** The end of its standard error. */
  log = '';

  constructor(program: string, config: WorkerConfig, ledger: Ledger) {
    this.child = spawn(process.execPath, [program, JSON.stringify(config)], {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.child.stderr.on('data', (text) => {
      this.log = (this.log + text).slice(-20_000);
    });
    createInterface(this.child.stdio[3] as Readable).on('line', (line) => {
      const report: Report = JSON.parse(line);
      if (report[0] === 'ready' || report[0] === 'trapped') this[report[0]] = true;
      else ledger.record(this.child.pid, report);
    });
    this.ended = once(this.child, 'close').then(([code, signal]) => {
      this.alive = false;
      return code ?? signal;
    });
  }

  async started() {
    await until('a worker to start', () => this.ready || !this.alive);
    if (!this.ready) throw new Error(`A worker did not start:\n${this.log}`);
  }

  kill() {
    this.child.kill('SIGKILL');
    return this.ended;
  }

  /** Sends SIGTERM, after which the process has to end by itself, and well. */
  async terminate() {
    this.child.kill('SIGTERM');
    await this.stopped();
  }

  async stopped() {
    await until('a worker to stop', () => !this.alive);
    if ((await this.ended) !== 0) throw new Error(`A worker ended with ${await this.ended}:\n${this.log}`);
  }
}
