import { ConfigError } from '../config-error.ts';
import type { Middleware } from '../message.ts';
import type { RetryOptions } from '../retry/policy.ts';

/** A decorator, in either dialect, for a method that fits `Method`. */
export interface HandlerDecorator<Method> {
  (method: Method, context: ClassMethodDecoratorContext & { static: false; private: false }): void;
  <Actual extends Method>(prototype: object, name: string | symbol, descriptor: TypedPropertyDescriptor<Actual>): void;
}

/** A decorator, in either dialect, for a class or for a method that fits `Method`. */
export interface ClassOrMethodDecorator<Method> extends HandlerDecorator<Method> {
  (type: abstract new (...args: never[]) => unknown, context?: ClassDecoratorContext): void;
}

/** One `@Consume` or `@ConsumeBatch`. */
export interface Source {
  readonly queue: string;
  readonly options: { readonly retry?: RetryOptions | undefined; readonly use?: readonly Middleware[] | undefined };
  readonly isBatch: boolean;
}

/** What one class's own decorators say about one of its methods, or about the class. Lists are in source order. */
export interface Notes {
  readonly sources: Source[];
  readonly use: Middleware[];
  retry?: RetryOptions | undefined;
}

/** A class's notes by method name. Those on the class itself have no name. */
type Notebook = Map<string | symbol | undefined, Notes>;
type Holder = { [NOTEBOOK]?: Notebook };

// Registered, so that one copy of Ackord can read classes that another has decorated.
const NOTEBOOK = Symbol.for('ackord.decorators');

// Compilers give standard decorators a `context.metadata` only where this symbol exists, and Node lacks it.
(Symbol as { metadata?: symbol }).metadata ??= Symbol.for('Symbol.metadata');

/** Where a decorator stands. `holder` belongs to its class alone, and is absent where no decorator of ours may stand. */
function siteOf([target, second, descriptor]: unknown[]): { holder?: Holder; name?: string | symbol } {
  if (typeof second === 'object') {
    const context = second as DecoratorContext;
    if (!context.metadata) throw new ConfigError("Ackord's standard decorators need TypeScript 5.2 or later");
    if (context.kind === 'class') return { holder: context.metadata };
    const fits = context.kind === 'method' && !context.static && !context.private;
    return { holder: fits ? context.metadata : undefined, name: context.name };
  }
  if (second === undefined) return { holder: target as Holder };
  const fits = typeof target === 'object' && typeof Object(descriptor).value === 'function';
  return { holder: fits ? (Object(target).constructor as Holder) : undefined, name: second as string | symbol };
}

/** Makes a decorator that only takes notes, so it can stand above or below any other. */
export function noting(
  decorator: string,
  write: (notes: Notes, onClass: boolean) => void,
): ClassOrMethodDecorator<unknown> {
  return (...args: unknown[]) => {
    const { holder, name } = siteOf(args);
    if (!holder) {
      throw new ConfigError(
        `${decorator} on ${String(name)}: it belongs on an instance method, not on a field, an accessor, or a static or #private method`,
      );
    }
    if (!Object.hasOwn(holder, NOTEBOOK)) Object.defineProperty(holder, NOTEBOOK, { value: new Map() });
    const notebook = holder[NOTEBOOK] as Notebook;
    const notes = notebook.get(name) ?? { sources: [], use: [] };
    notebook.set(name, notes);
    write(notes, name === undefined);
  };
}

const own = (holder: unknown, key: PropertyKey): unknown => Object.getOwnPropertyDescriptor(Object(holder), key)?.value;

/** The notebooks of an object's classes, from the base class down. */
export function notebooksOf(object: object | null): Notebook[] {
  if (object === null) return [];
  const type = own(object, 'constructor');
  const notebook = (own(type, NOTEBOOK) ?? own(own(type, Symbol.metadata), NOTEBOOK)) as Notebook | undefined;
  return [...notebooksOf(Object.getPrototypeOf(object)), ...(notebook ? [notebook] : [])];
}
