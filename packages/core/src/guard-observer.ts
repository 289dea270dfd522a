import { detailsOf } from './error-details.ts';
import { guarded, isThenable } from './guard.ts';
import type { Logger } from './logger.ts';
import type { Observer } from './observer.ts';

type Hook = (...args: unknown[]) => unknown;
type Report = (error: unknown) => void;

const listening =
  (hook: Hook, report: Report): Hook =>
  (...args) =>
    void guarded(() => hook(...args), report);

/** Whatever the hook does, its last argument is called once, and the result of that is the hook's. */
const wrapping =
  (hook: Hook, report: Report): Hook =>
  (...args) => {
    const next = args.pop() as Hook;
    let work: { readonly result: unknown } | undefined;
    const once = (): unknown => {
      work ??= { result: next() };
      return work.result;
    };
    const failed = async (error: unknown): Promise<unknown> => {
      // A hook that passes on the failure of its work has done nothing wrong.
      await work?.result;
      report(error);
      return once();
    };
    try {
      const returned = hook(...args, once);
      return isThenable(returned) ? Promise.resolve(returned).then(once, failed) : once();
    } catch (error) {
      return failed(error);
    }
  };

// What `send` throws reaches the sender, who can act on it.
const GUARDS: Record<keyof Observer, typeof wrapping> = {
  send: (hook) => hook,
  attempt: wrapping,
  batch: wrapping,
  deadLettered: wrapping,
  publishing: wrapping,
  concluded: listening,
  settled: listening,
  leaseLost: listening,
};

/** `observer`, unable to change what becomes of a message. The first fault of each hook is logged. */
export function guardObserver(observer: Observer, logger: Logger): Observer {
  const hooks = Object.entries(GUARDS).map(([name, guard]) => {
    const hook = observer[name as keyof Observer] as Hook | undefined;
    let isReported = false;
    const report: Report = (thrown) => {
      if (isReported) return;
      isReported = true;
      const { message, stack } = detailsOf(thrown);
      logger.error({ stack }, `An observer's ${name} threw: ${message}`);
    };
    return [name, hook && guard(hook.bind(observer), report)];
  });
  return Object.fromEntries(hooks);
}
