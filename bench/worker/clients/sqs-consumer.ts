import { GetQueueUrlCommand, type Message, SQSClient } from '@aws-sdk/client-sqs';
import { Consumer } from 'sqs-consumer';
import type { Task } from '../../task.ts';
import { type Client, fail } from '../client.ts';

const BATCH = 10;

export async function open({ url, queue, concurrency, variant }: Task): Promise<Client> {
  const { hostname: region, searchParams } = new URL(url);
  const sqs = new SQSClient({
    region,
    endpoint: searchParams.get('endpoint'),
    cacheMiddleware: true,
    requestHandler: { httpAgent: { keepAlive: true, maxSockets: Number.POSITIVE_INFINITY } },
  });
  const { QueueUrl: queueUrl } = await sqs.send(new GetQueueUrlCommand({ QueueName: queue }));
  const consumers: Consumer[] = [];
  return {
    async consume(handle) {
      const one = (message: Message) => handle(JSON.parse(message.Body)).then(() => message);
      const handler =
        variant === 'batch'
          ? { handleMessageBatch: (all: Message[]) => Promise.all(all.map(one)) }
          : { handleMessage: one };
      const polling = { batchSize: BATCH, waitTimeSeconds: 1, messageAttributeNames: ['All'] };
      const heartbeat = { visibilityTimeout: 30, heartbeatInterval: 10 };
      while (consumers.length < concurrency / BATCH)
        consumers.push(Consumer.create({ sqs, queueUrl, ...polling, ...heartbeat, ...handler }).on('error', fail));
      for (const consumer of consumers) consumer.start();
    },
    async stop() {
      // A poll that outlived this process would take messages of the next run.
      await Promise.all(
        consumers.map((consumer) =>
          new Promise<void>((resolve) => consumer.once('empty', resolve)).then(() => consumer.stop()),
        ),
      );
    },
  };
}
