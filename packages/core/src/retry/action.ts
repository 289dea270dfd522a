/** Why a message is in a dead-letter queue: one of Ackord's reasons, or the text given to `message.deadLetter`. */
export type DeadLetterReason =
  'exhausted' | 'permanent' | 'undecodable' | 'invalid' | 'unhandled' | 'crash-loop' | 'broker' | (string & {});

/** Another attempt after `delay` milliseconds. `scheduled` says that the delay is one of the policy's. */
export interface RetryAction {
  readonly type: 'retry';
  readonly delay: number;
  readonly scheduled: boolean;
  readonly error: unknown;
}

/** A move to the dead-letter queue, or to the queue that a rule names. */
export interface DeadLetterAction {
  readonly type: 'dead-letter';
  readonly reason: DeadLetterReason;
  readonly error: unknown;
  readonly to?: string | undefined;
}

/** How an attempt ends. */
export type Action =
  | { readonly type: 'ack' }
  | RetryAction
  | DeadLetterAction
  | { readonly type: 'discard'; readonly error: unknown }
  /** The same attempt again after `delay` milliseconds. `error` is the failure that a gate waived, if any. */
  | { readonly type: 'release'; readonly delay: number; readonly error?: unknown }
  /** Taken away by `stop` or a lost lease. The broker delivers the message again. */
  | { readonly type: 'abandon'; readonly cause: 'stop' | 'lease-lost' };

export const ACK: Action = { type: 'ack' };
