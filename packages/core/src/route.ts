import type { StandardSchemaV1 } from '@standard-schema/spec';
import * as v from 'valibot';
import { standardSchema, validated } from './codec/validate.ts';
import { ConfigError } from './config-error.ts';
import type { Handler, Message } from './message.ts';
import { callback, parseOptions, text } from './parse-options.ts';
import { matchesKey } from './transport/match.ts';

/**
 * Where a message's type is: its key, its CloudEvent type, a header (in any letter case), a field of its body (dots
 * reach into objects), or wherever a function finds it.
 */
export type RouteBy =
  'key' | 'cloudEvent' | { readonly header: string } | { readonly field: string } | ((message: Message) => unknown);

/** A handler that passes each message on by its type. One of an unknown type is dead-lettered as `unhandled`. */
export interface Router {
  (message: Message): Promise<void>;
  /** Handles one type. It may be a pattern, as in a subscription; an exact type wins, and then the first pattern. */
  on<Body = unknown>(type: string, handler: Handler<Body>): Router;
  /** The same with a schema. A body that fails it is dead-lettered as `invalid`. */
  on<Body>(type: string, schema: StandardSchemaV1<unknown, Body>, handler: Handler<Body>): Router;
  /** Handles every other type. */
  otherwise(handler: Handler): Router;
}

interface Route {
  readonly schema?: StandardSchemaV1 | undefined;
  readonly handler: Handler;
}

const bySchema = v.union(
  [
    v.picklist(['key', 'cloudEvent']),
    v.strictObject({ header: text }),
    v.strictObject({ field: text }),
    callback<(message: Message) => unknown>(),
  ],
  "must be 'key', 'cloudEvent', { header }, { field } or a function",
);

function readerOf(by: RouteBy): (message: Message) => unknown {
  if (typeof by === 'function') return by;
  if (by === 'key') return ({ key }) => key;
  if (by === 'cloudEvent') return ({ cloudEvent }) => cloudEvent?.type;
  if ('field' in by) {
    const path = by.field.split('.');
    return ({ body }) =>
      path.reduce((value, name) => (Object.hasOwn(Object(value), name) ? Object(value)[name] : undefined), body);
  }
  const wanted = by.header.toLowerCase();
  return ({ headers }) => {
    const name = Object.hasOwn(headers, by.header)
      ? by.header
      : Object.keys(headers).find((each) => each.toLowerCase() === wanted);
    return name && headers[name];
  };
}

function typeText(value: unknown): string | undefined {
  // Clients in other languages often write a text header as bytes.
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined;
}

/** Makes a handler for a queue that carries several types of message. */
export function route(by: RouteBy): Router {
  const read = readerOf(parseOptions(bySchema, by, 'route'));
  const routes = new Map<string, Route>();
  const patterns: string[] = [];
  let fallback: Route | undefined;

  const find = (type: string | undefined): Route | undefined => {
    if (type === undefined) return fallback;
    return routes.get(type) ?? routes.get(patterns.find((pattern) => matchesKey(pattern, type)) as string) ?? fallback;
  };
  const dispatch = async (message: Message): Promise<void> => {
    const type = typeText(read(message));
    const found = find(type);
    if (!found) {
      const problem =
        type === undefined ? 'The message has no type' : `No handler takes the type ${JSON.stringify(type)}`;
      return void message.deadLetter('unhandled', new Error(problem));
    }
    try {
      if (found.schema) message.body = validated(await found.schema['~standard'].validate(message.body));
    } catch (error) {
      return void message.deadLetter('invalid', error);
    }
    await found.handler(message);
  };

  const router: Router = Object.assign(dispatch, {
    on(type: string, ...rest: unknown[]): Router {
      const where = `route: on('${type}')`;
      if (routes.has(parseOptions(text, type, where)))
        throw new ConfigError(`${where}: this type already has a handler`);
      routes.set(type, {
        schema: rest.length > 1 ? parseOptions(standardSchema, rest[0], `${where}: the schema`) : undefined,
        handler: parseOptions(callback<Handler>(), rest.at(-1), `${where}: the handler`),
      });
      if (/[*#]/.test(type)) patterns.push(type);
      return router;
    },
    otherwise(handler: Handler): Router {
      fallback = { handler: parseOptions(callback<Handler>(), handler, 'route: otherwise') };
      return router;
    },
  });
  return router;
}
