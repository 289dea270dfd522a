import { isDeepStrictEqual } from 'node:util';
import type { Envelope, Headers, HeaderValue } from './envelope.ts';
import type { Subscription } from './topology.ts';

// As in RabbitMQ, `a..b` has three words and the empty key has none.
const wordsOf = (key: string): string[] => (key === '' ? [] : key.split('.'));

/** Whether a key fits a pattern in which `*` is one word and `#` any number of words. */
export function matchesKey(pattern: string, key: string): boolean {
  const wanted = wordsOf(pattern);
  const words = wordsOf(key);
  let at = 0;
  let hashAt = -1;
  let hashTook = 0;
  // Going back to the last `#` alone is enough, which keeps this quadratic at worst.
  for (let word = 0; word < words.length; ) {
    if (wanted[at] === '#') {
      hashAt = at++;
      hashTook = word;
    } else if (wanted[at] === '*' || wanted[at] === words[word]) {
      at++;
      word++;
    } else if (hashAt === -1) {
      return false;
    } else {
      at = hashAt + 1;
      word = ++hashTook;
    }
  }
  return wanted.slice(at).every((rest) => rest === '#');
}

/** Whether all, or any, of the wanted headers are there. Values are not coerced, and `null` tests presence. */
function matchesHeaders(wanted: Headers, match: 'all' | 'any', headers: Headers): boolean {
  const fits = ([name, value]: [string, HeaderValue]): boolean =>
    Object.hasOwn(headers, name) && (value === null || isDeepStrictEqual(value, headers[name]));
  return match === 'all' ? Object.entries(wanted).every(fits) : Object.entries(wanted).some(fits);
}

/** Whether a message of the subscription's topic is one that it asks for. */
export function matchesSubscription(subscription: Subscription, message: Pick<Envelope, 'key' | 'headers'>): boolean {
  const { topic, key, headers, match } = subscription;
  if (headers && !matchesHeaders(headers, match, message.headers)) return false;
  if (key === undefined) return true;
  return topic.type === 'direct' ? key === (message.key ?? '') : matchesKey(key, message.key ?? '');
}
