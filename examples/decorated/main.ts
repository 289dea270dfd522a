// A service written as a class. Set ACKORD_URL to run it on another broker.
import { EventEmitter, once } from 'node:events';
import { Consume, createApp, idempotent, type Message, memoryStore, Retry, Use } from 'ackord';
import { z } from 'zod';

const Order = z.object({ item: z.string(), cents: z.number().int() });
type Order = z.infer<typeof Order>;

class Billing extends EventEmitter {
  #cents = 0;

  @Consume('decorated-billing', { subscribe: [{ topic: 'decorated-orders' }], schema: Order })
  @Retry({ immediate: 0, delays: ['1s'] })
  @Use(idempotent({ store: memoryStore() }))
  async charge({ body, attempt }: Message<Order>) {
    if (body.item === 'lamp' && attempt === 1) throw new Error('the payment gateway is busy');
    this.#cents += body.cents;
    console.log(`charged for the ${body.item} on attempt ${attempt}; ${this.#cents} cents so far`);
    this.emit(body.item);
  }
}

const billing = new Billing();
const app = createApp({ url: process.env.ACKORD_URL || 'memory:' });
app.register(billing);
await app.start();

const order = (body: Order) => app.publish('decorated-orders', body, { id: `order-of-${body.item}` });
await Promise.all([once(billing, 'book'), order({ item: 'book', cents: 1200 })]);
// The same id again: the book is not charged twice.
await order({ item: 'book', cents: 1200 });
await Promise.all([once(billing, 'lamp'), order({ item: 'lamp', cents: 4500 })]);
await app.stop();
