import type { Limits } from '@ackord/core/transport';
import type { Stage } from './stage.ts';

/**
 * What a broker, or the emulator that stands in for it, may be unable to do.
 *
 * - `ordering`: deliver the messages of a key in order.
 * - `ordered-handover`: keep that order while one worker hands over to another.
 * - `flow-control`: send a worker no more messages than it has room for.
 * - `delivery-counts`: tell a redelivery from a first delivery.
 * - `full-size`: take a message as large as the transport's limits declare.
 */
export type Capability = 'ordering' | 'ordered-handover' | 'flow-control' | 'delivery-counts' | 'full-size';

/** One promise, put to the test. */
export interface Scenario {
  readonly name: string;
  readonly needs?: readonly Capability[];
  /** Why the transport's declared limits leave nothing to test, if they do. */
  readonly moot?: (limits: Limits) => string | undefined;
  run(stage: Stage): Promise<void>;
}

/** For scenarios about leases. */
export const withoutLeases = (limits: Limits): string | undefined =>
  limits.lease ? undefined : 'the transport declares no leases: a message stays held while its receiver is open';
