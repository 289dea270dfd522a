import { PermanentError, RetryAfterError } from '../errors.ts';
import type { Action } from './action.ts';
import { fits, fitsAny } from './matcher.ts';
import type { Policy, Schedule } from './policy.ts';

/** What is known of a failure. */
export interface Failure {
  readonly error: unknown;
  /** From 1, and one more per delayed retry. */
  readonly attempt: number;
  /** Calls made so far in this attempt. `Infinity` rules out another. */
  readonly tries: number;
}

/** Another in-process try, after `delay` milliseconds. */
export interface TryAgain {
  readonly type: 'try-again';
  readonly delay: number;
}

/** The next wait of a schedule, or the dead-letter queue when there is none. `delay` replaces the schedule's. */
export function nextAttempt(schedule: Schedule, attempt: number, error: unknown, delay?: number): Action {
  const scheduled = schedule.delays[attempt - 1];
  if (scheduled === undefined) return { type: 'dead-letter', reason: 'exhausted', error };
  return { type: 'retry', delay: delay ?? scheduled, scheduled: delay === undefined || delay === scheduled, error };
}

/** What to do about a failure. Pure: every retry decision, on every transport, is made here. */
export function decide(policy: Policy, { error, attempt, tries }: Failure): Action | TryAgain {
  const rule = policy.rules.find(({ when }) => fitsAny(when, error));
  if (rule?.action === 'discard') return { type: 'discard', error };
  if (rule?.action === 'dead-letter') return { type: 'dead-letter', reason: 'permanent', error, to: rule.to };
  if (fits(PermanentError, error)) return { type: 'dead-letter', reason: 'permanent', error };

  const schedule = rule ?? policy;
  if (fits(RetryAfterError, error)) return nextAttempt(schedule, attempt, error, (error as RetryAfterError).delay);
  if (tries <= schedule.immediate) return { type: 'try-again', delay: schedule.immediateDelay };
  return nextAttempt(schedule, attempt, error);
}
