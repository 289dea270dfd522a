import * as v from 'valibot';
import type { Cancel } from '../clock.ts';
import { type Duration, formatDuration, positiveDuration } from '../duration.ts';
import { detailsOf } from '../error-details.ts';
import type { Message } from '../message.ts';
import { parseOptions, wholeNumber } from '../parse-options.ts';
import type { Action } from '../retry/action.ts';
import { type ErrorMatcher, errorMatchers, fitsAny } from '../retry/matcher.ts';
import type { Gate, GateContext, GateFactory } from './gate.ts';

/** Options of `circuitBreaker`. */
export interface CircuitBreakerOptions {
  /** How many different messages must fail, with no success between them, for it to open. Default 5. */
  readonly failures?: number | undefined;
  /** How long it stays open before each probe. Default `'10s'`. */
  readonly probeAfter?: Duration | undefined;
  /** The errors that mean an outage. Default: every error that the policy would retry. */
  readonly when?: ErrorMatcher | readonly ErrorMatcher[] | undefined;
  /** After this long, failed probes spend attempts again, so that a run of bad messages cannot loop. Default `'1h'`. */
  readonly waiveFor?: Duration | undefined;
}

const schema = v.strictObject({
  failures: v.optional(wholeNumber(1), 5),
  probeAfter: v.optional(positiveDuration, '10s'),
  when: v.optional(errorMatchers),
  waiveFor: v.optional(positiveDuration, '1h'),
});

class CircuitBreaker implements Gate {
  readonly #settings: v.InferOutput<typeof schema>;
  readonly #context: GateContext;
  readonly #failedIds = new Set<string>();
  #state: 'closed' | 'open' | 'probing' = 'closed';
  #probe: Message | undefined;
  #openedAt = 0;
  #cause = '';
  #cancelTimer: Cancel | undefined;

  constructor(settings: v.InferOutput<typeof schema>, context: GateContext) {
    this.#settings = settings;
    this.#context = context;
  }

  capacity(): number {
    // An ordered consumer would get the same messages back for each probe, and the broker would count that against them.
    if (this.#state === 'closed' || this.#context.ordered) return Number.POSITIVE_INFINITY;
    return this.#state === 'open' ? 0 : 1;
  }

  admits(): boolean {
    return this.#state === 'closed' || (this.#state === 'probing' && !this.#probe);
  }

  started(message: Message): void {
    if (this.#state === 'probing') this.#probe ??= message;
  }

  observe(message: Message, action: Action, failed: boolean): number | undefined {
    const { when, failures, probeAfter, waiveFor } = this.#settings;
    const error = 'error' in action ? action.error : undefined;
    const isOutage = failed && (!when || fitsAny(when, error));
    const isProbe = message === this.#probe;
    if (isProbe) this.#probe = undefined;

    if (!isOutage) {
      if (action.type === 'ack') this.#failedIds.clear();
      if (isProbe && action.type === 'ack') this.#close();
      else if (isProbe) this.#context.changed();
      return undefined;
    }
    if (this.#state === 'closed' && this.#failedIds.add(message.id).size < failures) return undefined;
    if (this.#state === 'closed' || isProbe) this.#open(error);
    return this.#context.clock.now() - this.#openedAt < waiveFor ? probeAfter : undefined;
  }

  status(): string | undefined {
    return this.#state === 'closed' ? undefined : `The circuit breaker is open: ${this.#cause}`;
  }

  stop(): void {
    this.#cancelTimer?.();
  }

  #open(error: unknown): void {
    const { clock, logger, queue, changed } = this.#context;
    const { probeAfter } = this.#settings;
    this.#cause = detailsOf(error).message.slice(0, 200);
    if (this.#state === 'closed') {
      this.#openedAt = clock.now();
      logger.warn(
        { queue, error: this.#cause },
        `The circuit breaker opened; probing every ${formatDuration(probeAfter)}`,
      );
    }
    this.#state = 'open';
    this.#cancelTimer = clock.setTimer(probeAfter, () => {
      this.#state = 'probing';
      changed();
    });
    changed();
  }

  #close(): void {
    const { logger, queue, changed } = this.#context;
    this.#state = 'closed';
    logger.warn({ queue }, 'The circuit breaker closed');
    changed();
  }
}

/** A gate that pauses intake during an outage and probes with one message at a time, spending no attempts. */
export function circuitBreaker(options: CircuitBreakerOptions = {}): GateFactory {
  const settings = parseOptions(schema, options, 'circuitBreaker');
  return (context) => new CircuitBreaker(settings, context);
}
