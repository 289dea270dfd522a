import * as v from 'valibot';
import { ConfigError } from './config-error.ts';

function explain(issue: v.BaseIssue<unknown>, schema: v.GenericSchema): string {
  const path = issue.path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('') ?? '';
  const field = path.replace(/^\./, '');
  if (issue.type === 'strict_object' && issue.expected === 'never') {
    const known = issue.path?.length === 1 && 'entries' in schema ? Object.keys(schema.entries as object) : undefined;
    return `${field} is not an option${known ? `; use one of ${known.join(', ')}` : '; remove it or check its spelling'}`;
  }
  if (issue.path?.at(-1)?.origin === 'key' && issue.input === undefined) return `${field} is required`;
  return `${field || 'the value'} ${issue.message}`;
}

/** The wrong value, for a message. Text in the wrong place may be a URL with a password, which is never echoed. */
export const received = (issue: v.BaseIssue<unknown>): string =>
  typeof issue.input === 'string' && /[:@]/.test(issue.input) ? 'that text' : issue.received;

function defaultMessage(issue: v.BaseIssue<unknown>): string {
  return `must be ${issue.expected ?? `a valid ${issue.type.replaceAll('_', ' ')}`}, not ${received(issue)}`;
}

/**
 * Checks a user's options against a valibot schema, or throws a `ConfigError` that starts with `where` and names each
 * wrong field. A schema's own messages continue the field's name, as in "must be at least 1".
 */
export function parseOptions<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  where: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { message: defaultMessage, abortPipeEarly: true });
  if (result.success) return result.output;
  throw new ConfigError(`${where}: ${result.issues.map((issue) => explain(issue, schema)).join('; ')}`);
}

/** A whole number of at least `min`. */
export const wholeNumber = (min: number): v.GenericSchema<number> =>
  v.custom<number>(
    (value) => Number.isSafeInteger(value) && (value as number) >= min,
    (issue) => `must be a whole number of at least ${min}, not ${received(issue)}`,
  );

/** Any function, taken to be of the given type. */
export const callback = <Fn>(): v.GenericSchema<Fn> =>
  v.custom<Fn>((value) => typeof value === 'function', 'must be a function');

/** A string that is not empty. */
export const text: v.GenericSchema<string> = v.pipe(v.string(), v.nonEmpty('must not be empty'));
