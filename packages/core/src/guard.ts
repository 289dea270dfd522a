/** Whether a value can be awaited. `instanceof` misses the promises of other libraries and realms, such as Jest's. */
export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

/** Calls a user's code that nobody waits for, and passes what it throws or rejects with to `report`. */
export function guarded<Result>(call: () => Result, report: (error: unknown) => void): Result | undefined {
  try {
    const result = call();
    if (!isThenable(result)) return result;
    result.then(undefined, report);
  } catch (error) {
    report(error);
  }
  return undefined;
}
