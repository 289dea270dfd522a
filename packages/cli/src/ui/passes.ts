import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import type { PassProgress } from '@ackord/core';
import type { Progress, QueueEntry } from './protocol.ts';

/** Who asked for a pass. `signal` aborts when they go away. */
export interface Caller {
  readonly signal: AbortSignal;
  report(progress: Progress): void;
}

/** The options that a pass hands to core. */
export interface Pass {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: PassProgress) => void;
}

const REPORT_EVERY = 100;

const laneOf = ({ name, deadLetterQueue }: QueueEntry): string => deadLetterQueue ?? name;

/** Runs the passes over each dead-letter queue one at a time, since each hides from the others what it has seen. */
export class Passes {
  readonly #lastInLane = new Map<string, Promise<unknown>>();
  readonly #stoppers = new Map<string, AbortController>();

  /** Waits its turn, then runs `work`. */
  async run<Result>(queue: QueueEntry, caller: Caller, work: (pass: Pass) => Promise<Result>): Promise<Result> {
    const pass = randomUUID();
    const lane = laneOf(queue);
    const ahead = this.#lastInLane.get(lane);
    const stopper = new AbortController();
    addAbortListener(caller.signal, () => stopper.abort());
    let latest: Progress;
    let timer: NodeJS.Timeout | undefined;
    const onProgress = ({ seen, removed, total }: PassProgress): void => {
      latest = { pass, waiting: false, seen, removed, total };
      timer ??= setTimeout(() => {
        timer = undefined;
        caller.report(latest);
      }, REPORT_EVERY);
    };
    const result = (async () => {
      if (ahead) caller.report({ pass, waiting: true, seen: 0, removed: 0 });
      await ahead;
      caller.report({ pass, waiting: false, seen: 0, removed: 0 });
      return work({ signal: stopper.signal, onProgress });
    })();
    const ended = Promise.allSettled([result]);
    this.#lastInLane.set(lane, ended);
    this.#stoppers.set(pass, stopper);
    try {
      return await result;
    } finally {
      clearTimeout(timer);
      this.#stoppers.delete(pass);
      if (this.#lastInLane.get(lane) === ended) this.#lastInLane.delete(lane);
    }
  }

  /** Whether a pass may be holding the queue's dead letters. */
  isBusy(queue: QueueEntry): boolean {
    return this.#lastInLane.has(laneOf(queue));
  }

  /** Ends a pass early. It still gives its result. */
  stop(pass: string): void {
    this.#stoppers.get(pass)?.abort();
  }

  /** Ends every pass, and waits until each has handed back what it held. */
  async close(): Promise<void> {
    for (const stopper of this.#stoppers.values()) stopper.abort();
    await Promise.all(this.#lastInLane.values());
  }
}
