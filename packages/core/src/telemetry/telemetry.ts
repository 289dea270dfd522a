import { type Attributes, context, createContextKey, metrics, ROOT_CONTEXT, SpanKind, trace } from '@opentelemetry/api';
import type { DeadLetter } from '../dead-letters/dead-letter.ts';
import { detailsOf, type ErrorDetails } from '../error-details.ts';
import { TimeoutError } from '../errors.ts';
import type { Message } from '../message.ts';
import type { Destination, Observer } from '../observer.ts';
import type { Action } from '../retry/action.ts';
import type { Outgoing } from '../transport/envelope.ts';
import type { Transport } from '../transport/transport.ts';
import { contextOf, withContext } from './carrier.ts';
import { instruments } from './instruments.ts';
import { linksTo, Operation } from './operation.ts';

/** Under it the SDK starts no span and injects no header. `@opentelemetry/core` has the same key. */
const UNTRACED = ROOT_CONTEXT.setValue(createContextKey('OpenTelemetry SDK Context Key SUPPRESS_TRACING'), true);

/** A handler's own reasons can be any text, which would make a time series of each. */
const REASONS = new Set(['exhausted', 'permanent', 'undecodable', 'invalid', 'unhandled', 'crash-loop']);

const NOT_SETTLED: ErrorDetails = {
  name: 'NotSettled',
  message: 'The broker did not take this, and will deliver the message again',
};
const LEASE_LOST: ErrorDetails = { name: 'AbandonedError', message: 'The lease of the message was lost' };

/** Whether this copy of the API reaches what is registered. It does not if an older copy did the registering. */
export const seesSdk = (registered: { trace: unknown; metrics: unknown }): boolean =>
  registered.trace === trace.getTracerProvider() || registered.metrics === metrics.getMeterProvider();

function failureOf(action: Action): ErrorDetails | undefined {
  if (action.type === 'abandon') return action.cause === 'lease-lost' ? LEASE_LOST : undefined;
  if (action.type === 'ack' || (action.type === 'release' && action.error === undefined)) return undefined;
  return detailsOf(action.error);
}

const detailsOfMessage = ({ id, key, attempt, topic }: Message): Attributes => ({
  'messaging.message.id': id,
  'ackord.attempt': attempt,
  'ackord.topic': topic,
  'ackord.key': key,
});

/** Reports an app's work as OpenTelemetry's spans and metrics, by the messaging conventions. */
export class Telemetry implements Observer {
  readonly #transport: Transport;
  readonly #system: Attributes;
  readonly #attempts = new WeakMap<Message, { readonly process: Operation; calling: boolean }>();
  readonly #settlements = new WeakMap<Message, Operation>();

  constructor(transport: Transport) {
    this.#transport = transport;
    // The conventions have renamed this attribute and some of its values, and backends read one or the other.
    this.#system = {
      'messaging.system.name': transport.system.replace(/^(aws|gcp)_/, '$1.'),
      'messaging.system': transport.system,
    };
  }

  async send(to: Destination, message: Outgoing, next: (message: Outgoing) => Promise<void>): Promise<void> {
    // A context that the caller put in the headers, as an outbox does, stays the message's own.
    const links = linksTo(contextOf(message.headers));
    const send = new Operation({
      kind: links.length > 0 ? SpanKind.CLIENT : SpanKind.PRODUCER,
      parent: context.active(),
      labels: this.#labels(to.name, 'send', to.kind === 'topic' ? 'publish' : 'send'),
      details: { 'messaging.message.id': message.id, 'ackord.key': message.key },
      links,
    });
    const traced = links.length > 0 ? message : withContext(message, send.context, to, this.#transport);
    try {
      // What this sets going, such as a connection or a batch, serves other senders too.
      await context.with(ROOT_CONTEXT, () => next(traced));
    } catch (error) {
      send.fail(detailsOf(error));
      throw error;
    } finally {
      instruments().sent.add(1, send.labels);
      send.end(instruments().operationDuration);
    }
  }

  /** A broker client's own instrumentation would replace each message's context with that of the shared call. */
  publishing<Result>(next: () => Promise<Result>): Promise<Result> {
    return context.with(UNTRACED, next);
  }

  async attempt(message: Message, next: () => Promise<void>): Promise<void> {
    const parent = contextOf(message.headers);
    const process = new Operation({
      kind: SpanKind.CONSUMER,
      parent,
      labels: this.#labels(message.queue, 'process', 'process'),
      details: detailsOfMessage(message),
      links: linksTo(parent),
    });
    const attempt = { process, calling: true };
    this.#attempts.set(message, attempt);
    instruments().consumed.add(1, process.labels);
    await context.with(process.context, next);
    attempt.calling = false;
    if (message.outcome) process.end(instruments().processDuration);
  }

  async batch(messages: readonly Message[], next: () => Promise<void>): Promise<void> {
    const batch = new Operation({
      kind: SpanKind.CONSUMER,
      parent: ROOT_CONTEXT,
      labels: this.#labels((messages[0] as Message).queue, 'process', 'process'),
      details: { 'messaging.batch.message_count': messages.length },
      links: messages.flatMap((message) => linksTo(contextOf(message.headers))),
    });
    // Links lead one way only, and these are the way from a producer's trace to the batch.
    for (const message of messages) this.#attempts.get(message)?.process.span.addLinks?.(linksTo(batch.context));
    try {
      await context.with(batch.context, next);
    } catch (error) {
      batch.fail(detailsOf(error));
      throw error;
    } finally {
      batch.end();
    }
  }

  concluded(message: Message, action: Action): void {
    const attempt = this.#attempts.get(message);
    const outcome: Attributes = {
      'ackord.outcome': action.type,
      'ackord.delay': 'delay' in action ? action.delay / 1000 : undefined,
      'ackord.dead_letter.reason': 'reason' in action ? action.reason : undefined,
    };
    if (attempt) {
      const { process, calling } = attempt;
      const failure = failureOf(action);
      process.span.setAttributes(outcome);
      if (failure) process.fail(failure);
      // A handler that has lost its message may never end.
      const cutShort = action.type === 'abandon' || ('error' in action && action.error instanceof TimeoutError);
      if (!calling || cutShort) process.end(instruments().processDuration);
      if (action.type === 'retry')
        instruments().retries.add(1, { ...this.#place(message.queue), 'error.type': failure?.name });
    }
    if (action.type === 'abandon') return;
    const settle = new Operation({
      kind: SpanKind.CLIENT,
      parent: attempt?.process.context ?? contextOf(message.headers),
      labels: this.#labels(message.queue, 'settle', action.type),
      details: { ...detailsOfMessage(message), ...outcome },
    });
    this.#settlements.set(message, settle);
  }

  settled(message: Message, _action: Action, ok: boolean): void {
    const settle = this.#settlements.get(message);
    if (!ok) settle?.fail(NOT_SETTLED);
    settle?.end(instruments().operationDuration);
  }

  deadLettered({ queue, reason, headers }: DeadLetter, next: () => void): void {
    const label = REASONS.has(reason) ? reason : 'other';
    instruments().deadLetters.add(1, { ...this.#place(queue), 'ackord.dead_letter.reason': label });
    context.with(contextOf(headers), next);
  }

  leaseLost(queue: string): void {
    instruments().lostLeases.add(1, this.#place(queue));
  }

  #place(destination: string): Attributes {
    return { ...this.#system, 'messaging.destination.name': destination };
  }

  #labels(destination: string, type: 'send' | 'process' | 'settle', name: string): Attributes {
    return { ...this.#place(destination), 'messaging.operation.type': type, 'messaging.operation.name': name };
  }
}
