import rascal from 'rascal';
import type { Task } from '../../task.ts';
import { type Client, fail } from '../client.ts';

export async function open({ url, queue, prefetch }: Task): Promise<Client> {
  const wait = `${queue}.wait.10m`;
  const existing = { assert: false, check: true };
  const vhost = {
    connection: { url },
    // A channel is borrowed until its message is confirmed, so the default pool allows only five in flight.
    publicationChannelPools: { confirmPool: { min: 1, max: 200, autostart: true } },
    queues: { [queue]: existing, [wait]: existing },
    publications: { work: { queue }, wait: { queue: wait } },
    subscriptions: { work: { queue, prefetch } },
  };
  const broker = await rascal.BrokerAsPromised.create(rascal.withDefaultConfig({ vhosts: { '/': vhost } }));
  broker.on('error', fail);
  return {
    async consume(handle) {
      const subscription = await broker.subscribe('work');
      subscription.on('error', fail).on('message', async (_message, order, ackOrNack) => {
        try {
          await handle(order);
        } catch (error) {
          return ackOrNack(error, { strategy: 'forward', publication: 'wait' });
        }
        return ackOrNack();
      });
    },
    async send(order) {
      const publication = await broker.publish('work', order);
      await new Promise((resolve) => publication.on('success', resolve).on('error', fail).on('return', fail));
    },
    stop: () => broker.shutdown(),
  };
}
