import { isDeepStrictEqual } from 'node:util';
import type { Subscription } from '@ackord/core/transport';
import { isAttributeName } from './attributes.ts';
import { PACK_WITH_HEADERS } from './pack.ts';

// A filter policy passes at least what its subscriptions ask for. Core drops the rest.

/** Conditions by attribute. A message must fit one condition of each. */
type Branch = Record<string, unknown[]>;

/** An SNS filter policy. The empty one passes everything. */
export type FilterPolicy = Branch | { $or: Branch[] };

const MAX_KEYS = 5;
const MAX_COMBINATIONS = 150;
const HIDDEN_HEADERS: Branch = { [PACK_WITH_HEADERS]: [{ exists: true }] };

// SNS has its own ideas about quotes and backslashes.
const isPlain = (text: unknown): text is string => typeof text === 'string' && /^[ !#-[\]-~]+$/.test(text);
const isWildcard = (word: string): boolean => word === '*' || word === '#';

function keyConditions({ key, topic }: Subscription): unknown[] | undefined {
  if (!isPlain(key)) return undefined;
  const words = key.split('.');
  if (topic.type === 'direct' || !words.some(isWildcard)) return [key];
  const around = (literal: string[], rest: string[], condition: (text: string) => unknown): unknown[] | undefined => {
    const text = literal.join('.');
    if (text === '') return undefined;
    return rest.every((word) => word === '#') ? [text, condition(text)] : [condition(text)];
  };
  const first = words.findIndex(isWildcard);
  const last = words.findLastIndex(isWildcard) + 1;
  return (
    around(words.slice(0, first), words.slice(first), (text) => ({ prefix: `${text}.` })) ??
    around(words.slice(last), words.slice(0, last), (text) => ({ suffix: `.${text}` }))
  );
}

function branchesFor(subscription: Subscription, keyAttribute: string): Branch[] {
  const conditions = keyConditions(subscription);
  const byKey = conditions ? { [keyAttribute]: conditions } : {};
  const wanted = Object.entries(subscription.headers ?? {});
  // Filters cannot see binary attributes, so not even presence can be left to them.
  const byHeader = wanted
    .filter(([name, value]) => isPlain(value) && isAttributeName(name) && name !== keyAttribute)
    .map(([name, value]): Branch => ({ [name]: [value] }));
  if (byHeader.length === 0 || (subscription.match === 'any' && byHeader.length < wanted.length)) return [byKey];
  const alternatives = subscription.match === 'any' ? byHeader : [Object.assign({}, ...byHeader)];
  return [...alternatives.map((branch) => ({ ...byKey, ...branch })), HIDDEN_HEADERS];
}

const branchesOf = (policy: FilterPolicy): Branch[] => (policy.$or as Branch[] | undefined) ?? [policy as Branch];

const distinct = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

/** The policy that passes all that `existing` does, and all that the subscriptions ask for. */
export function filterPolicyFor(
  subscriptions: readonly Subscription[],
  keyAttribute: string,
  existing?: FilterPolicy,
): FilterPolicy {
  const all = [
    ...(existing ? branchesOf(existing) : []),
    ...subscriptions.flatMap((s) => branchesFor(s, keyAttribute)),
  ];
  if (all.some((branch) => Object.keys(branch).length === 0)) return {};
  const isByKey = (branch: Branch): boolean => isDeepStrictEqual(Object.keys(branch), [keyAttribute]);
  const keys = distinct(all.filter(isByKey).flatMap((branch) => branch[keyAttribute]));
  const others = all.filter((branch) => !isByKey(branch));
  const branches = [
    ...(keys.length > 0 ? [{ [keyAttribute]: keys }] : []),
    ...others.filter((branch, index) => others.findIndex((other) => isDeepStrictEqual(other, branch)) === index),
  ];
  const combinations = branches.map((branch) => Object.values(branch).reduce((count, list) => count * list.length, 1));
  const tooComplex =
    branches.flatMap(Object.keys).length > MAX_KEYS || combinations.reduce((a, b) => a + b, 0) > MAX_COMBINATIONS;
  if (tooComplex) return {};
  return branches.length > 1 ? { $or: branches } : (branches[0] ?? {});
}

/** Whether Ackord could have written this policy, and so may widen it. */
export function isOwnPolicy(policy: FilterPolicy, keyAttribute: string): boolean {
  const names = Object.keys(policy);
  if (names.length !== 1) return names.length === 0;
  return names[0] === keyAttribute || branchesOf(policy).some((branch) => isDeepStrictEqual(branch, HIDDEN_HEADERS));
}
