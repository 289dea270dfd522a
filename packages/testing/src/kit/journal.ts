import type { Action, Clock, DeadLetterReason, Destination, Headers, Message, Transport } from '@ackord/core';
import type { Outgoing } from '@ackord/core/transport';
import { override } from '../intercept.ts';

/** One attempt at a message, in-process tries included. Times are virtual milliseconds since the kit was made. */
export interface HistoryEntry {
  readonly id: string;
  readonly queue: string;
  readonly attempt: number;
  readonly at: number;
  /** `abandon` says that `stop` or a lost lease took the message from its handler. */
  readonly outcome: Action['type'] | 'running';
  /** The wait after a `retry` or `release`. */
  readonly delay?: number;
  readonly reason?: DeadLetterReason;
  /** What the handler threw. */
  readonly error?: unknown;
  /** Set when the lease was lost before the outcome reached the broker, so that the message came again. */
  readonly leaseLost?: true;
}

/** A message that an app sent or published, and that reached the broker. */
export interface SentMessage {
  /** The queue or topic. */
  readonly to: string;
  readonly id: string;
  /** The value if the body is JSON, and otherwise the bytes. */
  readonly body: unknown;
  readonly raw: Uint8Array;
  readonly headers: Headers;
  readonly key: string | undefined;
  readonly orderingKey: string | undefined;
  /** In milliseconds. */
  readonly delay: number | undefined;
  /** Virtual milliseconds since the kit was made. */
  readonly at: number;
}

/** The value of a JSON body, and otherwise its bytes. */
export function readable(raw: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(raw));
  } catch {
    return raw;
  }
}

/** What the apps of a kit have done. */
export class Journal {
  readonly sent: Record<Destination['kind'], SentMessage[]> = { queue: [], topic: [] };
  readonly #attempts = new Map<Message, HistoryEntry>();
  readonly #delays = new WeakMap<Outgoing, number>();
  readonly #clock: Clock;
  readonly #startedAt: number;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#startedAt = clock.now();
  }

  get elapsed(): number {
    return this.#clock.now() - this.#startedAt;
  }

  get history(): HistoryEntry[] {
    return [...this.#attempts.values()];
  }

  /** `transport`, noting the delay of each message, which an observer is not told. */
  watch(transport: Transport): Transport {
    return override(transport, {
      publish: (to, messages) => {
        if (to.kind === 'wait') for (const message of messages) this.#delays.set(message, to.delay);
        return transport.publish(to, messages);
      },
    });
  }

  stored({ kind, name }: Destination, message: Outgoing): void {
    const { id = '', body: raw, headers, key, orderingKey } = message;
    const delay = this.#delays.get(message);
    this.sent[kind].push({
      to: name,
      id,
      body: readable(raw),
      raw,
      headers,
      key,
      orderingKey,
      delay,
      at: this.elapsed,
    });
  }

  started(message: Message): void {
    const { id, queue, attempt } = message;
    this.#attempts.set(message, { id, queue, attempt, at: this.elapsed, outcome: 'running' });
  }

  concluded(message: Message, action: Action): void {
    this.#amend(message, {
      outcome: action.type,
      ...('delay' in action && { delay: action.delay }),
      ...('reason' in action && { reason: action.reason }),
      ...('error' in action && { error: action.error }),
      ...('cause' in action && action.cause === 'lease-lost' && { leaseLost: true }),
    });
  }

  unsettled(message: Message): void {
    this.#amend(message, { leaseLost: true });
  }

  #amend(message: Message, news: Partial<HistoryEntry>): void {
    const entry = this.#attempts.get(message);
    if (entry) this.#attempts.set(message, { ...entry, ...news });
  }
}
