import type { Order } from '../task.ts';

export type Handle = (order: Order) => Promise<void>;

/** A library, set up for one task. Bodies cross it as JSON. */
export interface Client {
  /** Acks a message once `handle` has resolved. */
  consume(handle: Handle): Promise<unknown>;
  /** Resolves on the broker's confirm. */
  send?(order: Order): Promise<unknown>;
  stop(): Promise<unknown>;
}

export function fail(error: unknown): never {
  console.error(error);
  process.exit(1);
}
