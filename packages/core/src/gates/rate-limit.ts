import Denque from 'denque';
import * as v from 'valibot';
import type { Cancel } from '../clock.ts';
import { type Duration, formatDuration, positiveDuration } from '../duration.ts';
import { parseOptions, wholeNumber } from '../parse-options.ts';
import type { Gate, GateContext, GateFactory } from './gate.ts';

/** Options of `rateLimit`. */
export interface RateLimitOptions {
  /** The most attempts that start within any span of `per`. */
  readonly limit: number;
  /** Default `'1s'`. */
  readonly per?: Duration | undefined;
  /** How many may start at once after a quiet spell. Default 1, which spaces them evenly. */
  readonly burst?: number | undefined;
}

const schema = v.strictObject({
  limit: wholeNumber(1),
  per: v.optional(positiveDuration, '1s'),
  burst: v.optional(wholeNumber(1), 1),
});

/** How far ahead messages are fetched. Where starts are further apart than this, none is held between them. */
const LOOK_AHEAD = 1000;
/** Timers are late by a little, which must not lower the rate. */
const TIMER_SLACK = 20;

class RateLimit implements Gate {
  readonly #settings: v.InferOutput<typeof schema>;
  readonly #context: GateContext;
  readonly #interval: number;
  readonly #starts = new Denque<number>();
  #nextEvenStart = Number.NEGATIVE_INFINITY;
  #running = 0;
  #mostRunning = 0;
  #cancelTimer: Cancel | undefined;

  constructor(settings: v.InferOutput<typeof schema>, context: GateContext) {
    this.#settings = settings;
    this.#context = context;
    this.#interval = settings.per / settings.limit;
  }

  capacity(): number {
    // An ordered consumer must hold more than it runs, or one waiting key would stop the others.
    if (this.#context.ordered) return Number.POSITIVE_INFINITY;
    if (this.#interval > LOOK_AHEAD) return this.#wait() > 0 ? 0 : this.#running + 1;
    // It only grows, as each change can cost a new subscription.
    return Math.max(this.#settings.burst, Math.ceil(LOOK_AHEAD / this.#interval)) + this.#mostRunning;
  }

  admits(): boolean {
    return this.#wait() <= 0;
  }

  started(): void {
    const { limit, burst } = this.#settings;
    const now = this.#context.clock.now();
    this.#nextEvenStart =
      Math.max(this.#nextEvenStart, now - TIMER_SLACK - (burst - 1) * this.#interval) + this.#interval;
    if (this.#starts.push(now) > limit) this.#starts.shift();
    const grew = ++this.#running > this.#mostRunning;
    if (grew) this.#mostRunning = Math.min(2 * this.#running, this.#context.slots);
    if (grew || this.#interval > LOOK_AHEAD) this.#context.changed();
  }

  observe(): undefined {
    this.#running--;
  }

  stop(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = () => {};
  }

  status(): string | undefined {
    const { limit, per } = this.#settings;
    return this.capacity() === 0 ? `Waiting for the rate limit of ${limit} per ${formatDuration(per)}` : undefined;
  }

  /** How long until the next start, with a timer set for then. */
  #wait(): number {
    const { clock, changed } = this.#context;
    const { limit, per } = this.#settings;
    const windowEnd =
      this.#starts.length < limit ? Number.NEGATIVE_INFINITY : (this.#starts.peekFront() as number) + per;
    const wait = Math.max(this.#nextEvenStart, windowEnd) - clock.now();
    if (wait > 0) {
      this.#cancelTimer ??= clock.setTimer(Math.ceil(wait), () => {
        this.#cancelTimer = undefined;
        changed();
      });
    }
    return wait;
  }
}

/** A gate that limits how fast one consumer's attempts start, and fetches only what it can soon handle. */
export function rateLimit(options: RateLimitOptions): GateFactory {
  const settings = parseOptions(schema, options, 'rateLimit');
  return (context) => new RateLimit(settings, context);
}
