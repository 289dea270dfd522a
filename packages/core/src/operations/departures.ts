import { isDeepStrictEqual } from 'node:util';
import type { ConsumerSettings } from '../consumer/options.ts';
import { formatDuration } from '../duration.ts';
import { describeRule, type Policy, type Rule } from '../retry/policy.ts';

/** One way in which a consumer's retry policy differs from a shared one. */
export interface Departure {
  readonly queue: string;
  readonly problem: string;
  readonly fix: string;
}

// The app and the policy may each have loaded their own copy of an error class.
const comparable = (rule: Rule): unknown => ({
  ...rule,
  to: rule.action === 'dead-letter' ? rule.to : undefined,
  when: new Set(rule.when.map((matcher) => (typeof matcher === 'function' ? identify(matcher) : matcher))),
});

function identify(matcher: { readonly name: string }): string {
  const source = String(matcher);
  return source.startsWith('class') ? `class ${matcher.name}` : source.replace(/[\s();]/g, '').replaceAll('"', "'");
}

const listOf = (items: readonly string[]): string => (items.length > 0 ? `[${items.join(', ')}]` : 'none');

const PARTS: Record<keyof Policy, (policy: Policy) => { value: unknown; words: string }> = {
  immediate: ({ immediate }) => ({ value: immediate, words: String(immediate) }),
  immediateDelay: ({ immediateDelay }) => ({ value: immediateDelay, words: formatDuration(immediateDelay) }),
  delays: ({ delays }) => ({ value: delays, words: listOf(delays.map(formatDuration)) }),
  rules: ({ rules }) => ({ value: rules.map(comparable), words: listOf(rules.map(describeRule)) }),
};

export function departuresOf({ queue, policy }: ConsumerSettings, shared: Policy): Departure[] {
  return Object.entries(PARTS).flatMap(([name, read]) => {
    const [own, wanted] = [read(policy), read(shared)];
    if (isDeepStrictEqual(own.value, wanted.value)) return [];
    const other = own.words === wanted.words ? 'differs in their details' : `has ${wanted.words}`;
    const problem = `its retry policy has ${name} ${own.words}, but the shared policy ${other}`;
    return { queue, problem, fix: "give the app the shared policy as its retry option, and remove the consumer's own" };
  });
}
