import { randomUUID } from 'node:crypto';
import type { Inlet, MergingReceiver, ReceiverOptions, Room } from '@ackord/core/transport';
import type { ReceivedMessage } from './client.ts';
import type { Directory, Source } from './directory.ts';
import { toSeconds } from './layout.ts';
import { Receipt, settle } from './settle.ts';
import { Stream } from './stream.ts';
import { decode } from './wire.ts';

/** Reads the subscriptions of a queue, each by a stream of its own. `missing` hears that one of them is gone. */
export function receiverOf(
  { client, settings }: Directory,
  sources: readonly Source[],
  options: ReceiverOptions<Receipt>,
  missing: () => void,
): MergingReceiver<Receipt> {
  function inletOf({ subscription, topic }: Source, room: Room): Inlet {
    const clientId = randomUUID();
    const leaseSeconds = toSeconds(options.queue.lease);
    const receive = (messages: readonly ReceivedMessage[]): void => {
      if (messages.length === 0) options.contact();
      for (const message of messages) {
        const receipt = new Receipt(subscription, message.ackId as string);
        // The copy lets an object literal die young. Were a burst of those to outlive a minor collection, V8 would make
        // all later ones in old space, where each keeps its whole response until a full collection.
        options.deliver({ ...decode(message, receipt, topic, settings.keyAttribute) });
      }
    };
    return async () => {
      const stream = await Stream.open(client, { subscription, room, leaseSeconds, clientId, receive });
      void stream.ended.then(({ kind }) => kind === 'not-found' && missing());
      return stream;
    };
  }

  return {
    inlets: (room) => sources.map((source) => inletOf(source, room)),
    ack: (receipts) => settle(client, receipts),
    release: (receipts) => settle(client, receipts, 0),
    extend: (receipts, lease) => settle(client, receipts, toSeconds(lease)),
    close: async () => {},
  };
}
