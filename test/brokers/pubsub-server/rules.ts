// What the real service refuses, from pubsub.proto and the "Quotas and limits" page.
import { status } from '@grpc/grpc-js';
import { compileFilter } from './filter.ts';

const DAY = 86_400;

export class Refusal extends Error {
  code: status;
  /** The reason for each refused ack id, as exactly-once subscriptions give it. */
  ackIds?: Record<string, string>;

  constructor(code: status, message: string, ackIds?: Record<string, string>) {
    super(message);
    this.code = code;
    this.ackIds = ackIds;
  }
}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Refusal(status.INVALID_ARGUMENT, message);
}

const atMost = (field: string, value: number, max: number) =>
  demand(
    value <= max,
    `The value for ${field} is too large. You passed ${value} in the request, but the maximum value is ${max}.`,
  );

export const between = (field: string, value: number, min: number, max: number) =>
  demand(value >= min && value <= max, `The value for ${field} is out of bounds: ${value} is not in ${min}..${max}.`);

export function checkName(name: string, collection: 'topics' | 'subscriptions') {
  const legal = new RegExp(`^projects/[^/]+/${collection}/(?!goog)[A-Za-z][\\w.~+%-]{2,254}$`);
  demand(legal.test(name), `Invalid resource name given (name=${name}).`);
}

export function checkLabels(labels: Record<string, string>) {
  atMost('labels', Object.keys(labels).length, 64);
  for (const [key, value] of Object.entries(labels)) {
    demand(/^[a-z][a-z0-9_-]{0,62}$/.test(key) && /^[a-z0-9_-]{0,63}$/.test(value), `Invalid label ${key}.`);
  }
}

/** Checks a new subscription, and fills in the service's defaults. */
export function completeSubscription(settings) {
  checkName(settings.name, 'subscriptions');
  checkLabels(settings.labels);
  settings.ackDeadlineSeconds ||= 10;
  settings.messageRetentionDuration ??= { seconds: 7 * DAY };
  settings.expirationPolicy ??= { ttl: { seconds: 31 * DAY } };
  between('ack_deadline_seconds', settings.ackDeadlineSeconds, 10, 600);
  between('message_retention_duration', Number(settings.messageRetentionDuration.seconds), 600, 31 * DAY);
  const { ttl } = settings.expirationPolicy;
  if (ttl) between('expiration_policy.ttl', Number(ttl.seconds), DAY, Number.POSITIVE_INFINITY);
  if (settings.deadLetterPolicy) {
    settings.deadLetterPolicy.maxDeliveryAttempts ||= 5;
    between('max_delivery_attempts', settings.deadLetterPolicy.maxDeliveryAttempts, 5, 100);
  }
  atMost('filter', Buffer.byteLength(settings.filter), 256);
  try {
    compileFilter(settings.filter);
  } catch (error) {
    demand(false, `Invalid filter expression: ${error.message}`);
  }
}

export function checkPublish({ messages }, size: number) {
  atMost('request_size', size, 10_000_000);
  atMost('message_count', messages.length, 1000);
  demand(messages.length > 0, 'The request has no messages.');
  for (const { data, attributes, orderingKey, messageId } of messages) {
    const names = Object.keys(attributes);
    demand(data.length > 0 || names.length > 0, 'One or more messages in the publish request is empty.');
    demand(!messageId, 'A publisher must not set message_id.');
    demand(orderingKey === messages[0].orderingKey, 'All messages of a request must have the same ordering key.');
    atMost('ordering_key', Buffer.byteLength(orderingKey), 1024);
    atMost('attribute_count', names.length, 100);
    for (const name of names) {
      demand(name !== '' && !/^goog(?!client_)/i.test(name), `The attribute key "${name}" is not allowed.`);
      atMost('attribute_key', Buffer.byteLength(name), 256);
      atMost('attribute_value', Buffer.byteLength(attributes[name]), 1024);
    }
  }
}

export function checkAckIds({ ackIds }, size: number) {
  demand(ackIds.length > 0, 'You have not specified an ack ID in the request.');
  demand(size <= 524_288, 'Request payload size exceeds the limit: 524288 bytes.');
}
