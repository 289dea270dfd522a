import type { Calls, Input, Line, Output, Progress } from '../src/ui/protocol.ts';

export type * from '../src/ui/protocol.ts';

/** A failed call. Its status is 0 when the server did not answer. */
export class CallError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Moves a token from the address bar, where it would show in screenshots, to this tab's storage. */
export function takeToken(): boolean {
  const token = /^#token=([\w-]+)/.exec(location.hash)?.[1];
  if (!token) return false;
  sessionStorage.setItem('token', token);
  history.replaceState(null, '', '/');
  return true;
}

async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

/** Calls the server. It fails only with a `CallError`. */
export async function call<Name extends keyof Calls>(
  name: Name,
  input: Input<Name>,
  { signal, onProgress }: CallOptions = {},
): Promise<Output<Name>> {
  let last: Line<Output<Name>> | undefined;
  try {
    const headers = { authorization: `Bearer ${sessionStorage.getItem('token')}`, 'content-type': 'application/json' };
    const response = await fetch(`/api/${name}`, { method: 'POST', headers, body: JSON.stringify(input), signal });
    for await (const text of linesOf(response)) {
      last = JSON.parse(text) as Line<Output<Name>>;
      if ('progress' in last) onProgress?.(last.progress);
    }
  } catch {
    // An answer without its last line is reported below.
  }
  if (last && 'result' in last) return last.result;
  if (last && 'error' in last) throw new CallError(last.status, last.error);
  throw new CallError(0, 'The dashboard’s server does not answer. Is “ackord ui” still running?');
}
