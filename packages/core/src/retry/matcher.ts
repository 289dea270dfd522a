import { types } from 'node:util';
import * as v from 'valibot';
import { MAX_CAUSES } from '../error-details.ts';
import { guarded } from '../guard.ts';

/** Picks errors: by name or `code`, or in code also by class or predicate. */
export type ErrorMatcher =
  string | number | (abstract new (...args: never[]) => unknown) | ((error: unknown) => boolean);

const isMatcher = (value: unknown): boolean => ['string', 'number', 'function'].includes(typeof value) && value !== '';

/** A valibot schema for one matcher or a list, which always gives a list. */
export const errorMatchers: v.GenericSchema<ErrorMatcher | ErrorMatcher[], ErrorMatcher[]> = v.pipe(
  v.custom<ErrorMatcher | ErrorMatcher[]>(
    (value) => [value].flat().length > 0 && [value].flat().every(isMatcher),
    'must be an error name, code, class or predicate, or a list of them',
  ),
  v.transform((value) => [value].flat()),
  v.check((matchers) => !matchers.some(types.isAsyncFunction), 'must be a predicate that is not async'),
);

function hasClassNamed(error: object, name: string): boolean {
  for (let type = Object.getPrototypeOf(error); type; type = Object.getPrototypeOf(type)) {
    if (type.constructor?.name === name) return true;
  }
  return false;
}

/** `fetch` and many database libraries wrap the error that has the code. */
function codeOf(error: unknown, depth = 0): unknown {
  const { code, cause } = Object(error);
  return code ?? (cause && depth < MAX_CAUSES ? codeOf(cause, depth + 1) : undefined);
}

function matches(matcher: ErrorMatcher, error: unknown): unknown {
  if (typeof matcher !== 'function') {
    return Object(error).name === matcher || codeOf(error) === matcher || hasClassNamed(Object(error), String(matcher));
  }
  if (matcher.prototype && error instanceof matcher) return true;
  // An old-style constructor can be called too, and its truthy result must not pass for a predicate's.
  const isErrorClass = matcher === Error || matcher.prototype instanceof Error;
  return !isErrorClass && (matcher as (error: unknown) => unknown)(error);
}

// A predicate meets errors that its author did not expect, and a thrown proxy can refuse even `instanceof`.
// A promise is no answer either: it would fit every error.
export const fits = (matcher: ErrorMatcher, error: unknown): boolean =>
  Boolean(
    guarded(
      () => matches(matcher, error),
      () => {},
    ),
  );

export const fitsAny = (matchers: readonly ErrorMatcher[], error: unknown): boolean =>
  matchers.some((matcher) => fits(matcher, error));
