import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

// The pipe on standard input closes when the test process ends, however it ends, and takes the group with it.
const TETHER = 'exec 3<&0; (read _ <&3; kill -KILL 0) & "$@"; kill -KILL 0';

/** A server in a process group of its own, which cannot outlive the tests. */
export class ServerProcess {
  #child: ChildProcess;
  #ended: Promise<unknown>;
  #output = '';

  constructor(command: string[], env: Record<string, string>) {
    this.#child = spawn('/bin/sh', ['-c', TETHER, 'sh', ...command], { env, detached: true });
    this.#ended = once(this.#child, 'exit');
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.on('data', (chunk) => {
        this.#output = (this.#output + chunk).slice(-8000);
      });
    }
  }

  get running() {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** Waits until `ready` holds. Fails with the server's last output if it ends first. */
  async until(ready: () => Promise<boolean>) {
    const deadline = Date.now() + 170_000;
    while (!(await ready())) {
      if (!this.running || Date.now() > deadline) throw new Error(`The server did not start:\n${this.#output}`);
      await sleep(100);
    }
  }

  async kill() {
    if (this.running) process.kill(-(this.#child.pid as number), 'SIGKILL');
    await this.#ended;
  }
}

export const listens = (port: number) =>
  new Promise<boolean>((resolve) => {
    const socket = connect(port, '127.0.0.1');
    socket.once('error', () => resolve(false));
    socket.once('connect', () => {
      socket.destroy();
      resolve(true);
    });
  });
