import type { Headers } from '../transport/envelope.ts';
import { toText } from './text.ts';

/** The attributes of a CloudEvent, extensions included. Its data is `message.body`. */
export interface CloudEvent {
  readonly specversion: string;
  readonly id: string;
  readonly source: string;
  readonly type: string;
  readonly subject?: string;
  readonly time?: string;
  readonly datacontenttype?: string;
  readonly [attribute: string]: unknown;
}

/** The prefixes of the HTTP and Pub/Sub, Kafka, and AMQP bindings. */
const BINARY_PREFIX = /^(ce[-_]|cloudevents[:_])/i;

/** Whether a value has the four attributes that every CloudEvent must. Brokers without a content type give no other sign. */
export function isCloudEvent(value: unknown): value is CloudEvent {
  const event = value as Partial<CloudEvent> | null | undefined;
  return (
    typeof event?.specversion === 'string' &&
    [event.id, event.source, event.type].every((each) => typeof each === 'string')
  );
}

/** The attributes of a binary-mode event, which travel as headers. */
export function binaryEventOf(headers: Headers): CloudEvent | undefined {
  const attributes = Object.entries(headers)
    .filter(([name]) => BINARY_PREFIX.test(name))
    .map(([name, value]) => [
      name.replace(BINARY_PREFIX, '').toLowerCase(),
      value instanceof Uint8Array ? Buffer.from(value).toString() : value,
    ]);
  const event: unknown = Object.fromEntries(attributes);
  return isCloudEvent(event) ? event : undefined;
}

/** Splits a structured-mode event into its attributes and its data, as the binary mode would have given them. */
export function openStructuredEvent({ data, data_base64: encoded, ...attributes }: CloudEvent): {
  event: CloudEvent;
  data: unknown;
} {
  const event = attributes as CloudEvent;
  if (typeof encoded !== 'string') return { event, data };
  const bytes = Buffer.from(encoded, 'base64');
  const type = event.datacontenttype;
  return { event, data: /json/i.test(type ?? '') ? JSON.parse(toText(bytes, type)) : bytes };
}
