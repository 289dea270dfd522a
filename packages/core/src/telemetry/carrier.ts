import { type Context, propagation, ROOT_CONTEXT, type TextMapGetter } from '@opentelemetry/api';
import { checkMessage } from '../broker/check-limits.ts';
import type { Destination } from '../observer.ts';
import type { Headers, HeaderValue, Outgoing } from '../transport/envelope.ts';
import type { Transport } from '../transport/transport.ts';

/** What Google's clients and the bindings of CloudEvents put before `traceparent`. */
const PREFIX = /^(googclient_|ce[-_]|cloudevents[:_])/;

function textOf(value: HeaderValue | undefined): string | undefined {
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return typeof value === 'string' ? value : undefined;
}

// Other languages' producers write these headers in any letter case, and some as bytes.
const getter: TextMapGetter<Headers> = {
  keys: (headers) => Object.keys(headers),
  get(headers, field) {
    const spelled = Object.hasOwn(headers, field)
      ? field
      : Object.keys(headers).find((name) => name.toLowerCase().replace(PREFIX, '') === field.toLowerCase());
    return spelled === undefined ? undefined : textOf(headers[spelled]);
  },
};

/** The context that a message carries, and nothing of whatever context is active. */
export const contextOf = (headers: Headers): Context => propagation.extract(ROOT_CONTEXT, headers, getter);

/** The message with as much of `context` as the broker has room for. Tracing must never be why a send fails. */
export function withContext(message: Outgoing, context: Context, to: Destination, transport: Transport): Outgoing {
  for (const carried of [context, propagation.deleteBaggage(context)]) {
    const added: Record<string, string> = {};
    propagation.inject(carried, added);
    // The user's headers come first and win: where a broker takes few, the first are those that it can filter on.
    const traced = { ...message, headers: { ...message.headers, ...added, ...message.headers } };
    try {
      checkMessage(transport, transport.limits[`${to.kind}Message`], traced, 'send');
      return traced;
    } catch {
      // Past a limit, so try with less.
    }
  }
  return message;
}
