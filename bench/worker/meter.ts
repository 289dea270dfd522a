import { Socket } from 'node:net';
import type { Sample } from '../task.ts';
import { fail } from './client.ts';
import { cpuTime } from './usage.ts';

let writes = 0;
for (const method of ['_write', '_writev'] as const) {
  const write = Socket.prototype[method];
  Socket.prototype[method] = function (...args) {
    writes++;
    return write.apply(this, args);
  };
}

const read = () => ({ time: performance.now(), cpu: cpuTime(), writes });

/** Checks that each message is counted exactly once, and times those between the warm-up and the tail. */
export class Meter {
  /** Resolves when every message has been counted. */
  readonly finished: Promise<Sample>;
  readonly #seen: Uint8Array;
  readonly #first: number;
  readonly #last: number;
  #counted = 0;
  #start = read();
  #end = this.#start;
  #finish!: (sample: Sample) => void;

  constructor(count: number, [from, to] = [0.25, 0.95]) {
    this.#seen = new Uint8Array(count);
    this.#first = Math.floor(count * from);
    this.#last = Math.floor(count * to);
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
  }

  count(n: number) {
    if (this.#seen[n] !== 0) fail(`Message ${n} came twice, or was never sent`);
    this.#seen[n] = 1;
    if (++this.#counted === this.#first) this.#start = read();
    if (this.#counted === this.#last) this.#end = read();
    if (this.#counted < this.#seen.length) return;
    const each = (figure: 'time' | 'cpu' | 'writes') =>
      (this.#end[figure] - this.#start[figure]) / (this.#last - this.#first);
    this.#finish({ rate: 1000 / each('time'), cpu: each('cpu'), requests: each('writes') });
  }
}
