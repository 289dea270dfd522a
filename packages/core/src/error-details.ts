import { inspect } from 'node:util';

/** What is kept of an error. */
export interface ErrorDetails {
  readonly name: string;
  readonly message: string;
  readonly stack?: string | undefined;
}

const MAX_CHARACTERS = 8192;
/** How far a chain of `cause` is followed. It may be a circle. */
export const MAX_CAUSES = 3;

// Database and HTTP clients like to quote their URL.
const clean = (text: string): string =>
  text.slice(0, MAX_CHARACTERS).replace(/(:\/\/[^\s/:@]{0,256}):[^\s/]{1,256}@/g, '$1:***@');

function stackOf(error: Partial<Error>, depth: number): string | undefined {
  if (typeof error.stack !== 'string') return undefined;
  // A huge message would otherwise push every frame past the cut.
  const { message } = error;
  const long = typeof message === 'string' && message.length > 300;
  const own = clean(long ? error.stack.replace(message, () => `${message.slice(0, 300)}…`) : error.stack);
  const cause = depth < MAX_CAUSES && error.cause ? stackOf(error.cause, depth + 1) : undefined;
  return cause ? `${own}\nCaused by: ${cause}` : own;
}

/** Describes anything that can be thrown, however large, circular or hostile, without the passwords of its URLs. */
export const detailsOf = (thrown: unknown): ErrorDetails => describe(thrown, true);

/** The message of `detailsOf`. It leaves the stack unread, since V8 formats that on first use and at some cost. */
export const messageOf = (thrown: unknown): string => describe(thrown, false).message;

function describe(thrown: unknown, withStack: boolean): ErrorDetails {
  try {
    const error = Object(thrown) as Partial<Error>;
    if (typeof error.message !== 'string') {
      const text = typeof thrown === 'string' ? thrown : inspect(thrown, { maxArrayLength: 20, maxStringLength: 500 });
      return { name: 'NonError', message: clean(text) };
    }
    // A subclass that sets no name of its own is best known by its class.
    const name = error.name === 'Error' ? error.constructor?.name || error.name : error.name;
    const stack = withStack ? stackOf(error, 0) : undefined;
    return { name: clean(String(name ?? 'NonError')), message: clean(error.message), stack };
  } catch {
    return { name: 'NonError', message: 'The thrown value cannot be read' };
  }
}
