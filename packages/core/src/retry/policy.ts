import * as v from 'valibot';
import { type Duration, duration, formatDuration, positiveDuration } from '../duration.ts';
import { parseOptions, wholeNumber } from '../parse-options.ts';
import { type ErrorMatcher, errorMatchers as when } from './matcher.ts';

/** How often, and after which waits, a failed message is tried again. */
export interface RetrySchedule {
  /** Extra in-process tries per attempt. Default 1. */
  readonly immediate?: number | undefined;
  /** The pause before each in-process try. Default 0. */
  readonly immediateDelay?: Duration | undefined;
  /** One broker-held wait per entry, then the dead-letter queue. Default `['10s', '1m', '10m']`. */
  readonly delays?: readonly Duration[] | undefined;
}

/** What to do about certain errors. A `retry` rule takes what it leaves out from its policy. */
export type RetryRule = { readonly when: ErrorMatcher | readonly ErrorMatcher[] } & (
  | ({ readonly action: 'retry' } & RetrySchedule)
  | { readonly action: 'dead-letter'; readonly to?: string | undefined }
  | { readonly action: 'discard' }
);

/** A retry policy as it is written, in code or in a JSON file. The first rule that fits an error decides. */
export interface RetryOptions extends RetrySchedule {
  readonly rules?: readonly RetryRule[] | undefined;
}

/** A checked policy. It is plain data: its methods are not enumerable, so it serialises as it was written. */
export interface RetryPolicy extends RetryOptions {
  readonly immediate: number;
  readonly delays: readonly Duration[];
  readonly rules: readonly RetryRule[];
  /** This policy with some settings replaced. New rules come before the old ones. */
  extend(changes: RetryOptions): RetryPolicy;
  /** The schedule in words, such as "8 calls over 11m 10s, then dead-letter", followed by each rule. */
  describe(): string;
}

/** A schedule with its defaults filled in and its times in milliseconds. */
export interface Schedule {
  readonly immediate: number;
  readonly immediateDelay: number;
  readonly delays: readonly number[];
}

export type Rule = { readonly when: readonly ErrorMatcher[] } & (
  | ({ readonly action: 'retry' } & Schedule)
  | { readonly action: 'dead-letter'; readonly to?: string | undefined }
  | { readonly action: 'discard' }
);

/** A policy in the form that `decide` reads. */
export interface Policy extends Schedule {
  readonly rules: readonly Rule[];
}

const DEFAULTS = { immediate: 1, delays: Object.freeze(['10s', '1m', '10m']) };
export const MAX_DELAYS = 1000;

const schedule = {
  immediate: v.optional(v.pipe(wholeNumber(0), v.maxValue(100, 'must be at most 100'))),
  immediateDelay: v.optional(duration),
  delays: v.optional(
    v.pipe(v.array(positiveDuration), v.maxLength(MAX_DELAYS, `must have at most ${MAX_DELAYS} entries`)),
  ),
};
const rule = v.variant('action', [
  v.strictObject({ when, action: v.literal('retry'), ...schedule }),
  v.strictObject({
    when,
    action: v.literal('dead-letter'),
    to: v.optional(v.pipe(v.string(), v.nonEmpty('must name a queue'))),
  }),
  v.strictObject({ when, action: v.literal('discard') }),
]);
const written = v.strictObject({ ...schedule, rules: v.optional(v.array(rule), []) });

const fill = (own: v.InferOutput<v.ObjectSchema<typeof schedule, undefined>>, base: Schedule): Schedule => ({
  immediate: own.immediate ?? base.immediate,
  immediateDelay: own.immediateDelay ?? base.immediateDelay,
  delays: own.delays ?? base.delays,
});
const defaultSchedule: Schedule = {
  ...DEFAULTS,
  immediateDelay: 0,
  delays: v.parse(v.array(duration), DEFAULTS.delays),
};

/** Checks a policy and fills in its defaults. A wrong one throws a `ConfigError` that starts with `where`. */
export function compilePolicy(options: unknown, where: string): Policy {
  const { rules, ...own } = parseOptions(written, options, where);
  const base = fill(own, defaultSchedule);
  return { ...base, rules: rules.map((each) => (each.action === 'retry' ? { ...each, ...fill(each, base) } : each)) };
}

/** The policy's own schedule and those of its rules. */
export const schedulesOf = (policy: Policy): Schedule[] => [
  policy,
  ...policy.rules.filter((each) => each.action === 'retry'),
];

/** How long a schedule's broker-held waits take in all. */
export const totalDelay = ({ delays }: Schedule): number => delays.reduce((sum, delay) => sum + delay, 0);

function describeSchedule(schedule: Schedule): string {
  const calls = (1 + schedule.immediate) * (1 + schedule.delays.length);
  const span = schedule.delays.length > 0 ? ` over ${formatDuration(totalDelay(schedule))}` : '';
  return `${calls} ${calls === 1 ? 'call' : 'calls'}${span}, then dead-letter`;
}

export function describeRule(rule: Rule): string {
  const errors = rule.when.map((matcher) =>
    typeof matcher === 'function' ? matcher.name.replace(/^(when)?$/, 'a predicate') : matcher,
  );
  const target = rule.action === 'dead-letter' && rule.to ? ` to ${rule.to}` : '';
  return `on ${errors.join(' or ')}: ${rule.action === 'retry' ? describeSchedule(rule) : rule.action}${target}`;
}

/** Checks a retry policy and fills in its defaults. */
export function retryPolicy(options: RetryOptions = {}): RetryPolicy {
  const policy = compilePolicy(options, 'retryPolicy');
  const data = {
    ...options,
    immediate: policy.immediate,
    delays: options.delays ?? DEFAULTS.delays,
    rules: options.rules ?? [],
  };
  const extend = (changes: RetryOptions): RetryPolicy => {
    compilePolicy(changes, 'extend');
    const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
    return retryPolicy({ ...data, ...given, rules: [...(changes.rules ?? []), ...data.rules] });
  };
  const describe = (): string => [describeSchedule(policy), ...policy.rules.map(describeRule)].join('; ');
  return Object.freeze(
    Object.defineProperties(data, { extend: { value: extend }, describe: { value: describe } }),
  ) as RetryPolicy;
}
