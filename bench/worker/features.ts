import {
  type App,
  Consume,
  type ConsumeOptions,
  circuitBreaker,
  idempotent,
  type Message,
  type Middleware,
  memoryStore,
  rateLimit,
} from 'ackord';
import { logger, type Order } from '../task.ts';
import type { Handle } from './client.ts';

interface Setting {
  url: string;
  queue: string;
  options: ConsumeOptions<Order>;
}

/** How a run departs from a plain `app.consume`. */
interface Feature {
  options?: ConsumeOptions<Order>;
  consume?(handle: Handle, app: App): Promise<unknown>;
  stop?(): Promise<unknown>;
}

function decorated({ queue, options }: Setting, handle: Handle) {
  class Billing {
    @Consume(queue, options)
    bill(message: Message<Order>) {
      return handle(message.body);
    }
  }
  return Billing;
}

const passOn: Middleware<Order> = (next) => (message) => next(message);

export const features: Record<string, (setting: Setting) => Feature | Promise<Feature>> = {
  decorators: (setting) => ({
    consume(handle, app) {
      app.register(new (decorated(setting, handle))());
      return app.start();
    },
  }),

  async nestjs(setting) {
    const { NestFactory } = await import('@nestjs/core');
    const { AckordModule } = await import('ackord/nestjs');
    let nest: { close(): Promise<void> };
    return {
      async consume(handle) {
        const imports = [AckordModule.forRoot({ url: setting.url, logger })];
        const root = { module: class Root {}, imports, providers: [decorated(setting, handle)] };
        nest = await NestFactory.createApplicationContext(root, { logger: false });
      },
      stop: () => nest.close(),
    };
  },

  async schema() {
    const { z } = await import('zod');
    const fields = { customer: z.string(), cents: z.int().positive(), currency: z.string(), note: z.string() };
    return { options: { schema: z.object({ n: z.int(), ...fields }) } };
  },

  middleware: () => ({ options: { use: [passOn, passOn, passOn] } }),
  gates: () => ({ options: { gates: [circuitBreaker(), rateLimit({ limit: 1_000_000, burst: 100_000 })] } }),
  idempotency: () => ({ options: { use: [idempotent({ store: memoryStore() })] } }),

  batches: ({ queue, options }) => ({
    consume(handle, app) {
      app.consumeBatch<Order>(queue, { ...options, concurrency: 2, size: 100 }, async (messages) => {
        await Promise.all(messages.map((message) => handle(message.body)));
      });
      return app.start();
    },
  }),

  /** The API is loaded, as some library of most programs does, but nothing is registered. */
  noSdk: () => import('@opentelemetry/api').then(() => ({})),

  async tracing() {
    const { BatchSpanProcessor, NodeTracerProvider } = await import('@opentelemetry/sdk-trace-node');
    let spans = 0;
    const exporter = {
      export(batch: unknown[], done: (result: { code: number }) => void) {
        spans += batch.length;
        done({ code: 0 });
      },
      async shutdown() {},
    };
    const provider = new NodeTracerProvider({ spanProcessors: [new BatchSpanProcessor(exporter)] });
    provider.register();
    return {
      async stop() {
        await provider.forceFlush();
        if (spans === 0) throw new Error('No span was exported');
      },
    };
  },
};
