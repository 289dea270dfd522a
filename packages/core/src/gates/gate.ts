import type { ConsumerContext, Message } from '../message.ts';
import type { Action } from '../retry/action.ts';

/** Decides whether there is a handler call at all. Every method is optional and synchronous. */
export interface Gate {
  /** The most messages that the consumer may hold now. What it holds beyond that and is not handling goes back. */
  capacity?(): number;
  /** Whether one more attempt may start now. */
  admits?(): boolean;
  /** Hears that an attempt starts, after every gate has admitted it. */
  started?(message: Message): void;
  /**
   * Hears how each started attempt ends. `failed` says that it spends an attempt of the policy. Returning a delay in
   * milliseconds waives that: the message is released for so long instead.
   */
  observe?(message: Message, action: Action, failed: boolean): number | undefined;
  /** Why the gate holds messages back, for `health()`. Nothing while it does not. */
  status?(): string | undefined;
  /** Cancels the gate's timers. */
  stop?(): void;
}

/** What a gate knows of its consumer. */
export interface GateContext extends ConsumerContext {
  readonly ordered: boolean;
  /** How many attempts can run at once: `concurrency`, times `size` for batches. */
  readonly slots: number;
  /** To be called whenever `capacity` or `admits` may answer differently. */
  changed(): void;
}

/** Makes a gate for one consumer. */
export type GateFactory = (context: GateContext) => Gate;
