import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { checkMessage, checkName } from './broker/check-limits.ts';
import { encodeBody, encodeHeaders } from './codec/encode.ts';
import { ConfigError } from './config-error.ts';
import { type Duration, duration } from './duration.ts';
import { BackPressureError } from './errors.ts';
import { writeProgress } from './marks.ts';
import type { Destination } from './observer.ts';
import { parseOptions, text } from './parse-options.ts';
import { planHop } from './retry/hop.ts';
import type { Runtime } from './runtime.ts';
import { BrokerError } from './transport/broker-error.ts';
import { type Address, type HeaderValue, NO_HEADERS, type Outgoing } from './transport/envelope.ts';

/** Options of `send` and `publish`. One that the transport cannot honour rejects the call. */
export interface SendOptions {
  /** Becomes `message.id`. Default: a random UUID. */
  readonly id?: string | undefined;
  /** What subscriptions match, and `message.key`. */
  readonly key?: string | undefined;
  readonly headers?: Readonly<Record<string, HeaderValue | undefined>> | undefined;
  /** Messages that share it reach an ordered consumer in the order of their calls. */
  readonly orderingKey?: string | undefined;
  /** The broker drops a second message with this id for five minutes. */
  readonly deduplicationId?: string | undefined;
  /** Keeps the message from its consumer for this long. For `send` only. */
  readonly delay?: Duration | undefined;
  /** Default `application/json`, or none for bytes. With a type that is not JSON, a string goes as plain UTF-8. */
  readonly contentType?: string | undefined;
  /** Declares how the given bytes are compressed, such as `gzip`. */
  readonly contentEncoding?: string | undefined;
}

const schema = v.strictObject({
  id: v.optional(text),
  key: v.optional(v.string()),
  headers: v.optional(
    v.custom<object>((value) => Object.prototype.toString.call(value) === '[object Object]', 'must be a plain object'),
  ),
  orderingKey: v.optional(text),
  deduplicationId: v.optional(text),
  delay: v.optional(duration),
  contentType: v.optional(text),
  contentEncoding: v.optional(text),
});
type Checked = v.InferOutput<typeof schema>;
const NO_OPTIONS: Checked = {};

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
  send(destination: Destination, body: unknown, options: SendOptions | undefined): Promise<void> {
    const { transport, clock, observers } = this.#runtime;
    const where = `${destination.kind === 'queue' ? 'send' : 'publish'}('${destination.name}')`;
    const checked = options === undefined ? NO_OPTIONS : parseOptions(schema, options, where);
    this.#refuseUnsupported(destination, body, checked, where);

    const hop = checked.delay
      ? planHop(transport.limits.waits, destination.name, checked.delay, false, clock.now())
      : undefined;
    const encoded = encodeBody(body, checked.contentType, where);
    const message: Outgoing = {
      id: checked.id ?? randomUUID(),
      body: encoded.body,
      headers: checked.headers ? encodeHeaders(checked.headers, where) : NO_HEADERS,
      marks: hop && writeProgress(destination.name, { due: hop.due, until: hop.until }),
      topic: destination.kind === 'topic' ? destination.name : undefined,
      key: checked.key,
      orderingKey: checked.orderingKey,
      deduplicationId: checked.deduplicationId,
      contentType: encoded.contentType,
      contentEncoding: checked.contentEncoding,
    };
    checkMessage(transport, transport.limits[`${destination.kind}Message`], message, where);

    let put = (outgoing: Outgoing): Promise<void> => this.#put(hop?.to ?? destination, outgoing, where);
    for (const observer of observers) {
      const next = put;
      if (observer.send) put = (outgoing) => observer.send?.(destination, outgoing, next) as Promise<void>;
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

  #refuseUnsupported(to: Destination, body: unknown, options: Checked, where: string): void {
    const { transport } = this.#runtime;
    checkName(transport, parseName(to.name, where), where);
    const refuse = (problem: string): never => {
      throw new ConfigError(`${where}: ${problem}`);
    };
    if (options.delay && to.kind === 'topic')
      refuse('delay is not possible on a topic; send to a queue with it instead');
    if (options.contentEncoding && !ArrayBuffer.isView(body))
      refuse('contentEncoding describes bytes; pass the encoded body as a Uint8Array');
    if (options.deduplicationId && transport.limits.deduplication === 'never') {
      refuse(
        `${transport.name} cannot honour deduplicationId; give the message an id and use the idempotent() middleware`,
      );
    }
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
    else if (error) throw new BrokerError(error.kind, `${where}: ${error.message}`, { cause: error });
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

function parseName(name: unknown, where: string): string {
  return typeof name === 'string' && name !== '' ? name : parseOptions(text, name, `${where}: the name`);
}
