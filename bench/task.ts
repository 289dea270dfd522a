/** What one worker process is told to do. */
export interface Task {
  /** A file of worker/clients. */
  client: string;
  workload: 'drain' | 'publish' | 'latency' | 'sendThenConsume';
  url: string;
  queue: string;
  count: number;
  /** The size of a body. Default 250. */
  bytes?: number;
  handler?: 'empty' | 'short' | 'uneven' | 'failing';
  concurrency?: number;
  prefetch?: number;
  /** A mode of the client, or a feature of Ackord to turn on. */
  variant?: string;
  /** Spreads the messages over this many ordering keys. */
  keys?: number;
  /** Spreads the messages over this many queues. */
  queues?: number;
}

/** The figures of one run. */
export interface Sample {
  /** Messages a second. */
  rate?: number;
  /** Microseconds a message. */
  cpu?: number;
  /** Megabytes resident, at the peak. */
  memory?: number;
  /** Milliseconds. */
  p50?: number;
  p99?: number;
  /** To the broker, for each message. */
  requests?: number;
}

export type Order = ReturnType<typeof orderOf>;

/** The body of message `n`, which has about `bytes` as JSON. */
export const orderOf = (n: number, bytes = 250) => ({
  n,
  customer: `customer-${n % 9973}`,
  cents: 100 + (n % 50_000),
  currency: 'EUR',
  note: 'x'.repeat(Math.max(0, bytes - 80)),
});

export const queuesOf = ({ queue, queues }: Pick<Task, 'queue' | 'queues'>) =>
  queues ? Array.from({ length: queues }, (_, n) => `${queue}-${n}`) : [queue];

export const quantile = (values: ArrayLike<number>, share: number) =>
  Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))] as number;

/** Calls `work` for each number below `count`, with `width` calls in flight. */
export async function inFlight(width: number, count: number, work: (n: number) => Promise<unknown>) {
  let next = 0;
  const lane = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: width }, lane));
}

/** Says what goes wrong, and nothing else. */
export const logger = { debug() {}, info() {}, warn: console.error, error: console.error };
