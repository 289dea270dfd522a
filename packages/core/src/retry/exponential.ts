import * as v from 'valibot';
import { type Duration, intervalName, positiveDuration } from '../duration.ts';
import { parseOptions, wholeNumber } from '../parse-options.ts';
import { MAX_DELAYS } from './policy.ts';

/** The shape of a growing list of waits. */
export interface ExponentialOptions {
  /** The first wait. */
  readonly initial: Duration;
  /** How many waits. */
  readonly retries: number;
  /** How many times longer each wait is than the last. Default 2. */
  readonly factor?: number | undefined;
  /** The longest wait. Default `'1d'`, or `initial` if that is longer. */
  readonly max?: Duration | undefined;
}

const ONE_DAY = 86_400_000;
const schema = v.strictObject({
  initial: positiveDuration,
  retries: v.pipe(wholeNumber(0), v.maxValue(MAX_DELAYS)),
  factor: v.optional(v.pipe(v.number(), v.finite(), v.minValue(1)), 2),
  max: v.optional(positiveDuration),
});

/** Builds a `delays` list: `exponential({ initial: '5s', retries: 3 })` is `['5s', '10s', '20s']`. */
export function exponential(options: ExponentialOptions): string[] {
  const { initial, retries, factor, max = Math.max(initial, ONE_DAY) } = parseOptions(schema, options, 'exponential');
  return Array.from({ length: retries }, (_, index) =>
    intervalName(Math.min(max, Math.round(initial * factor ** index))),
  );
}
