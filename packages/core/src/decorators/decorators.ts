import * as v from 'valibot';
import type { Decoding } from '../codec/decode.ts';
import { ConfigError } from '../config-error.ts';
import type { BatchOptions, BodyOf, ConsumeOptions } from '../consumer/options.ts';
import type { BatchHandler, Handler, Middleware } from '../message.ts';
import { callback, parseOptions, text } from '../parse-options.ts';
import { compilePolicy, type RetryOptions } from '../retry/policy.ts';
import { type ClassOrMethodDecorator, type HandlerDecorator, noting } from './notes.ts';

/** Where nothing says what the body is, a method may name any type for it, as with `consume<Body>`. */
type Given<Body> = unknown extends Body ? never : Body;

function consuming(decorator: string, queue: string, options: unknown, isBatch: boolean): HandlerDecorator<unknown> {
  const source = {
    queue: parseOptions(text, queue, `${decorator}: the queue name`),
    options: parseOptions(v.looseObject({}), options, `${decorator}('${queue}'): the options`),
    isBatch,
  };
  return noting(decorator, (notes, onClass) => {
    if (onClass) throw new ConfigError(`${decorator}('${queue}') belongs on a method, not on a class`);
    notes.sources.unshift(source);
  });
}

/** Makes a method the handler of a queue, once its instance is given to `app.register`. */
export function Consume<Body = unknown, const Decode extends Decoding = Decoding>(
  queue: string,
  options: ConsumeOptions<Body, Decode> = {},
): HandlerDecorator<Handler<Given<NoInfer<BodyOf<Body, Decode>>>>> {
  return consuming('@Consume', queue, options, false);
}

/** As `@Consume`, for a method that takes several messages at a time. */
export function ConsumeBatch<Body = unknown, const Decode extends Decoding = Decoding>(
  queue: string,
  options: BatchOptions<Body, Decode> = {},
): HandlerDecorator<BatchHandler<Given<NoInfer<BodyOf<Body, Decode>>>>> {
  return consuming('@ConsumeBatch', queue, options, true);
}

/** Sets the retry policy of a method's consumers. On a class, it serves the methods that set none. */
export function Retry(policy: RetryOptions): ClassOrMethodDecorator<unknown> {
  compilePolicy(policy, '@Retry');
  return noting('@Retry', (notes) => {
    if (notes.retry) throw new ConfigError('@Retry stands twice in one place; keep one');
    notes.retry = policy;
  });
}

/** Adds middleware to a method's consumers, or to all of a class's. Each is called with the instance as `this`. */
export function Use<Body = unknown>(
  ...middleware: Middleware<Body>[]
): ClassOrMethodDecorator<Handler<Given<Body>> | BatchHandler<Given<Body>>> {
  const checked = parseOptions(v.array(callback<Middleware>()), middleware, '@Use: the middleware');
  return noting('@Use', (notes) => notes.use.unshift(...checked));
}
