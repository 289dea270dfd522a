import type { BrokerError } from './broker-error.ts';
import type { Delivery } from './envelope.ts';
import type { QueueSpec } from './topology.ts';

/**
 * What a batched call gives: the error of each item that failed, at that item's index. An empty array says that all
 * succeeded, and a rejection counts for every item.
 */
export type Results = readonly (BrokerError | undefined)[];

/** An amount of messages. `count` is a hard limit; `bytes` is honoured where the broker can. */
export interface Room {
  readonly count: number;
  readonly bytes: number;
}

/** What core tells a receiver when it opens it. */
export interface ReceiverOptions<Receipt = unknown> {
  readonly queue: QueueSpec;
  /** Deliver each key in order, and to one receiver at a time. */
  readonly ordered: boolean;
  /** Takes each message that the broker pushes, as it arrives. Never throws. */
  deliver(delivery: Delivery<Receipt>): void;
  /** Says that the receiver is beyond use and its receipts void. Core closes it, repairs the queue and opens another. */
  fail(error: BrokerError): void;
  /** Says that the broker just answered, for `health()`. Deliveries and settled calls count by themselves. */
  contact(): void;
}

/**
 * Settles held messages. Calls overlap up to `Limits.settle`, but never for one receipt. Core repeats items that fail
 * as `transient`; an adapter repeats nothing.
 */
export interface Settling<Receipt = unknown> {
  /** Removes the messages. Resolves once the broker has confirmed, or, where it never does, once the ack is written. */
  ack(receipts: readonly Receipt[]): Promise<Results>;
  /** Resolves once the broker has read every ack written so far. Needed where `ack` is not confirmed. */
  sync?(): Promise<void>;
  /** Hands the messages back for delivery at once. */
  release(receipts: readonly Receipt[]): Promise<Results>;
  /** Sets the leases to end `lease` milliseconds from now. Needed when `Limits.lease` is declared. */
  extend?(receipts: readonly Receipt[], lease: number): Promise<Results>;
  /** Sends the messages round the queue's own dead-letter loop. Needed when `QueueFacts.rejectDelay` is given. */
  reject?(receipts: readonly Receipt[]): Promise<Results>;
  /** Lets acks already made reach the broker, then lets go of everything else. Never rejects, and may be repeated. */
  close(): Promise<void>;
}

/** A receiver that is asked for messages. Calls overlap up to `Limits.poll`. */
export interface PollingReceiver<Receipt = unknown> extends Settling<Receipt> {
  /**
   * Waits for messages and leases them, or resolves with none after a while. When `signal` aborts, resolve as soon as
   * that strands no message: core takes what still arrives. An ordered receiver is polled one call at a time.
   */
  receive(room: Room, signal: AbortSignal): Promise<Delivery<Receipt>[]>;
}

/** A receiver to which the broker pushes messages. It delivers nothing before the first `flow`. */
export interface StreamingReceiver<Receipt = unknown> extends Settling<Receipt> {
  /**
   * Lets the broker have up to `room` unsettled messages out, apart from those of earlier calls, which stay valid.
   * Resolves once attached, or for a count of 0 once nothing more will be delivered. Calls never overlap.
   */
  flow(room: Room): Promise<void>;
}

/** One stream of pushed messages. */
export interface Inflow {
  /** Resolves with whether the broker took the stream. If it did not, `ended` says why. */
  readonly attached: Promise<boolean>;
  /** Resolves with the cause. Core then opens another, or for `not-found` repairs the queue. */
  readonly ended: Promise<BrokerError>;
  /** Resolves once nothing more will be delivered. */
  finish(): Promise<void>;
}

/** Opens a stream, whose messages go to `ReceiverOptions.deliver`. */
export type Inlet = () => Promise<Inflow>;

/**
 * A receiver of leased messages that the broker pushes on one or more streams, each with a window of its own. Receipts
 * outlive their stream. Core replaces streams, and holds under lease what they bring beyond the room.
 */
export interface MergingReceiver<Receipt = unknown> extends Settling<Receipt> {
  /** One for each place in which the broker keeps the queue's messages. Each may have `room` messages out. */
  inlets(room: Room): readonly Inlet[];
}

/** An open line to one queue. */
export type Receiver<Receipt = unknown> =
  PollingReceiver<Receipt> | StreamingReceiver<Receipt> | MergingReceiver<Receipt>;

/**
 * One pass over a queue, oldest first where the broker allows. Core keeps what it has seen leased until the pass
 * ends, then releases it. However often that is repeated, no message may be lost or moved on by it.
 */
export interface Browser<Receipt = unknown> extends Settling<Receipt> {
  /** The next page, of a few megabytes at most. Resolves with none only when nothing more can be seen. */
  next(): Promise<Delivery<Receipt>[]>;
}
