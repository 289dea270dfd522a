import { setImmediate, setTimeout } from 'node:timers/promises';
import { formatDuration } from '@ackord/core';
import type { Handlers } from './handlers.ts';
import type { Traffic } from './traffic.ts';
import type { VirtualClock } from './virtual-clock.ts';

/** Core gathers a batch for one turn of the event loop, and the broker answers in the next. One more is margin. */
const QUIET_TURNS = 3;
/** Over five days of heartbeats at the default lease. */
const MAX_STEPS = 100_000;

/** The parts of a kit that decide when its clock may move. */
export interface DriverParts {
  readonly clock: VirtualClock;
  readonly handlers: Handlers;
  readonly traffic: Traffic;
  readonly maxAttempts: number;
}

/** Moves the virtual clock from timer to timer, each time after all that can happen without it has happened. */
export class Driver {
  readonly #parts: DriverParts;

  constructor(parts: DriverParts) {
    this.#parts = parts;
  }

  /** Runs until `done`, or until no timer is due by `limit`. Resolves with whether it was `done`. */
  async run(where: string, limit: number, done: () => boolean | Promise<boolean>): Promise<boolean> {
    const { clock, handlers, maxAttempts } = this.#parts;
    const [startedAt, attemptsBefore] = [clock.now(), handlers.started];
    const giveUp = (problem: string): never => {
      throw new Error(`${where}: after ${formatDuration(clock.now() - startedAt)} of virtual time, ${problem}`);
    };
    const checkAttempts = (): void => {
      if (handlers.started - attemptsBefore <= maxAttempts) return;
      giveUp(
        `more than ${maxAttempts} attempts have been made. See history() for a message that is released or sent ` +
          'in a loop, or raise maxAttempts.',
      );
    };
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      await this.#settle(checkAttempts);
      if (await done()) return true;
      if (!clock.step(limit)) return false;
    }
    return giveUp(`${MAX_STEPS} timers have fired. Does a handler ignore message.signal, or a timer repeat for ever?`);
  }

  async #settle(onTurn: () => void): Promise<void> {
    const { handlers, traffic } = this.#parts;
    for (;;) {
      const before = traffic.events;
      const wasWorking = handlers.working;
      for (let turn = 0; turn < QUIET_TURNS; turn++) {
        await setImmediate();
        onTurn();
      }
      if (traffic.events !== before || traffic.pending > 0) continue;
      if (handlers.working) await setTimeout(1);
      else if (!wasWorking) return;
    }
  }
}
