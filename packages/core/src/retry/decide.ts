import { PermanentError, RetryAfterError } from '../errors.ts';
import type { Action } from './action.ts';
import type { ErrorMatcher, Policy, Schedule } from './policy.ts';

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

function hasClassNamed(error: object, name: string): boolean {
  for (let type = Object.getPrototypeOf(error); type; type = Object.getPrototypeOf(type)) {
    if (type.constructor?.name === name) return true;
  }
  return false;
}

function matches(matcher: ErrorMatcher, error: unknown): boolean {
  if (typeof matcher !== 'function') {
    const { name, code } = Object(error);
    return name === matcher || code === matcher || hasClassNamed(Object(error), String(matcher));
  }
  if (matcher.prototype && error instanceof matcher) return true;
  // An old-style constructor can be called too, and its truthy result must not pass for a predicate's.
  const isErrorClass = matcher === Error || matcher.prototype instanceof Error;
  return !isErrorClass && Boolean((matcher as (error: unknown) => boolean)(error));
}

// A predicate meets errors that its author did not expect, and a thrown proxy can refuse even `instanceof`.
function fits(matcher: ErrorMatcher, error: unknown): boolean {
  try {
    return matches(matcher, error);
  } catch {
    return false;
  }
}

/** The next wait of a schedule, or the dead-letter queue when there is none. `delay` replaces the schedule's. */
export function nextAttempt(schedule: Schedule, attempt: number, error: unknown, delay?: number): Action {
  const scheduled = schedule.delays[attempt - 1];
  if (scheduled === undefined) return { type: 'dead-letter', reason: 'exhausted', error };
  return { type: 'retry', delay: delay ?? scheduled, scheduled: delay === undefined || delay === scheduled, error };
}

/** What to do about a failure. Pure: every retry decision, on every transport, is made here. */
export function decide(policy: Policy, { error, attempt, tries }: Failure): Action | TryAgain {
  const rule = policy.rules.find(({ when }) => when.some((matcher) => fits(matcher, error)));
  if (rule?.action === 'discard') return { type: 'discard', error };
  if (rule?.action === 'dead-letter') return { type: 'dead-letter', reason: 'permanent', error, to: rule.to };
  if (fits(PermanentError, error)) return { type: 'dead-letter', reason: 'permanent', error };

  const schedule = rule ?? policy;
  if (fits(RetryAfterError, error)) return nextAttempt(schedule, attempt, error, (error as RetryAfterError).delay);
  if (tries <= schedule.immediate) return { type: 'try-again', delay: schedule.immediateDelay };
  return nextAttempt(schedule, attempt, error);
}
