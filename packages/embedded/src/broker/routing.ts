import { matchesSubscription } from '@ackord/core/transport';
import type { Catalog, Queue } from '../store/catalog.ts';
import { compileFilter } from './filter-policy.ts';
import type { StoredMessage } from './message.ts';
import type { Binding, ExchangeType } from './settings.ts';

type Matcher = (message: StoredMessage, parsedBody: () => unknown) => boolean;

function compile(type: ExchangeType, { key, headers, match = 'all', filter, filterScope }: Binding): Matcher {
  const counted = ([name]: [string, unknown]): boolean => match.endsWith('-with-x') || !name.startsWith('x-');
  const subscription = {
    topic: { name: '', type, ordered: false },
    key: type === 'topic' || type === 'direct' ? key : undefined,
    headers: headers && Object.fromEntries(Object.entries(headers).filter(counted)),
    match: match.startsWith('all') ? 'all' : 'any',
  } as const;
  const passes = filter && compileFilter(filter);
  return (message, parsedBody) => {
    if (!matchesSubscription(subscription, { key: message.routingKey, headers: message.headers })) return false;
    if (!passes) return true;
    const subject = filterScope === 'body' ? parsedBody() : message.headers;
    return typeof subject === 'object' && subject !== null && passes(subject);
  };
}

const matchers = new WeakMap<Binding, Matcher>();
const decoder = new TextDecoder();

function parse(body: Uint8Array): unknown {
  try {
    return JSON.parse(decoder.decode(body));
  } catch {
    return false;
  }
}

/** The queues that a message's `exchange` and `routingKey` lead to, each once. */
export function route(catalog: Catalog, message: StoredMessage): Queue[] {
  if (message.exchange === '') {
    const queue = catalog.queues.get(message.routingKey);
    return queue ? [queue] : [];
  }
  const exchange = catalog.exchanges.get(message.exchange);
  if (!exchange) return [];
  let body: unknown;
  const parsedBody = (): unknown => (body ??= parse(message.body));
  const queues = new Set<Queue>();
  for (const { queue, rule } of exchange.bindings) {
    let matches = matchers.get(rule);
    if (!matches) {
      matches = compile(exchange.type, rule);
      matchers.set(rule, matches);
    }
    if (!queues.has(queue) && matches(message, parsedBody)) queues.add(queue);
  }
  return [...queues];
}
