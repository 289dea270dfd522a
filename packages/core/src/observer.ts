import type { Message } from './message.ts';
import type { Action } from './retry/action.ts';
import type { Outgoing } from './transport/envelope.ts';

/** The queue or topic of a `send` or `publish`. */
export interface Destination {
  readonly kind: 'queue' | 'topic';
  readonly name: string;
}

/** Watches an app, for telemetry and tests. No method may throw. */
export interface Observer {
  /** Wraps each `send` and `publish`. It must call `next` once, and may give it a message with more headers. */
  send?(to: Destination, message: Outgoing, next: (message: Outgoing) => Promise<void>): Promise<void>;
  /** Wraps each attempt, from decoding to the handler's last try. It must call `next` once, which never rejects. */
  attempt?(message: Message, next: () => Promise<void>): Promise<void>;
  /** Hears how an attempt ends, before the broker does. */
  concluded?(message: Message, action: Action): void;
  /** Hears that the action has been carried out, or that it could not be and the message will come again. */
  settled?(message: Message, action: Action, ok: boolean): void;
  /** Hears of each held message, running or not, whose lease was lost. */
  leaseLost?(queue: string): void;
}
