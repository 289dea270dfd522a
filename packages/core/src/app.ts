import { once } from 'node:events';
import * as v from 'valibot';
import { type AppOptions, type AppSettings, appSettings } from './app-options.ts';
import { chooseTransport, type Schemes } from './choose-transport.ts';
import type { Decoding } from './codec/decode.ts';
import { ConfigError } from './config-error.ts';
import type { Health } from './consumer/health.ts';
import { type BatchOptions, type BodyOf, type ConsumeOptions, consumerSettings } from './consumer/options.ts';
import { DeadLetters } from './dead-letters/dead-letters.ts';
import { consumersOf } from './decorators/consumers-of.ts';
import { draftOf, type SendOptions } from './draft.ts';
import { type Duration, duration } from './duration.ts';
import { PauseGate } from './gates/pause.ts';
import { Lifecycle } from './lifecycle.ts';
import type { BatchHandler, Handler, Middleware } from './message.ts';
import type { Destination } from './observer.ts';
import { currentInspection, inspectedOptions, refuseUnderInspection } from './operations/inspection.ts';
import { Inspector } from './operations/inspector.ts';
import { callback, parseOptions, text } from './parse-options.ts';
import { onStopSignal } from './stop-signal.ts';

/** One consumer of an app. */
export interface ConsumerHandle {
  readonly queue: string;
  /** Stops intake and hands back what is buffered. Running handlers finish. */
  pause(): void;
  resume(): void;
}

const stopSchema = v.strictObject({ timeout: v.optional(duration) });
const deadLettersSchema = v.strictObject({ deadLetterQueue: v.optional(text) });

/** Consumers and a producer on one broker. Made by `createApp`. */
export class App {
  /** Read-only views of the app and its broker: topology, depths, and settings that lose messages. */
  readonly inspect: Inspector;
  readonly #settings: AppSettings;
  readonly #lifecycle: Lifecycle;

  constructor(options: AppOptions, schemes: Schemes) {
    this.#settings = appSettings(inspectedOptions(options));
    this.#lifecycle = new Lifecycle(this.#settings, chooseTransport(this.#settings, schemes));
    this.inspect = new Inspector(
      () => this.#lifecycle.runtime(),
      () => [...this.#lifecycle.registrations.values()].map(({ settings }) => settings),
    );
    currentInspection()?.created(this);
  }

  /** Adds middleware around every consumer's handler. The first added is the outermost. */
  use(...middleware: Middleware[]): this {
    this.#refuseAfterStart('use');
    this.#lifecycle.middleware.push(
      ...parseOptions(v.array(callback<Middleware>()), middleware, 'use: the middleware'),
    );
    return this;
  }

  /** Handles the messages of a queue, from `start` on. */
  consume<Body = unknown>(queue: string, handler: Handler<Body>): ConsumerHandle;
  consume<Body = unknown, const Decode extends Decoding = Decoding>(
    queue: string,
    options: ConsumeOptions<Body, Decode>,
    handler: Handler<BodyOf<Body, Decode>>,
  ): ConsumerHandle;
  consume(queue: string, options: unknown, handler?: unknown): ConsumerHandle {
    return typeof options === 'function' && handler === undefined
      ? this.#add(queue, {}, options, false)
      : this.#add(queue, options, handler, false);
  }

  /** Handles the messages of a queue several at a time. Each is still decoded, retried and settled by itself. */
  consumeBatch<Body = unknown, const Decode extends Decoding = Decoding>(
    queue: string,
    options: BatchOptions<Body, Decode>,
    handler: BatchHandler<BodyOf<Body, Decode>>,
  ): ConsumerHandle {
    return this.#add(queue, options, handler, true);
  }

  /** Adds a consumer for each `@Consume` and `@ConsumeBatch` on the methods of an instance. */
  register(instance: object): ConsumerHandle[] {
    return consumersOf(instance).map(({ queue, options, handler, isBatch }) =>
      this.#add(queue, options, handler, isBatch),
    );
  }

  /** Sends a message to one queue. Resolves on the broker's confirm, and rejects if the queue does not exist. */
  send(queue: string, body: unknown, options?: SendOptions): Promise<void> {
    return this.#send({ kind: 'queue', name: queue }, body, options);
  }

  /** Publishes a message to every queue that subscribes to it. Resolves on the broker's confirm. */
  publish(topic: string, body: unknown, options?: Omit<SendOptions, 'delay'>): Promise<void> {
    return this.#send({ kind: 'topic', name: topic }, body, options);
  }

  /** Connects and provisions, and resolves once every consumer is attached. A failed start leaves the app stopped. */
  start(): Promise<void> {
    const inspection = currentInspection();
    if (!inspection) return this.#lifecycle.start();
    inspection.started(this);
    return new Promise(() => {});
  }

  /**
   * Ends intake, lets running handlers finish for up to `timeout` (default: `stopTimeout`), flushes acks and sends,
   * hands back the rest with no attempt spent, and closes the connection. A further call can shorten the wait.
   */
  async stop(options: { readonly timeout?: Duration | undefined } = {}): Promise<void> {
    await this.#lifecycle.stop(parseOptions(stopSchema, options, 'stop').timeout);
  }

  /** The first half of `stop`: ends the consumers for good, and leaves the connection open for last sends. */
  async drain(options: { readonly timeout?: Duration | undefined } = {}): Promise<void> {
    await this.#lifecycle.drain(parseOptions(stopSchema, options, 'drain').timeout);
  }

  /** Starts, and stops on SIGTERM or SIGINT. Resolves once stopped. A second signal ends the process as usual. */
  async run(): Promise<void> {
    const { stopCalled } = this.#lifecycle;
    let signalled = false;
    const unlisten = onStopSignal(['SIGTERM', 'SIGINT'], () => {
      signalled = true;
      void this.stop();
    });
    try {
      await this.start();
      if (!stopCalled.aborted) await once(stopCalled, 'abort');
    } catch (error) {
      if (!signalled) throw error;
    } finally {
      unlisten();
    }
    await this.stop();
  }

  /** Pauses one consumer, or all: intake stops and what is buffered goes back. Running handlers finish. */
  pause(queue?: string): void {
    for (const gate of this.#pauseGates('pause', queue)) gate.set(true);
  }

  /** Undoes `pause`. */
  resume(queue?: string): void {
    for (const gate of this.#pauseGates('resume', queue)) gate.set(false);
  }

  /** Whether the app is consuming, and what is wrong if not. It makes no broker call. */
  health(): Health {
    return this.#lifecycle.health();
  }

  /** The dead letters of a queue. Name `deadLetterQueue` for those that a rule or another app has put elsewhere. */
  deadLetters(queue: string, options: { readonly deadLetterQueue?: string | undefined } = {}): DeadLetters {
    parseOptions(text, queue, 'deadLetters: the queue name');
    const own = this.#lifecycle.registrations.get(queue)?.settings.deadLetterQueue;
    const { deadLetterQueue = own } = parseOptions(deadLettersSchema, options, `deadLetters('${queue}')`);
    return new DeadLetters(queue, deadLetterQueue, () => this.#lifecycle.runtime());
  }

  #add(queue: string, options: unknown, handler: unknown, isBatch: boolean): ConsumerHandle {
    const { policy, topics, transport } = this.#settings;
    const settings = consumerSettings(queue, options, isBatch, { policy, topics, transportName: transport?.name });
    const where = `consume('${queue}')`;
    this.#refuseAfterStart(where);
    if (this.#lifecycle.registrations.has(queue)) {
      throw new ConfigError(
        `${where}: this app already consumes that queue; route several message types to their handlers with route()`,
      );
    }
    const pause = new PauseGate();
    this.#lifecycle.register({
      settings,
      pause,
      handler: parseOptions(callback<Handler>(), handler, `${where}: the handler`),
    });
    return { queue, pause: () => pause.set(true), resume: () => pause.set(false) };
  }

  #send(to: Destination, body: unknown, options: SendOptions | undefined): Promise<void> {
    try {
      refuseUnderInspection(to.kind === 'queue' ? 'send' : 'publish');
      return this.#lifecycle.send(draftOf(to, body, options));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  #pauseGates(where: string, queue: string | undefined): PauseGate[] {
    const all = [...this.#lifecycle.registrations.values()];
    const chosen = all.filter(({ settings }) => queue === undefined || settings.queue === queue);
    if (queue !== undefined && chosen.length === 0)
      throw new ConfigError(`${where}('${queue}'): this app does not consume that queue`);
    return chosen.map(({ pause }) => pause);
  }

  #refuseAfterStart(where: string): void {
    if (this.#lifecycle.phase !== 'idle') throw new ConfigError(`${where}: call this before start()`);
  }
}

/** Makes an app. `schemes` says which adapter serves which URLs; the `ackord` package fills it in. */
export function createApp(options: AppOptions = {}, schemes: Schemes = {}): App {
  return new App(options, schemes);
}
