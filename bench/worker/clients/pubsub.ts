import { PubSub } from '@google-cloud/pubsub';
import type { Task } from '../../task.ts';
import { type Client, fail } from '../client.ts';

export async function open({ url, queue, prefetch }: Task): Promise<Client> {
  const { hostname: projectId, searchParams } = new URL(url);
  const pubsub = new PubSub({ projectId, apiEndpoint: searchParams.get('emulator'), emulatorMode: true });
  const subscription = pubsub.subscription(`${queue}~queue`, {
    flowControl: { maxMessages: prefetch },
    // The limit on outstanding messages holds for each stream.
    streamingOptions: { maxStreams: 1 },
    // By default an ack waits 100 ms for others, and holds its place in the flow control meanwhile.
    batching: { maxMessages: 1000, maxMilliseconds: 10 },
  });
  return {
    async consume(handle) {
      subscription.on('error', fail).on('message', async (message) => {
        await handle(JSON.parse(message.data.toString()));
        message.ack();
      });
    },
    stop: () => subscription.close().then(() => pubsub.close()),
  };
}
