import { AsyncResource } from 'node:async_hooks';
import type { Cancel, Clock } from '@ackord/core';

interface Timer {
  readonly due: number;
  callback: (() => void) | undefined;
}

/** Time that passes only when it is told to. Timers fire by due time, and those due together in the order set. */
export class VirtualClock implements Clock {
  #now: number;
  /** Latest first, so that the next one is taken from the end. */
  readonly #timers: Timer[] = [];

  constructor(now: number) {
    this.#now = now;
  }

  now(): number {
    return this.#now;
  }

  setTimer(delay: number, callback: () => void): Cancel {
    const timer: Timer = { due: this.#now + Math.max(0, Math.ceil(delay)), callback: AsyncResource.bind(callback) };
    this.#timers.splice(this.#timers.findLastIndex(({ due }) => due > timer.due) + 1, 0, timer);
    return () => {
      timer.callback = undefined;
    };
  }

  /** Moves to the next due time and fires its timers, unless there is none up to `limit`. Returns whether it did. */
  step(limit: number): boolean {
    while (this.#timers.length > 0 && !this.#timers.at(-1)?.callback) this.#timers.pop();
    const due = this.#timers.at(-1)?.due;
    if (due === undefined || due > limit) return false;
    this.#now = due;
    const firing = this.#timers.splice(this.#timers.findLastIndex((timer) => timer.due > due) + 1);
    for (const timer of firing.reverse()) timer.callback?.();
    return true;
  }

  /** Moves to a time before which no timer is due. */
  skipTo(time: number): void {
    this.#now = Math.max(this.#now, time);
  }
}
