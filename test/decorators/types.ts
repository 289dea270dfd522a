// Type-checked in both dialects by compiled.test.ts, and never run.
import { Consume, ConsumeBatch, idempotent, type Message, type Middleware, memoryStore, Retry, Use } from 'ackord';
import { z } from 'zod';

const Order = z.object({ id: z.string(), total: z.string().transform(Number) });
type Order = z.infer<typeof Order>;
declare const general: Middleware;
declare const forOrders: Middleware<Order>;

@Use(general)
@Retry({ immediate: 0 })
export class Fits {
  @Consume('q', { schema: Order })
  @Use(general, forOrders)
  @Use(idempotent<Order>({ store: memoryStore(), key: ({ body }) => body.id }))
  async exact(_message: Message<Order>) {}

  @Consume('q', { schema: Order, use: [idempotent({ store: memoryStore(), key: ({ body }) => body.id })] })
  protected wider(_message: Message<{ id: string }>) {}

  @Consume('q', { schema: Order })
  @Use(general)
  untyped(_message: Message) {}

  @Consume('q', { schema: Order })
  none() {}

  @Consume('q')
  @Use(general)
  trusted(_message: Message<Order>) {}

  @Consume('q', { decode: 'text' })
  text(_message: Message<string>) {}

  @ConsumeBatch('q', { schema: Order, size: 5 })
  @Use(forOrders)
  batch(_messages: Message<Order>[]) {}
}

export class Misfits {
  // @ts-expect-error: the schema gives a number
  @Consume('q', { schema: Order })
  input(_message: Message<{ id: string; total: string }>) {}

  // @ts-expect-error: the schema has no such field
  @Consume('q', { schema: Order })
  narrower(_message: Message<Order & { coupon: string }>) {}

  // @ts-expect-error: a handler gets the message, not its body
  @Consume('q', { schema: Order })
  body(_order: Order) {}

  // @ts-expect-error: the same without a schema
  @Consume('q')
  bodyOfAny(_order: Order) {}

  // @ts-expect-error: bytes are not text
  @Consume('q', { decode: 'bytes' })
  bytes(_message: Message<string>) {}

  // @ts-expect-error: a batch is an array
  @ConsumeBatch('q', { schema: Order })
  single(_message: Message<Order>) {}

  // @ts-expect-error: a batch has the schema's type too
  @ConsumeBatch('q', { schema: Order })
  batch(_messages: Message<string>[]) {}

  // @ts-expect-error: the middleware is for another body
  @Use(forOrders)
  other(_message: Message<string>) {}

  // @ts-expect-error: only batches have a size
  @Consume('q', { size: 5 })
  sized(_message: Message) {}

  // @ts-expect-error: not a method
  @Consume('q')
  field = (_message: Message) => {};
}
