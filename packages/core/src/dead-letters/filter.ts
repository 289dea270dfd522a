import * as v from 'valibot';
import { type Duration, duration } from '../duration.ts';
import { callback, parseOptions, text, wholeNumber } from '../parse-options.ts';
import type { DeadLetterReason } from '../retry/action.ts';
import { causeOf } from './causes.ts';
import type { DeadLetter } from './dead-letter.ts';

/** Picks dead letters: those that fit every field. A field set to `undefined` is refused, lest it pick them all. */
export interface DeadLetterFilter {
  readonly id?: string | readonly string[];
  readonly reason?: DeadLetterReason;
  /** The id of a group from `groupByCause`. */
  readonly cause?: string;
  /** Text within "name: message" of the error, in any letter case. */
  readonly error?: string;
  readonly olderThan?: Duration;
  readonly newerThan?: Duration;
  readonly where?: (letter: DeadLetter) => boolean;
  /** Stops after this many. */
  readonly limit?: number;
}

// Blank text is in every error.
const notBlank = v.pipe(v.string(), v.regex(/\S/, 'must not be blank'));

const schema = v.strictObject({
  id: v.exactOptional(v.union([text, v.array(text)])),
  reason: v.exactOptional(text),
  cause: v.exactOptional(text),
  error: v.exactOptional(notBlank),
  olderThan: v.exactOptional(duration),
  newerThan: v.exactOptional(duration),
  where: v.exactOptional(callback<(letter: DeadLetter) => boolean>()),
  limit: v.exactOptional(wholeNumber(0)),
});

/** A checked filter. */
export interface Selection {
  readonly limit: number;
  fits(letter: DeadLetter): boolean;
}

export function compileFilter(filter: DeadLetterFilter, now: number, context: string): Selection {
  const {
    id,
    reason,
    cause,
    error,
    olderThan,
    newerThan,
    where,
    limit = Number.POSITIVE_INFINITY,
  } = parseOptions(schema, filter, context);
  const ids = id === undefined ? undefined : new Set([id].flat());
  const [wantedReason, wantedText] = [reason?.toLowerCase(), error?.toLowerCase()];
  return {
    limit,
    fits: (letter) =>
      (!ids || ids.has(letter.id)) &&
      (!wantedReason || letter.reason.toLowerCase() === wantedReason) &&
      (!wantedText || `${letter.error.name}: ${letter.error.message}`.toLowerCase().includes(wantedText)) &&
      (olderThan === undefined || now - letter.failedAt.getTime() >= olderThan) &&
      (newerThan === undefined || now - letter.failedAt.getTime() <= newerThan) &&
      (!cause || causeOf(letter).id === cause.toLowerCase()) &&
      (!where || where(letter)),
  };
}
