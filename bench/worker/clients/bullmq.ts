import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Order, Task } from '../../task.ts';
import { type Client, fail } from '../client.ts';

const opts = { removeOnComplete: true };

export async function open({ url, queue: name, concurrency }: Task): Promise<Client> {
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  const queue = new Queue(name, { connection });
  let worker: Worker | undefined;
  let bulk: { orders: Order[]; added: Promise<unknown> } | undefined;
  const addBulk = async () => {
    const { orders } = bulk;
    bulk = undefined;
    await queue.addBulk(orders.map((data) => ({ name, data, opts })));
  };
  return {
    async consume(handle) {
      worker = new Worker(name, (job) => handle(job.data), { connection, concurrency }).on('error', fail);
    },
    /** The sends of one turn go as one `addBulk`. */
    send(order) {
      bulk ??= { orders: [], added: new Promise(setImmediate).then(addBulk) };
      bulk.orders.push(order);
      return bulk.added;
    },
    async stop() {
      await worker?.close();
      await queue.close();
      await connection.quit();
    },
  };
}
