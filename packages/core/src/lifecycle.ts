import { once, setMaxListeners } from 'node:events';
import type { AppSettings } from './app-options.ts';
import { checkName } from './broker/check-limits.ts';
import { Link } from './broker/link.ts';
import { Outbox } from './broker/outbox.ts';
import { systemClock, within } from './clock.ts';
import { ConfigError } from './config-error.ts';
import { Consumer } from './consumer/consumer.ts';
import { type Health, inactiveHealth } from './consumer/health.ts';
import type { ConsumerSettings } from './consumer/options.ts';
import { planOf, specOf } from './consumer/plan.ts';
import { Solitude } from './crash/solitude.ts';
import type { Draft } from './draft.ts';
import { formatDuration } from './duration.ts';
import type { PauseGate } from './gates/pause.ts';
import { guardObserver } from './guard-observer.ts';
import { inGroups } from './in-groups.ts';
import type { BatchHandler, Handler, Middleware } from './message.ts';
import type { Observer } from './observer.ts';
import { findingsOf } from './operations/findings.ts';
import { Producer } from './producer.ts';
import type { Runtime } from './runtime.ts';
import { detectTelemetry } from './telemetry/detect.ts';
import { BrokerError } from './transport/broker-error.ts';
import type { QueueFacts, QueueSpec } from './transport/topology.ts';
import type { Transport } from './transport/transport.ts';

/** How long `stop` waits for the confirms of messages already sent. */
const FLUSH_LIMIT = 10_000;

/** A consumer as the app was told of it. */
export interface Registration {
  readonly settings: ConsumerSettings;
  readonly handler: Handler | BatchHandler;
  readonly pause: PauseGate;
  spec?: QueueSpec;
  consumer?: Consumer;
}

/** Takes an app from its options to running consumers, and down again. Each happens once. */
export class Lifecycle {
  phase: 'idle' | 'starting' | 'running' | 'stopping' | 'stopped' = 'idle';
  readonly registrations: Map<string, Registration> = new Map();
  readonly middleware: Middleware[] = [];
  readonly #settings: AppSettings;
  readonly #load: () => Promise<Transport>;
  /** Aborts when `drain` or `stop` is called. */
  readonly #stopping = new AbortController();
  readonly #stopCalled = new AbortController();
  readonly #closing = new AbortController();
  /** Aborts when handlers have had the time that `drain` or `stop` gave them. */
  readonly #overdue = new AbortController();
  readonly #observers: Observer[];
  #loading: Promise<Runtime> | undefined;
  #runtime: Runtime | undefined;
  #producer: Producer | undefined;
  #starting: Promise<void> | undefined;
  #drained: Promise<void> | undefined;
  #stopped: Promise<void> | undefined;
  #keepAlive: NodeJS.Timeout | undefined;

  constructor(settings: AppSettings, load: () => Promise<Transport>) {
    this.#settings = settings;
    this.#load = load;
    this.#observers = settings.observers.map((observer) => guardObserver(observer, settings.logger));
    setMaxListeners(0, this.#stopping.signal, this.#closing.signal);
  }

  /** Aborts when `stop` is called. */
  get stopCalled(): AbortSignal {
    return this.#stopCalled.signal;
  }

  register(registration: Registration): void {
    if (this.#runtime) this.#declare(this.#runtime, registration);
    this.registrations.set(registration.settings.queue, registration);
  }

  /** Loads the transport, without connecting. */
  runtime(): Promise<Runtime> {
    if (this.#closing.signal.aborted)
      return Promise.reject(new BrokerError('fatal', 'The app has stopped; create another'));
    this.#loading ??= this.#loadObserved().then((transport) => {
      const settings = this.#settings;
      const { clock, logger, provision } = settings;
      const link = new Link(transport, { clock, logger, provision }, settings.topics);
      const closing = this.#closing.signal;
      const runtime: Runtime = {
        settings,
        clock,
        logger,
        observers: this.#observers,
        transport,
        link,
        closing,
        outbox: new Outbox(link, this.#observers),
        solitude: new Solitude(),
      };
      for (const name of [...settings.topics.keys(), ...settings.queues]) checkName(transport, name, 'createApp');
      for (const registration of this.registrations.values()) this.#declare(runtime, registration);
      this.#producer = new Producer(runtime);
      this.#runtime = runtime;
      return runtime;
    });
    return this.#loading;
  }

  send(draft: Draft): Promise<void> {
    return this.#producer ? this.#producer.send(draft) : this.runtime().then(() => this.send(draft));
  }

  start(): Promise<void> {
    if (this.#drained) return Promise.reject(new ConfigError('start: the app has stopped; create another'));
    this.#starting ??= this.#start().catch(async (error: unknown) => {
      if (this.#drained) throw new BrokerError('fatal', 'The app was stopped while it was starting', { cause: error });
      await this.stop();
      if (!(error instanceof BrokerError && error.kind === 'transient')) throw error;
      const patience = formatDuration(this.#settings.startTimeout);
      throw new BrokerError('transient', `Gave up starting after ${patience} (startTimeout): ${error.message}`, {
        cause: error,
      });
    });
    return this.#starting;
  }

  /** Of several calls, the nearest deadline holds. */
  drain(timeout?: number): Promise<void> {
    if (this.#drained && timeout === undefined) return this.#drained;
    const { clock, stopTimeout } = this.#settings;
    const cancel = clock.setTimer(timeout ?? stopTimeout, () => this.#overdue.abort());
    this.#drained ??= this.#drain();
    return this.#drained.finally(cancel);
  }

  stop(timeout?: number): Promise<void> {
    const drained = this.drain(timeout);
    this.#stopCalled.abort();
    this.#stopped ??= drained.then(() => this.#close());
    return this.#stopped;
  }

  health(): Health {
    const consumers = [...this.registrations].map(
      ([queue, { consumer }]) =>
        consumer?.health() ?? inactiveHealth(queue, this.phase === 'running' ? 'starting' : this.phase),
    );
    return { ok: this.phase === 'running' && consumers.every(({ ok }) => ok), consumers };
  }

  #declare({ link, transport }: Runtime, registration: Registration): void {
    registration.spec = specOf(registration.settings, transport);
    link.declare(registration.spec, (delay) => registration.consumer?.feeds.readWait(delay));
  }

  async #loadObserved(): Promise<Transport> {
    const transport = await this.#load();
    await this.#addTelemetry(transport);
    return transport;
  }

  /** Outermost, so that the user's observers run inside an attempt's span. */
  async #addTelemetry(transport: Transport): Promise<void> {
    const { observers, logger } = this.#settings;
    if (this.#observers.length > observers.length) return;
    const telemetry = await detectTelemetry(transport, logger);
    if (telemetry) this.#observers.unshift(guardObserver(telemetry, logger));
  }

  async #start(): Promise<void> {
    this.phase = 'starting';
    const runtime = await this.runtime();
    const { link, transport, clock, settings } = runtime;
    const stopping = this.#stopping.signal;
    // An SDK may have been registered since an early send loaded the transport.
    await this.#addTelemetry(transport);
    const deadline = clock.now() + settings.startTimeout;
    const persist = async <Result>(call: () => Promise<Result>): Promise<Result> => {
      const result = await link.persist(call, deadline, stopping);
      stopping.throwIfAborted();
      return result;
    };
    const registrations = [...this.registrations.values()];

    // No handler runs until every queue has been found fit, so that a refused start has done nothing.
    await persist(async () => {});
    await inGroups([...settings.topics.keys()], (name) => persist(() => link.prepare({ kind: 'topic', name })));
    await inGroups(registrations, async (registration) => {
      const spec = registration.spec as QueueSpec;
      const facts = await persist(() => examine(runtime, spec));
      const fatal = findingsOf(registration.settings, facts, transport).filter(({ severity }) => severity === 'loss');
      if (fatal.length > 0)
        throw new ConfigError(
          `consume('${spec.name}'): ${fatal.map(({ problem, fix }) => `${problem}; ${fix}`).join('. ')}`,
        );
      const plan = planOf(registration.settings, spec, facts, transport);
      registration.consumer = new Consumer(runtime, plan, registration.handler, this.middleware, registration.pause);
    });
    await inGroups(settings.queues, (name) => persist(() => transport.checkQueue(name)));
    // An idle embedded broker has no socket that would keep the process alive.
    if (registrations.length > 0) this.#keepAlive = setInterval(() => {}, 2 ** 30);
    await inGroups(registrations, ({ consumer }) => persist(async () => consumer?.start()));
    stopping.throwIfAborted();
    this.phase = 'running';
  }

  async #drain(): Promise<void> {
    this.phase = 'stopping';
    this.#stopping.abort();
    const deadline = once(this.#overdue.signal, 'abort');
    await Promise.all([...this.registrations.values()].map(({ consumer }) => consumer?.stop(deadline)));
  }

  async #close(): Promise<void> {
    const runtime = await this.#loading?.catch(() => undefined);
    if (this.#producer) await within(systemClock, FLUSH_LIMIT, this.#producer.flushed());
    this.#closing.abort();
    this.#producer = undefined;
    runtime?.outbox.close();
    await runtime?.link.close();
    clearInterval(this.#keepAlive);
    this.phase = 'stopped';
  }
}

async function examine({ link, transport, settings }: Runtime, spec: QueueSpec): Promise<QueueFacts> {
  await link.prepare({ kind: 'queue', name: spec.name });
  if (settings.provision === 'none') {
    // A polling consumer would otherwise count as attached to a queue that is not there.
    await transport.checkQueue(spec.name).catch((error: BrokerError) => {
      if (error.kind !== 'fatal') throw error;
    });
  }
  return transport.inspect(spec);
}
