import type { Clock } from './clock.ts';
import type { CloudEvent } from './codec/cloud-event.ts';
import type { Duration } from './duration.ts';
import type { Logger } from './logger.ts';
import type { Action } from './retry/action.ts';
import type { Headers } from './transport/envelope.ts';

/**
 * One attempt at one message. It settles once: the first of `ack`, `retry`, `deadLetter`, `release`, the handler's
 * end and the timeout decides. Each method resolves with whether the broker took it, and none rejects.
 */
export interface Message<Body = unknown> {
  /** Fixed at first receipt, and kept through retries, dead-lettering and redrive. */
  readonly id: string;
  /** Decoded, and checked against the consumer's schema. Middleware may replace it. */
  body: Body;
  /** The bytes as the producer sent them. */
  readonly raw: Uint8Array;
  /** The producer's headers. */
  readonly headers: Headers;
  /** What else the broker carries with it, such as an AMQP `correlationId`. */
  readonly properties: Headers;
  readonly contentType: string | undefined;
  /** Set when the message is a CloudEvent, in either mode. `body` is then its data. */
  readonly cloudEvent: CloudEvent | undefined;
  readonly queue: string;
  /** The topic to which it was published, if any. */
  readonly topic: string | undefined;
  readonly key: string | undefined;
  readonly orderingKey: string | undefined;
  /** From 1, and one more per delayed retry. */
  readonly attempt: number;
  /** Whether the policy's own `delays` are used up, so that a failure now is dead-lettered. */
  readonly isLastAttempt: boolean;
  /** Aborts on a timeout, a lost lease, or the deadline of `stop`. */
  readonly signal: AbortSignal;
  /** How this attempt ended, or nothing while it is open. */
  readonly outcome: Action | undefined;

  /** Removes the message from its queue. */
  ack(): Promise<boolean>;
  /** Spends an attempt, and waits `delay` or the policy's next delay. With no attempt left, it is dead-lettered. */
  retry(delay?: Duration): Promise<boolean>;
  /** Moves the message to the dead-letter queue. An error alone gives the reason `permanent`. */
  deadLetter(reason: string | Error, error?: unknown): Promise<boolean>;
  /** Hands the message back through a wait of `delay`, by default a second, with no attempt spent. */
  release(delay?: Duration): Promise<boolean>;
  /** Calls `listener` when this attempt ends, or now if it has. */
  onOutcome(listener: (outcome: Action) => void): void;
}

/** Handles one message. Returning acks it, unless the consumer has `ack: 'manual'`; throwing fails it. */
export type Handler<Body = unknown> = (message: Message<Body>) => unknown;

/** Handles several messages. Returning acks those not yet settled, and throwing fails them. */
export type BatchHandler<Body = unknown> = (messages: Message<Body>[]) => unknown;

/** What middleware and gates know of their consumer. */
export interface ConsumerContext {
  readonly queue: string;
  readonly concurrency: number;
  /** The consumer's `timeout`, in milliseconds. */
  readonly timeout: number;
  readonly clock: Clock;
  readonly logger: Logger;
  /** Aborts once the app has stopped, so that timers can end. */
  readonly stopped: AbortSignal;
  /** Has `stop` wait for work that outlives an attempt. What it rejects with is logged. */
  waitUntil(work: Promise<unknown>): void;
}

/** Wraps a consumer's handler, once. The result runs on every try, in-process ones too. */
export type Middleware<Body = unknown> = (
  next: (message: Message) => Promise<void>,
  context: ConsumerContext,
) => Handler<Body>;
