import type { DeadLetter } from './dead-letters/dead-letter.ts';
import type { Message } from './message.ts';
import type { Action } from './retry/action.ts';
import type { Outgoing } from './transport/envelope.ts';

/** The queue or topic of a `send` or `publish`. */
export interface Destination {
  readonly kind: 'queue' | 'topic';
  readonly name: string;
}

/** Watches an app, for telemetry and tests. What a method throws is logged, but that of `send` rejects the call. */
export interface Observer {
  /** Wraps each `send` and `publish`. It must call `next` once, and may give it a message with more headers. */
  send?(to: Destination, message: Outgoing, next: (message: Outgoing) => Promise<void>): Promise<void>;
  /** Wraps each attempt, from decoding to the handler's last try. It must call `next` once, which never rejects. */
  attempt?(message: Message, next: () => Promise<void>): Promise<void>;
  /** Wraps each call of a batch handler. It must call `next` once, and pass on what that throws. */
  batch?(messages: readonly Message[], next: () => Promise<void>): Promise<void>;
  /** Wraps what follows each confirmed dead letter: its log line and `onDeadLetter`. It must call `next` once. */
  deadLettered?(letter: DeadLetter, next: () => void): void;
  /** Wraps each call that puts messages on the broker. One call can carry those of many senders, and copies. */
  publishing?<Result>(next: () => Promise<Result>): Promise<Result>;
  /** Hears how an attempt ends, before the broker does. */
  concluded?(message: Message, action: Action): void;
  /** Hears that the action has been carried out, or that it could not be and the message will come again. */
  settled?(message: Message, action: Action, ok: boolean): void;
  /** Hears of each held message, running or not, whose lease was lost. */
  leaseLost?(queue: string): void;
}

/** Calls `work` inside one hook of each observer, the first outermost. `enter` gives nothing for one without it. */
export function observed<Result>(
  observers: readonly Observer[],
  enter: (observer: Observer, next: () => Result) => Result | undefined,
  work: () => Result,
  index = 0,
): Result {
  const observer = observers[index];
  if (!observer) return work();
  let entered = false;
  const next = (): Result => {
    entered = true;
    return observed(observers, enter, work, index + 1);
  };
  const result = enter(observer, next);
  return result === undefined && !entered ? next() : (result as Result);
}
