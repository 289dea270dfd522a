import { type Address, BrokerError, type Outgoing, type Results } from '@ackord/core/transport';
import { CALL_DEADLINE } from './client.ts';
import type { Destinations } from './destinations.ts';
import type { Directory } from './directory.ts';
import { SERVICE } from './limits.ts';
import type { Turns } from './turns.ts';
import { encode, excessOf, sizeOf, type WireMessage } from './wire.ts';

/** The slowest uplink, in bytes a millisecond, on which a request still meets its deadline. */
const SLOWEST_UPLINK = 100;

interface Request {
  readonly messages: WireMessage[];
  readonly indexes: number[];
  bytes: number;
}

/** Publishes a batch, as one request for each ordering key, since Pub/Sub allows no more than one in a request. */
export async function publish(
  { client, settings }: Directory,
  destinations: Destinations,
  turns: Turns,
  to: Address,
  messages: readonly Outgoing[],
): Promise<Results> {
  const results: (BrokerError | undefined)[] = [];
  const requests = new Map<string, Request>();
  messages.forEach((message, index) => {
    const wire = encode(message, settings.keyAttribute);
    const oversize = message.body.length > SERVICE.requestBytes ? `more than ${SERVICE.requestBytes} bytes` : undefined;
    const excess = oversize ?? excessOf(wire);
    if (excess) {
      results[index] = new BrokerError('too-large', `The message does not fit Pub/Sub: it has ${excess}.`);
      return;
    }
    const request = requests.get(wire.orderingKey) ?? { messages: [], indexes: [], bytes: 0 };
    requests.set(wire.orderingKey, request);
    request.messages.push(wire);
    request.indexes.push(index);
    request.bytes += sizeOf(wire);
  });

  const { topic, outcome } = await destinations.find(
    to,
    messages.some(({ copy }) => copy),
  );
  const bytes = [...requests.values()].reduce((sum, request) => sum + request.bytes, 0);
  const deadline = CALL_DEADLINE + Math.ceil(bytes / SLOWEST_UPLINK);
  const send = async (request: Request): Promise<void> => {
    const failure = await turns.take(() => client.call('publish', { topic, messages: request.messages }, deadline));
    const error = failure ?? outcome;
    if (error?.kind === 'not-found') destinations.forget(to);
    if (error) for (const index of request.indexes) results[index] = error;
  };
  await Promise.all([...requests.values()].map(send));
  return results;
}
