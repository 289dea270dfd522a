import { Attempt } from '../consumer/attempt.ts';
import type { Job } from '../consumer/job.ts';
import type { Scope } from '../consumer/scope.ts';
import { STRIKES_TO_CONVICT } from './thresholds.ts';

/** Finds the message that kills its process, among the neighbours that the broker charges along with it. */
export interface Isolation {
  /** Looks at a redelivered message, or the copy of one. Returns whether it has taken it over, in place of an ordinary offer. */
  takes(job: Job): boolean;
  /** Lets go of what it holds. */
  stop?(): void;
}

/** Dead-letters a message without showing it to a decoder or handler again. */
export function convict(scope: Scope, job: Job): void {
  const error = new Error(`The worker died or froze ${STRIKES_TO_CONVICT} times while this message was on trial`);
  new Attempt(scope, job).conclude({ type: 'dead-letter', reason: 'crash-loop', error });
}

/** Resolves when the next attempt of a message is over, or when the message has left without one. */
export function attemptOf(job: Job): Promise<Parameters<Job['attemptOver']>[0]> {
  return new Promise((resolve) => {
    job.afterAttempt = resolve;
  });
}
