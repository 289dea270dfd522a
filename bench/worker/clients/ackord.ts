import { createApp } from 'ackord';
import { logger, type Order, queuesOf, type Task } from '../../task.ts';
import type { Client } from '../client.ts';

export async function open(task: Task): Promise<Client> {
  const { url, queue, concurrency, prefetch, keys, handler, variant } = task;
  const options = {
    concurrency,
    prefetch,
    ordered: keys ? true : undefined,
    // One call and then one wait, as the peer makes.
    retry: handler === 'failing' ? { immediate: 0, delays: ['10m' as const] } : undefined,
  };
  const feature = variant && (await (await import('../features.ts')).features[variant]({ url, queue, options }));
  // As long as the peer's polls. The last one is waited for at the end.
  const app = createApp({ url: url.startsWith('sqs:') ? `${url}&pollWait=1s` : url, logger });
  const producer = task.workload === 'sendThenConsume' ? createApp({ url, logger }) : app;
  return {
    async consume(handle) {
      if (feature?.consume) return feature.consume(handle, app);
      for (const name of queuesOf(task))
        app.consume<Order>(name, { ...options, ...feature?.options }, (message) => handle(message.body));
      return app.start();
    },
    send: (order) => producer.send(queue, order, keys ? { orderingKey: `key-${order.n % keys}` } : undefined),
    stop: () => Promise.all([feature?.stop?.(), app.stop(), producer.stop()]),
  };
}
