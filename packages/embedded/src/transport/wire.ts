import { type Address, BrokerError, type Delivery, type Outgoing } from '@ackord/core/transport';
import { toArrival } from '../broker/arrival.ts';
import { DEATH_HEADER } from '../broker/dead-letter.ts';
import type { NewMessage, PublishResult, Receipt, ReceivedMessage } from '../broker/message.ts';

export function toNewMessage(message: Outgoing, to: Address): NewMessage {
  const { id, body, headers, marks, topic, key, orderingKey, contentType, contentEncoding, properties } = message;
  return {
    id,
    body,
    headers,
    marks,
    topic,
    key,
    orderingKey,
    contentType,
    contentEncoding,
    properties,
    deduplicationId: message.copy ? false : message.deduplicationId,
    delay: to.kind === 'wait' ? to.delay : undefined,
  };
}

/** Why the broker would take this message in no queue, if so. */
export function faultOf(message: NewMessage): BrokerError | undefined {
  try {
    toArrival(message, '');
    return undefined;
  } catch (thrown) {
    return thrown instanceof BrokerError ? thrown : new BrokerError('fatal', (thrown as Error).message);
  }
}

export function toError({ outcome, queues }: PublishResult, to: Address): BrokerError | undefined {
  if (outcome === 'unroutable') return new BrokerError('unrouted', `No queue wants this message of topic "${to.name}"`);
  if (outcome === 'refused')
    return new BrokerError('transient', `Queue "${queues[0]}" is at its maxLength`, { refused: true });
  return undefined;
}

/** `counted` says whether this delivery is part of the message's `receiveCount`, as browsing is not. */
export function toDelivery(message: ReceivedMessage, queue: string, counted: boolean): Delivery<Receipt> {
  const { id, body, marks, topic, key, orderingKey, contentType, contentEncoding, properties } = message;
  const { receipt, sentAt, deaths, movedFrom } = message;
  const [death] = deaths ?? [];
  const headers = death
    ? Object.fromEntries(Object.entries(message.headers).filter(([name]) => !DEATH_HEADER.test(name)))
    : message.headers;
  return {
    id,
    body,
    headers,
    marks,
    topic,
    key,
    orderingKey,
    contentType,
    contentEncoding,
    properties,
    receipt,
    sentAt,
    redeliveries: message.receiveCount - Number(counted) - (movedFrom?.receives ?? 0),
    rejections: deaths?.find((entry) => entry.queue === queue && entry.reason === 'rejected')?.count,
    movedByBroker: movedFrom
      ? { queue: movedFrom.queue.replace(/\.suspect$/, ''), cause: `delivered ${movedFrom.receives} times` }
      : death && { queue: death.queue, cause: death.reason },
  };
}
