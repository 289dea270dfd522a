import pRetry from 'p-retry';
import type { Action } from './action.ts';
import { decide } from './decide.ts';
import type { Policy } from './policy.ts';

/** An attempt whose first call has failed. */
export interface Repeatable {
  readonly attempt: number;
  /** Waits, then calls the handler again unless the attempt has ended meanwhile. */
  callAgain(delay: number): Promise<void>;
}

// p-retry gives up on a TypeError and replaces what is not an Error, so it only ever sees this.
const FAILED = new Error('The handler failed');

/** Makes the in-process tries that the policy allows. Resolves with what to do, or with nothing once a try succeeds. */
export async function retryInProcess(policy: Policy, work: Repeatable, error: unknown): Promise<Action | undefined> {
  let next = decide(policy, { error, attempt: work.attempt, tries: 1 });
  if (next.type !== 'try-again') return next;
  return pRetry(
    async (retry) => {
      try {
        if (next.type === 'try-again') await work.callAgain(next.delay);
        return undefined;
      } catch (again) {
        next = decide(policy, { error: again, attempt: work.attempt, tries: 1 + retry });
        if (next.type === 'try-again') throw FAILED;
        return next;
      }
    },
    { retries: Number.POSITIVE_INFINITY, minTimeout: 0, factor: 1 },
  );
}
