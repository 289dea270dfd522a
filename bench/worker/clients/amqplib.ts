import { randomUUID } from 'node:crypto';
import { type ChannelModel, type ConfirmChannel, connect } from 'amqplib';
import type { Task } from '../../task.ts';
import { type Client, fail } from '../client.ts';

export async function open({ url, queue, prefetch, workload }: Task): Promise<Client> {
  const connections: ChannelModel[] = [];
  const dial = async () => {
    // Nagle's algorithm helps its throughput and would ruin its latency.
    connections.push(await connect(url, { noDelay: workload === 'latency' }));
    return connections.at(-1);
  };
  const sending: ConfirmChannel = workload !== 'drain' && (await (await dial()).createConfirmChannel());
  if (sending) sending.on('return', fail);
  return {
    async consume(handle) {
      const channel = await (await dial()).createChannel();
      await channel.prefetch(prefetch);
      await channel.consume(queue, async (message) => {
        await handle(JSON.parse(message.content.toString()));
        channel.ack(message);
      });
    },
    send: (order) =>
      new Promise<void>((resolve, reject) => {
        const options = { persistent: true, mandatory: true, messageId: randomUUID(), contentType: 'application/json' };
        const body = Buffer.from(JSON.stringify(order));
        sending.sendToQueue(queue, body, options, (error) => (error ? reject(error) : resolve()));
      }),
    stop: () => Promise.all(connections.map((connection) => connection.close())),
  };
}
