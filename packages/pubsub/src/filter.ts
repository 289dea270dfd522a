import type { HeaderValue, Subscription } from '@ackord/core/transport';
import { attributeFor, JSON_HEADER } from './wire.ts';

// A filter may let through more than was subscribed to, and core finishes the match. It must never let through less.
// So whatever would need escaping is left out, and a condition that is left out (`undefined`) fits every message.
type Condition = string | undefined;

const PLAIN_TEXT = /^[!#-[\]-~]+$/;
const MAX_BYTES = 256 - 'NOT ()'.length;

function about(attribute: string, write: (name: string) => string): Condition {
  if (!PLAIN_TEXT.test(attribute)) return undefined;
  return write(/^[a-z]\w*$/.test(attribute) ? attribute : `"${attribute}"`);
}

const equals = (attribute: string, text: string): Condition =>
  PLAIN_TEXT.test(text) ? about(attribute, (name) => `attributes.${name} = "${text}"`) : undefined;

function keyCondition({ key, topic }: Subscription, attribute: string): Condition {
  if (key === undefined) return undefined;
  const words = key.split('.');
  const wild = words.findIndex((word) => word === '*' || word === '#');
  if (wild === -1 || topic.type === 'direct') return equals(attribute, key);
  const mayEndHere = words.slice(wild).every((word) => word === '#');
  const prefix = words.slice(0, wild).join('.') + (mayEndHere || wild === 0 ? '' : '.');
  return PLAIN_TEXT.test(prefix) ? about(attribute, (name) => `hasPrefix(attributes.${name}, "${prefix}")`) : undefined;
}

function headerCondition(header: string, value: HeaderValue, keyAttribute: string): Condition {
  if (header === keyAttribute) return undefined;
  if (value !== null) return equals(...attributeFor(header, value));
  return about(header, (name) => `(attributes:${name} OR attributes:"${JSON_HEADER}${header}")`);
}

function allOf(conditions: Condition[]): Condition {
  const known = conditions.filter((condition) => condition !== undefined);
  return known.length > 1 ? `(${known.join(' AND ')})` : known[0];
}

function alternativesOf(subscriptions: readonly Subscription[], keyAttribute: string): Condition[] {
  const alternatives = subscriptions.flatMap((subscription) => {
    const key = keyCondition(subscription, keyAttribute);
    const headers = Object.entries(subscription.headers ?? {}).map(([name, value]) =>
      headerCondition(name, value, keyAttribute),
    );
    if (subscription.match === 'all' || headers.length === 0) return [allOf([key, ...headers])];
    return headers.map((header) => allOf([key, header]));
  });
  return [...new Set(alternatives)].sort();
}

/** A filter that passes every message that one of the subscriptions asks for. Empty text passes all. */
export function filterFor(subscriptions: readonly Subscription[], keyAttribute: string): string {
  const alternatives = alternativesOf(subscriptions, keyAttribute);
  const filter = alternatives.join(' OR ');
  return alternatives.includes(undefined) || filter.length > MAX_BYTES ? '' : filter;
}

/** Whether a filter that `filterFor` once made is known to pass all that these subscriptions ask for. */
export function covers(filter: string, subscriptions: readonly Subscription[], keyAttribute: string): boolean {
  const isListed = (alternative: Condition): boolean =>
    alternative !== undefined && ` OR ${filter} OR `.includes(` OR ${alternative} OR `);
  return filter === '' || alternativesOf(subscriptions, keyAttribute).every(isListed);
}

/** Passes exactly what `filter` does not. */
export const complementOf = (filter: string): string => `NOT (${filter})`;
