import type { VenueName } from '../venues.ts';
import { operations } from './operations.ts';
import { contest, type Row } from './row.ts';

/** Each interface and feature of Ackord, on one broker. */
export const wideRows = (on: VenueName): Row[] => [
  contest(
    'wide-consume',
    `Consuming with each feature: ${on}`,
    { on, count: 40_000, concurrency: 200 },
    {
      'plain function': {},
      'tracing API, no SDK': { variant: 'noSdk' },
      'tracing SDK, every span': { variant: 'tracing' },
      decorators: { variant: 'decorators' },
      NestJS: { variant: 'nestjs' },
      'zod schema': { variant: 'schema' },
      'three middleware': { variant: 'middleware' },
      'circuit breaker and rate limit': { variant: 'gates' },
      'idempotency, in memory': { variant: 'idempotency' },
      'batches of 100': { variant: 'batches' },
      'default concurrency (10)': { concurrency: undefined, count: 20_000 },
      'ordered, 1 key': { queue: 'wide-ordered', keys: 1, count: 5000 },
      'ordered, 100,000 keys': { queue: 'wide-ordered', keys: 100_000, count: 100_000 },
      '100 consumers': { queue: 'wide-many', queues: 100, concurrency: undefined },
      '100-byte bodies': { bytes: 100 },
      '250 KB bodies': { bytes: 250_000, count: 600 },
    },
  ),
  contest(
    'wide-send',
    `Sending, 200 in flight: ${on}`,
    { on, workload: 'publish', count: 30_000 },
    {
      plain: {},
      'ordered, 1 key': { queue: 'wide-ordered', keys: 1, count: 2000 },
      'ordered, 100,000 keys': { queue: 'wide-ordered', keys: 100_000 },
      '250 KB bodies': { bytes: 250_000, count: 600 },
    },
  ),
  operations(on),
];
