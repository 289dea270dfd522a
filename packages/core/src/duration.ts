import ms from 'ms';
import prettyMs from 'pretty-ms';
import * as v from 'valibot';
import { parseOptions, received } from './parse-options.ts';

/** Milliseconds, or a number with a unit such as `'250ms'`, `'90s'`, `'10m'`, `'1.5h'` or `'2d'`. */
export type Duration = number | string;

const TEN_YEARS = ms('3650d');

function read(value: unknown): number {
  if (typeof value === 'number') return value;
  // A bare '10' could mean seconds as well as milliseconds.
  return typeof value === 'string' && /[a-z]/i.test(value) ? ms(value.trim() as ms.StringValue) : Number.NaN;
}

/** A valibot schema that turns a `Duration` into whole milliseconds. */
export const duration: v.GenericSchema<Duration, number> = v.pipe(
  v.custom<Duration>(
    (value) => read(value) >= 0 && read(value) <= TEN_YEARS,
    (issue) =>
      `must be milliseconds or a number with one unit, such as '90s', from 0 to 10 years, not ${received(issue)}`,
  ),
  v.transform((value) => Math.ceil(read(value))),
);

/** As `duration`, without zero. */
export const positiveDuration: v.GenericSchema<Duration, number> = v.pipe(duration, v.minValue(1, 'must be above 0'));

/** A `Duration` in milliseconds. A wrong one throws a `ConfigError` that starts with `where`. */
export const toMilliseconds = (value: Duration, where: string): number => parseOptions(duration, value, where);

/** Milliseconds for people to read, such as `11m 10s`. */
export const formatDuration = (milliseconds: number): string => prettyMs(milliseconds);

/** An interval as it stands in the name of a wait, in the largest unit that divides it: `90s`, `10m`. */
export function intervalName(milliseconds: number): string {
  const unit = (['d', 'h', 'm', 's'] as const).find((name) => milliseconds % ms(`1${name}`) === 0) ?? 'ms';
  return `${milliseconds / ms(`1${unit}`)}${unit}`;
}

/** The reverse of `intervalName`, or nothing for other text. */
export function parseIntervalName(name: string): number | undefined {
  return /^\d+(ms|[smhd])$/.test(name) ? ms(name as ms.StringValue) : undefined;
}
