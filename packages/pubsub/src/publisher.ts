import { BrokerError, type Transport, toBrokerError } from '@ackord/core/transport';
import { CALL_DEADLINE } from './client.ts';
import type { Destinations } from './destinations.ts';
import type { Directory } from './directory.ts';
import { SERVICE } from './limits.ts';
import { encode, excessOf, sizeOf, type WireMessage } from './wire.ts';

/** The slowest uplink, in bytes a millisecond, on which a request still meets its deadline. */
const SLOWEST_UPLINK = 100;

function misfitOf(wire: WireMessage): BrokerError | undefined {
  const excess = wire.data.length > SERVICE.requestBytes ? `more than ${SERVICE.requestBytes} bytes` : excessOf(wire);
  return excess ? new BrokerError('too-large', `The message does not fit Pub/Sub: it has ${excess}.`) : undefined;
}

/** Publishes each batch, which has one ordering key at most, as one request. */
export function publisherOf({ client, settings }: Directory, destinations: Destinations): Transport['publish'] {
  // The requests of many keys start together, and each takes as long as all of them.
  let keyedBytes = 0;

  return async (to, batch) => {
    const encoded = batch.map((message) => encode(message, settings.keyAttribute));
    const misfits = encoded.map(misfitOf);
    const messages = encoded.filter((_, index) => !misfits[index]);
    if (messages.length === 0) return misfits;
    const bytes = messages.reduce((sum, message) => sum + sizeOf(message), 0);
    const shared = messages[0]?.orderingKey ? bytes : 0;
    keyedBytes += shared;
    try {
      const hasCopy = batch.some(({ copy }) => copy);
      const { topic, outcome } = await destinations.find(to, hasCopy);
      const deadline = CALL_DEADLINE + Math.ceil((shared ? keyedBytes : bytes) / SLOWEST_UPLINK);
      const error = await client.call('publish', { topic, messages }, deadline).then(() => outcome, toBrokerError);
      if (error?.kind === 'not-found') destinations.forget(to);
      return misfits.map((misfit) => misfit ?? error);
    } finally {
      keyedBytes -= shared;
    }
  };
}
