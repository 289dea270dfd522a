import { checkMessage, checkName } from './broker/check-limits.ts';
import { ConfigError } from './config-error.ts';
import type { Draft } from './draft.ts';
import { BackPressureError } from './errors.ts';
import { writeProgress } from './marks.ts';
import { planHop } from './retry/hop.ts';
import type { Runtime } from './runtime.ts';
import { BrokerError } from './transport/broker-error.ts';
import type { Address, Outgoing } from './transport/envelope.ts';

/** Sends and publishes users' messages, and bounds how many may await their confirm. */
export class Producer {
  readonly #runtime: Runtime;
  readonly #warnedTopics = new Set<string>();
  #pending = 0;
  #pendingBytes = 0;
  #onIdle: (() => void) | undefined;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Throws at once for a wrong call, and otherwise resolves on the broker's confirm. */
  send({ to, message: drafted, delay, where }: Draft): Promise<void> {
    const { transport, clock, observers } = this.#runtime;
    checkName(transport, to.name, where);
    checkMessage(
      transport,
      to.kind === 'queue' ? transport.limits.queueMessage : transport.limits.topicMessage,
      drafted,
      where,
    );
    if (drafted.deduplicationId && transport.limits.deduplication === 'never') {
      throw new ConfigError(
        `${where}: ${transport.name} cannot honour deduplicationId; give the message an id and use the idempotent() middleware`,
      );
    }
    const hop = delay ? planHop(transport.limits.waits, to.name, delay, false, clock.now()) : undefined;
    const message = hop ? { ...drafted, marks: writeProgress(to.name, { due: hop.due, until: hop.until }) } : drafted;

    let put = (outgoing: Outgoing): Promise<void> => this.#put(hop?.to ?? to, outgoing, where);
    for (const observer of observers) {
      const next = put;
      if (observer.send) put = (outgoing) => observer.send?.(to, outgoing, next) as Promise<void>;
    }
    return put(message);
  }

  /** Resolves when no message awaits its confirm. */
  flushed(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#pending === 0) resolve();
      else this.#onIdle = resolve;
    });
  }

  async #put(to: Address, message: Outgoing, where: string): Promise<void> {
    const { settings, outbox, clock } = this.#runtime;
    const bytes = message.body.length;
    if (
      this.#pending >= settings.maxPendingSends ||
      (this.#pending > 0 && this.#pendingBytes + bytes > settings.maxPendingBytes)
    ) {
      throw new BackPressureError(
        `${where}: ${this.#pending} messages of ${this.#pendingBytes} bytes already await the broker's confirm. ` +
          'Await earlier calls before making more, or raise maxPendingSends and maxPendingBytes.',
      );
    }
    this.#pending++;
    this.#pendingBytes += bytes;
    const error = await outbox.deliver(to, message, clock.now() + settings.sendTimeout);
    this.#pendingBytes -= bytes;
    if (--this.#pending === 0) this.#onIdle?.();

    if (error?.kind === 'unrouted') this.#warnUnrouted(to.name, message.key);
    else if (error)
      throw new BrokerError(error.kind, `${where}: ${error.message}`, { cause: error, refused: error.refused });
  }

  // Not every broker can tell, so on all of them a message that nobody subscribes to counts as published.
  #warnUnrouted(topic: string, key: string | undefined): void {
    if (this.#warnedTopics.has(topic)) return;
    this.#warnedTopics.add(topic);
    this.#runtime.logger.warn(
      { topic, key },
      'No queue subscribes to a published message; this is said once per topic',
    );
  }
}
