import { BlockList, isIP } from 'node:net';
import { ConfigError, type Json } from '@ackord/core/transport';

/** An SNS filter policy: each name has a list of conditions of which one must hold, or a nested policy. */
export type FilterPolicy = { readonly [name: string]: readonly Json[] | FilterPolicy | readonly FilterPolicy[] };

type Test = (value: unknown) => boolean;

const MAX_DEPTH = 16;

/** Whether a value is an object of named values, as a list, a date or bytes are not. */
export const isTable = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

function refuse(path: string, problem: string): never {
  throw new ConfigError(`${path} ${problem}`);
}

const COMPARISONS = new Map<unknown, (value: number, bound: number) => boolean>([
  ['=', (value, bound) => value === bound],
  ['<', (value, bound) => value < bound],
  ['<=', (value, bound) => value <= bound],
  ['>', (value, bound) => value > bound],
  ['>=', (value, bound) => value >= bound],
]);

function numeric(terms: unknown, path: string): Test {
  const wrong = (): never => refuse(path, "must be one or two comparisons, such as ['>', 0, '<=', 5]");
  if (!Array.isArray(terms) || (terms.length !== 2 && terms.length !== 4)) return wrong();
  const tests = (terms.length === 2 ? [0] : [0, 2]).map((at) => {
    const compare = COMPARISONS.get(terms[at]);
    return compare && Number.isFinite(terms[at + 1]) ? (value: number) => compare(value, terms[at + 1]) : wrong();
  });
  return (value) => typeof value === 'number' && tests.every((test) => test(value));
}

function wildcard(pattern: string): (text: string) => boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return (text) => text === first;
  return (text) => {
    let at = first.length;
    for (const part of middle) {
      const found = text.indexOf(part, at);
      if (found === -1) return false;
      at = found + part.length;
    }
    return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
  };
}

function cidr(range: string, path: string): (text: string) => boolean {
  const [, address = '', bits] = /^(.+)\/(\d+)$/.exec(range) ?? [];
  const version = isIP(address);
  if (!version || Number(bits) > (version === 4 ? 32 : 128)) refuse(path, "must be a range such as '10.0.0.0/24'");
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const list = new BlockList();
  list.addSubnet(address, Number(bits), family);
  return (text) => isIP(text) === version && list.check(text, family);
}

const TEXT_OPERATORS = new Map<string, (operand: string, path: string) => (text: string) => boolean>([
  ['prefix', (prefix) => (text) => text.startsWith(prefix)],
  ['suffix', (suffix) => (text) => text.endsWith(suffix)],
  ['equals-ignore-case', (wanted) => (text) => text.toLowerCase() === wanted.toLowerCase()],
  ['wildcard', wildcard],
  ['cidr', cidr],
]);

function condition(given: unknown, path: string, negated = false): Test {
  if (given === null || ['string', 'number', 'boolean'].includes(typeof given)) return (value) => value === given;
  const [entry, ...more] = isTable(given) ? Object.entries(given) : [];
  if (!entry || more.length > 0) return refuse(path, 'must hold plain values, or objects with one operator each');
  const [operator, operand] = entry;
  const here = `${path}.${operator}`;
  const onText = TEXT_OPERATORS.get(operator);
  if (onText) {
    const test = typeof operand === 'string' ? onText(operand, here) : refuse(here, 'must be text');
    return (value) => typeof value === 'string' && test(value);
  }
  if (negated) return refuse(here, 'cannot stand in anything-but');
  if (operator === 'numeric') return numeric(operand, here);
  if (operator === 'exists') {
    if (typeof operand !== 'boolean') refuse(here, 'must be true or false');
    return (value) => (value !== undefined) === operand;
  }
  if (operator === 'anything-but') {
    const excluded = [operand].flat().map((item) => condition(item, here, true));
    return (value) => value !== undefined && !excluded.some((test) => test(value));
  }
  return refuse(here, `is no operator; use ${[...TEXT_OPERATORS.keys()].join(', ')}, numeric, exists or anything-but`);
}

// A list fits when any of its items does.
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) && value.length > 0 ? value : [value]);

// Operators see leaves only, and SNS ignores binary attributes.
const leafOf = (value: unknown): unknown => (typeof value === 'object' && value !== null ? undefined : value);

/** Turns a policy into a test of a message's headers or parsed body, or throws a `ConfigError` that names the fault. */
export function compileFilter(policy: unknown, path = 'filter', depth = 0): Test {
  if (!isTable(policy)) return refuse(path, 'must be a list of conditions or a nested policy');
  if (depth > MAX_DEPTH) return refuse(path, `is nested more than ${MAX_DEPTH} deep`);
  const tests = Object.entries(policy).map(([name, rule]): Test => {
    const here = `${path}.${name}`;
    const field = (subject: unknown): unknown[] =>
      itemsOf(isTable(subject) && Object.hasOwn(subject, name) ? subject[name] : undefined);
    if (!Array.isArray(rule)) {
      const nested = compileFilter(rule, here, depth + 1);
      return (subject) => field(subject).some(nested);
    }
    if (rule.length === 0) return refuse(here, 'must not be empty');
    if (name === '$or') {
      const branches = rule.map((branch) => compileFilter(branch, here, depth + 1));
      return (subject) => branches.some((test) => test(subject));
    }
    const conditions = rule.map((item) => condition(item, here));
    return (subject) => field(subject).some((value) => conditions.some((test) => test(leafOf(value))));
  });
  return (subject) => tests.every((test) => test(subject));
}
