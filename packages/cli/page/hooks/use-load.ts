import { useEffect, useState } from 'preact/hooks';
import type { CallError, CallOptions, Progress } from '../api.ts';

export interface Loaded<Value> {
  /** While `loading`, the value of the load before. */
  readonly value?: Value;
  readonly error?: CallError;
  readonly progress?: Progress;
  readonly loading: boolean;
  reload(): void;
  replace(value: Value): void;
}

/** Loads now, and again whenever `inputs` change. A load that is overtaken is cancelled. */
export function useLoad<Value>(
  load: (options: CallOptions) => Promise<Value>,
  inputs: readonly unknown[] = [],
): Loaded<Value> {
  const [round, setRound] = useState(0);
  const key = JSON.stringify([round, inputs]);
  const [state, setState] = useState<{ key?: string; value?: Value; error?: CallError; progress?: Progress }>({});

  useEffect(() => {
    const overtaken = new AbortController();
    const { signal } = overtaken;
    const onProgress = (progress: Progress): void => {
      if (!signal.aborted) setState(({ value }) => ({ value, progress }));
    };
    load({ signal, onProgress }).then(
      (value) => signal.aborted || setState({ key, value }),
      (error: CallError) => signal.aborted || setState({ key, error }),
    );
    return () => overtaken.abort();
  }, [key]);

  const loading = state.key !== key;
  return {
    ...state,
    error: loading ? undefined : state.error,
    loading,
    reload: () => setRound((last) => last + 1),
    replace: (value) => setState({ key, value }),
  };
}
