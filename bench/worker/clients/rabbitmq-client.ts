import { randomUUID } from 'node:crypto';
import { Connection, type Consumer } from 'rabbitmq-client';
import type { Task } from '../../task.ts';
import { type Client, fail } from '../client.ts';

export async function open({ url, queue, prefetch, concurrency }: Task): Promise<Client> {
  const connection = new Connection(url).on('error', fail);
  const publisher = connection.createPublisher({ confirm: true, onReturn: fail });
  let consumer: Consumer | undefined;
  return {
    async consume(handle) {
      const options = { queue, queueOptions: { passive: true }, concurrency, qos: { prefetchCount: prefetch } };
      consumer = connection.createConsumer(options, (message) => handle(message.body)).on('error', fail);
    },
    send: (order) =>
      publisher.send({ routingKey: queue, durable: true, mandatory: true, messageId: randomUUID() }, order),
    async stop() {
      await Promise.all([consumer?.close(), publisher.close()]);
      await connection.close();
    },
  };
}
