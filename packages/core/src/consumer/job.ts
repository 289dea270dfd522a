import { randomUUID } from 'node:crypto';
import type { Place } from '../chain.ts';
import type { Cancel, Clock } from '../clock.ts';
import type { Progress } from '../marks.ts';
import type { Action } from '../retry/action.ts';
import type { Delivery } from '../transport/envelope.ts';
import type { Attempt } from './attempt.ts';
import type { Line } from './line.ts';

/**
 * - `waiting`: buffered, or parked until something happens.
 * - `running`: in an open attempt.
 * - `copying`: its copy awaits the broker's confirm.
 * - `settling`: its ack, release or rejection is on the way.
 * - `returning`: to be handed back when its line closes.
 * - `gone`: no longer ours.
 */
export type JobState = 'waiting' | 'running' | 'copying' | 'settling' | 'returning' | 'gone';

const NO_TIMER: Cancel = () => {};

/** One delivery, from its receipt until the broker has it back or has removed it. */
export class Job {
  readonly line: Line;
  readonly delivery: Delivery;
  readonly receivedAt: number;
  readonly progress: Progress;
  id: string;
  attempt: number;
  state: JobState = 'waiting';
  /** Its place among the messages that its line holds. */
  place: Place<Job> | undefined;
  /** Its place among those that came beyond the line's capacity, until there is room. */
  reservePlace: Place<Job> | undefined;
  leaseEnd: number;
  /** A lease renewal is under way. */
  renewing = false;
  afterRenewal: (() => void) | undefined;
  /** A handler is running for it, perhaps long after its attempt timed out. */
  calling = false;
  /** Its attempt, while that is `running`. */
  open: Attempt | undefined;
  /** Called once, in place of queueing it for a slot. */
  onTurn: (() => void) | undefined;
  /** Called once, when its next attempt is over, or with nothing when it left without one. */
  afterAttempt: ((action: Action | undefined) => void) | undefined;
  /** Called once, with whether the action of its attempt was carried out. */
  onSettled: ((ok: boolean) => void) | undefined;
  #unpark: Cancel | undefined;

  constructor(line: Line, delivery: Delivery, progress: Progress, now: number, lease: number) {
    this.line = line;
    this.delivery = delivery;
    this.receivedAt = now;
    this.leaseEnd = now + lease;
    this.progress = progress;
    this.id = delivery.id || randomUUID();
    this.attempt = (this.progress.attempt ?? 1) + (delivery.rejections ?? 0);
  }

  get parked(): boolean {
    return this.#unpark !== undefined;
  }

  /** Keeps it from starting until `unpark`. */
  park(): void {
    this.#unpark = NO_TIMER;
  }

  parkFor(clock: Clock, delay: number, then: (job: Job) => void): void {
    this.#unpark = clock.setTimer(delay, () => {
      this.#unpark = undefined;
      then(this);
    });
  }

  unpark(): void {
    this.#unpark?.();
    this.#unpark = undefined;
  }

  alsoOnSettled(listener: (ok: boolean) => void): void {
    const earlier = this.onSettled;
    this.onSettled = (ok) => {
      listener(ok);
      earlier?.(ok);
    };
  }

  settled(ok: boolean): void {
    const listener = this.onSettled;
    this.onSettled = undefined;
    listener?.(ok);
  }

  attemptOver(action: Action | undefined): void {
    const listener = this.afterAttempt;
    this.afterAttempt = undefined;
    listener?.(action);
  }
}
