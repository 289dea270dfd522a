import { ConfigError } from '../config-error.ts';
import type { ConsumerContext, Handler, Message, Middleware } from '../message.ts';

function layer(wrap: Middleware, inner: Handler, context: ConsumerContext): Handler {
  const running = new Map<Message, Promise<void>>();
  const callInner = async (message: Message): Promise<void> => {
    try {
      await inner(message);
    } catch (error) {
      // Even a call that fails at once is to be found running by a middleware that returns at once.
      await Promise.resolve().then();
      throw error;
    } finally {
      running.delete(message);
    }
  };
  const next = (message: Message): Promise<void> => {
    const call = callInner(message);
    running.set(message, call);
    return call;
  };

  const wrapped = wrap(next, context);
  if (typeof wrapped !== 'function') {
    throw new ConfigError(
      `consume('${context.queue}'): middleware must return a handler: (next) => async (message) => next(message)`,
    );
  }
  return async (message) => {
    await wrapped(message);
    // A forgotten `await` must not ack a message whose handler is still running.
    const forgotten = running.get(message);
    if (forgotten) await forgotten;
  };
}

/** `handler` inside its middleware, the first outermost. */
export const compose = (middleware: readonly Middleware[], handler: Handler, context: ConsumerContext): Handler =>
  middleware.reduceRight<Handler>((inner, wrap) => layer(wrap, inner, context), handler);
