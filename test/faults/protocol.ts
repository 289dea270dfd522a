import type { ConsumeOptions, Transport } from 'ackord';
import { schemes } from '../../src/schemes.ts';

/** What a message makes its handler do. See `behaviours` in worker.ts. */
export type Kind =
  'good' | 'flaky' | 'doomed' | 'slow' | 'poison' | 'hangs' | 'blocks' | 'settles-twice' | 'huge' | 'circular';

export interface Body {
  n: number;
  kind: Kind;
  /** How long a `slow` one takes, or until when one `blocks`. */
  time?: number;
  padding?: string;
}

export interface WorkerConfig {
  url: string;
  /** Retry delays are in milliseconds. */
  consumers: Record<string, ConsumeOptions & { retry: { immediate: 0; delays: number[] } }>;
  /** The mistake that the checker has to catch. */
  acksTooSoon?: boolean;
}

/** A line from a worker. `delay` is what its policy promises after a failure, and null after the last attempt. */
export type Report =
  | [event: 'call' | 'done', at: number, n: number, attempt: number]
  | [event: 'fail', at: number, n: number, attempt: number, delay: number | null]
  | [event: 'dead', at: number, n: number]
  | [event: 'ready' | 'trapped', at: number];

/** Milliseconds on a clock that all processes of the machine share. */
export const now = () => Number(process.hrtime.bigint() / 1000n) / 1000;

export const transportFor = async (url: string): Promise<Transport> => schemes[url.split(':')[0]](url);
