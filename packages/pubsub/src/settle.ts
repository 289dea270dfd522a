import { BrokerError, type Results, toBrokerError } from '@ackord/core/transport';
import type { Client } from './client.ts';
import { CallError, Code } from './errors.ts';
import { limits } from './limits.ts';

/** Names one delivery to Pub/Sub. After a burst, V8 would make an object literal in old space for good. */
export class Receipt {
  readonly subscription: string;
  ackId: string;

  constructor(subscription: string, ackId: string) {
    this.subscription = subscription;
    this.ackId = ackId;
  }
}

/** What a failed call means for one of its ack ids. */
function failureOf(error: unknown, ackId: string): BrokerError | undefined {
  if (!(error instanceof CallError)) return toBrokerError(error);
  const lost = (reason: string): BrokerError =>
    new BrokerError('lease-lost', `Pub/Sub refused the ack id, and will deliver the message again: ${reason}`);
  // Other refusals, such as of permission, have details too, which are not about ack ids.
  const reasons = error.reasons ?? {};
  const reason = reasons[ackId];
  if (reason)
    return reason.startsWith('TRANSIENT_')
      ? new BrokerError('transient', `Pub/Sub could not take the ack id yet: ${reason}`)
      : lost(reason);
  for (const other in reasons) if (/^(TRANSIENT|PERMANENT)_/.test(reasons[other] as string)) return undefined;
  return error.code === Code.INVALID_ARGUMENT ? lost(error.message) : error;
}

/** Acks messages, or with `seconds` sets their deadlines: 0 hands them back. One request for each subscription. */
export async function settle(client: Client, receipts: readonly Receipt[], seconds?: number): Promise<Results> {
  const filling = new Map<string, number[]>();
  const requests: [subscription: string, indexes: number[]][] = [];
  receipts.forEach(({ subscription }, index) => {
    let indexes = filling.get(subscription);
    if (!indexes || indexes.length === limits.settle.maxCount) {
      indexes = [];
      filling.set(subscription, indexes);
      requests.push([subscription, indexes]);
    }
    indexes.push(index);
  });

  const results: (BrokerError | undefined)[] = [];
  const send = async ([subscription, indexes]: (typeof requests)[number]): Promise<void> => {
    const ackIds = indexes.map((index) => (receipts[index] as Receipt).ackId);
    try {
      if (seconds === undefined) await client.call('acknowledge', { subscription, ackIds });
      else await client.call('modifyAckDeadline', { subscription, ackIds, ackDeadlineSeconds: seconds });
    } catch (error) {
      indexes.forEach((index, at) => {
        results[index] = failureOf(error, ackIds[at] as string);
      });
    }
    // Node keeps each HTTP/2 request until a full collection, and with it whatever the request refers to.
    ackIds.length = 0;
  };
  await Promise.all(requests.map(send));
  return results;
}
