import type { ReceiverOptions, StreamingReceiver } from '@ackord/core/transport';
import type { Connection } from './connection.ts';
import { decode } from './decode.ts';
import { ignore } from './errors.ts';
import { Holder } from './holder.ts';

/** Which queue to read, by the broker's names. */
export interface Inlet {
  /** A work queue or its suspect queue. */
  readonly name: string;
  /** The wait that must exist for a rejected message to come back. */
  readonly loop: string | undefined;
  readonly timeout: number;
}

/** Opens a line to a queue. */
export async function openReceiver(
  connection: Connection,
  { name, loop, timeout }: Inlet,
  options: ReceiverOptions<number>,
): Promise<StreamingReceiver<number>> {
  const source = { queue: name, terminal: false, release: connection.release };
  let consumer: { tag: string; prefetch: number } | undefined;
  let closing: Promise<void> | undefined;
  const contact = (): void => options.contact();
  const holder = await Holder.open(connection, name, timeout, {
    deliver: (message) => closing || options.deliver(decode(message, source)),
    fail: (error) => closing || options.fail(error),
  });
  connection.onContact.add(contact);

  async function close(): Promise<void> {
    connection.onContact.delete(contact);
    // Only a new consumer makes the broker show that it has applied the acks. It may be given one message, which is
    // then charged a delivery: harmless in a work queue, but evidence in a suspect queue.
    if (holder.backlogged && name === options.queue.name) await holder.consume(1).catch(ignore);
    await holder.close();
  }

  return {
    async flow({ count }) {
      if (count === (consumer?.prefetch ?? 0)) return;
      // A live consumer keeps the prefetch with which it started.
      if (consumer) await holder.cancel(consumer.tag);
      consumer = undefined;
      if (count > 0) consumer = { tag: await holder.consume(count), prefetch: count };
    },
    ack: (tags) => holder.settle('ack', tags),
    sync: async () => void (await holder.ready()),
    release: (tags) => holder.settle('release', tags),
    async reject(tags) {
      // The broker would reject into a deleted wait without a word. This closes the channel instead, and core repairs.
      if (loop !== undefined) await holder.ready(loop);
      return holder.settle('reject', tags);
    },
    close: () => (closing ??= close()),
  };
}
