/** Makes `instanceof` hold across copies of Ackord in one process, such as its ES module and CommonJS builds. */
export function brand(type: abstract new (...args: never[]) => object, name: string): void {
  const mark = Symbol.for(`ackord.${name}`);
  Object.defineProperty(type.prototype, mark, { value: true });
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: unknown, candidate: unknown): boolean {
      // A subclass inherits this method, and must not claim its siblings.
      if (this !== type) return Function.prototype[Symbol.hasInstance].call(this, candidate);
      return typeof candidate === 'object' && candidate !== null && mark in candidate;
    },
  });
}
