import { EventEmitter, getEventListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { queryObjects } from 'node:v8';

export interface Census {
  /** On the heap and in buffers, after a full collection. */
  bytes: number;
  listeners: number;
  timers: number;
}

const watched = new WeakSet<object>();
const targets = new Set<WeakRef<EventEmitter | EventTarget>>();

// Node cannot list its listeners, so everything that is given one is noted.
for (const [prototype, method] of [
  [EventEmitter.prototype, 'on'],
  [EventEmitter.prototype, 'addListener'],
  [EventEmitter.prototype, 'prependListener'],
  [AbortSignal.prototype, 'addEventListener'],
] as [object, string][]) {
  const original = prototype[method];
  prototype[method] = function (...args: unknown[]) {
    if (!watched.has(this)) targets.add(new WeakRef(this));
    watched.add(this);
    return original.apply(this, args);
  };
}

const listenersOf = (target: EventEmitter | EventTarget) =>
  'eventNames' in target
    ? target.eventNames().reduce((sum: number, name) => sum + target.listenerCount(name), 0)
    : getEventListeners(target, 'abort').length;

const Timeout = setTimeout(() => {}).constructor;

/** What this process holds. Needs `--expose-gc`. */
export async function census(): Promise<Census> {
  const timers = queryObjects(Timeout, { format: 'count' });
  let listeners = 0;
  for (const reference of targets) {
    const target = reference.deref();
    if (target) listeners += listenersOf(target);
    else targets.delete(reference);
  }
  // Buffers are freed a moment after their collection.
  for (let pass = 0; pass < 2; pass++) await sleep(50).then(() => gc());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return { bytes: heapUsed + arrayBuffers, listeners, timers };
}
