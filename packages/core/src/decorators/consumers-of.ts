import * as v from 'valibot';
import { ConfigError } from '../config-error.ts';
import type { Middleware } from '../message.ts';
import { callback, parseOptions } from '../parse-options.ts';
import { type Notes, notebooksOf, type Source } from './notes.ts';

/** A decorated method, as the arguments of `consume` or `consumeBatch`. */
interface Declared extends Source {
  readonly handler: (input: unknown) => unknown;
}

const NO_NOTES: Notes = { sources: [], use: [] };

/** Whether an instance, or a class's prototype, has methods for `app.register`. */
export function hasConsumers(candidate: unknown): candidate is object {
  if (typeof candidate !== 'object') return false;
  return notebooksOf(candidate).some((notebook) => [...notebook.keys()].some((name) => name !== undefined));
}

/** `@Consume` on an override starts the method afresh. Without it, `@Retry` replaces what it inherits and `@Use` adds. */
function inherit(base: Notes, own: Notes): Notes {
  if (own.sources.length > 0) return own;
  const withoutRetry = (source: Source): Source => ({ ...source, options: { ...source.options, retry: undefined } });
  return {
    sources: own.retry ? base.sources.map(withoutRetry) : base.sources,
    use: [...base.use, ...own.use],
    retry: own.retry ?? base.retry,
  };
}

/** The consumers that an instance's decorators declare. */
export function consumersOf(instance: object): Declared[] {
  if (!hasConsumers(instance as unknown)) {
    throw new ConfigError(
      typeof instance === 'function'
        ? `register: give an instance, such as new ${instance.name}(), not the class`
        : `register: ${instance?.constructor?.name ?? instance} has no method with @Consume or @ConsumeBatch`,
    );
  }
  const merged = new Map<string | symbol | undefined, Notes>();
  for (const notebook of notebooksOf(instance)) {
    for (const [name, notes] of notebook) merged.set(name, inherit(merged.get(name) ?? NO_NOTES, notes));
  }
  const shared = merged.get(undefined) ?? NO_NOTES;

  return [...merged].flatMap(([name, { sources, use, retry }]) => {
    if (name === undefined) return [];
    const where = `register: ${instance.constructor.name}.${String(name)}`;
    if (sources.length === 0) throw new ConfigError(`${where} has @Retry or @Use, but no @Consume`);
    const handler = (input: unknown): unknown => Reflect.get(instance, name).call(instance, input);
    return sources.map(({ queue, options, isBatch }) => {
      if (retry && options.retry) throw new ConfigError(`${where} has both @Retry and the retry option; keep one`);
      const innermost = parseOptions(v.array(callback<Middleware>()), options.use ?? [], `${where}: use`);
      const chosen = {
        retry: retry ?? options.retry ?? shared.retry,
        use: [...shared.use, ...use, ...innermost].map((middleware) => middleware.bind(instance)),
      };
      return { queue, options: { ...options, ...chosen }, isBatch, handler };
    });
  });
}
