import { useEffect, useState } from 'preact/hooks';
import { type CallError, type Counts, call } from '../api.ts';

export interface LiveCounts {
  readonly counts: ReadonlyMap<string, Counts | undefined>;
  /** When the call that gave `counts` was made. */
  readonly askedAt: number;
  /** Why they are not current. */
  readonly trouble?: 'slow' | CallError;
}

const SLOW_AFTER = 5000;

/** Asks for depths every `interval` milliseconds while the tab is in view. Counting touches no message. */
export function useCounts(queues: readonly string[], interval: number, revision = 0): LiveCounts {
  const [live, setLive] = useState<LiveCounts>({ counts: new Map(), askedAt: 0 });

  useEffect(() => {
    const ended = new AbortController();
    let timer: number | undefined;
    async function poll(): Promise<void> {
      if (!document.hidden) {
        const askedAt = Date.now();
        timer = setTimeout(() => setLive((last) => ({ ...last, trouble: 'slow' })), SLOW_AFTER);
        const update = await call('counts', { queues }, ended).then(
          (all) => ({ counts: new Map(queues.map((key, at) => [key, all[at]])), askedAt, trouble: undefined }),
          (trouble: CallError) => ({ trouble }),
        );
        if (ended.signal.aborted) return;
        clearTimeout(timer);
        setLive((last) => ({ ...last, ...update }));
      }
      timer = setTimeout(poll, interval);
    }
    void poll();
    return () => {
      ended.abort();
      clearTimeout(timer);
    };
  }, [JSON.stringify(queues), interval, revision]);

  return live;
}
