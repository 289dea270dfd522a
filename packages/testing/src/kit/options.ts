import { type Duration, duration, parseOptions, wholeNumber } from '@ackord/core/transport';
import * as v from 'valibot';
import type { FaultOptions } from './faults.ts';
import type { BrokerProfile } from './profile.ts';

/** Options of `createTestKit`. */
export interface TestKitOptions {
  /** Refuses what this broker would: names, sizes, headers, leases, timeouts and deduplication. */
  readonly like?: BrokerProfile | undefined;
  readonly faults?: FaultOptions | undefined;
  /** Where the virtual clock starts. Default: now. */
  readonly now?: Date | undefined;
  /** The real time that the clock stands still for a handler, before it is taken to hang. Default `'3s'`. */
  readonly patience?: Duration | undefined;
  /** The most attempts while the clock is run once, after which they are taken for a loop. Default 5,000. */
  readonly maxAttempts?: number | undefined;
}

/** A kit's options, checked and complete. Times are in milliseconds. */
export interface KitSettings {
  readonly like?: BrokerProfile | undefined;
  readonly faults: FaultOptions;
  readonly now: Date;
  readonly patience: number;
  readonly maxAttempts: number;
}

const chance = v.optional(
  v.custom<number>((value) => typeof value === 'number' && value >= 0 && value <= 1, 'must be a chance from 0 to 1'),
);
const schema = v.strictObject({
  like: v.optional(
    v.custom<BrokerProfile>(
      (value) => typeof Object(value).name === 'string' && typeof Object(value).limits === 'object',
      "must have a transport's name and limits; to name a broker, import createTestKit from 'ackord/testing'",
    ),
  ),
  faults: v.optional(
    v.strictObject({
      seed: v.optional(wholeNumber(0)),
      duplicates: chance,
      reordering: chance,
      lostLeases: chance,
      failedPublishes: chance,
    }),
    {},
  ),
  now: v.optional(v.date(), () => new Date()),
  patience: v.optional(duration, '3s'),
  maxAttempts: v.optional(wholeNumber(1), 5000),
});

export const kitSettings = (options: unknown): KitSettings => parseOptions(schema, options, 'createTestKit');
