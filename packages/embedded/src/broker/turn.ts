import type { Catalog, Queue } from '../store/catalog.ts';
import type { Database } from '../store/database.ts';

/** One transaction of the broker, at one instant. */
export interface Turn {
  readonly database: Database;
  readonly catalog: Catalog;
  readonly now: number;
  /** The ids of queues whose head may be expired, or which may be too long. */
  readonly untidy: Set<Queue['id']>;
  /** Set by work that stopped at a bound, or that a waiting receiver has yet to see. Another turn follows at once. */
  unfinished: boolean;
}

/** The most messages that one step handles, which bounds how long a turn blocks the event loop. */
export const STEP_COUNT = 1000;

/** The most bytes that one step reads, unless one message is larger. */
export const STEP_BYTES: number = 16 * 1024 * 1024;
