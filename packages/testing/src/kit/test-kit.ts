import { randomUUID } from 'node:crypto';
import {
  type App,
  type AppOptions,
  type Clock,
  createApp,
  type DeadLetter,
  type Duration,
  type Observer,
  type SendOptions,
  type Transport,
  toMilliseconds,
} from '@ackord/core';
import { type Broker, embedded, openBroker } from '@ackord/embedded';
import { Driver } from './driver.ts';
import { Faults, type InjectedFault } from './faults.ts';
import { Handlers } from './handlers.ts';
import { type HistoryEntry, Journal, readable, type SentMessage } from './journal.ts';
import { type KitSettings, kitSettings, type TestKitOptions } from './options.ts';
import { type BrokerProfile, imitate } from './profile.ts';
import { Traffic } from './traffic.ts';
import { VirtualClock } from './virtual-clock.ts';

/** Real apps on a broker in memory, under a clock that the test moves. Made by `createTestKit`. */
export class TestKit {
  /** The virtual clock, for your own code that tells the time or sets timers. */
  readonly clock: Clock;
  /** The embedded broker that all of the kit's apps share. */
  readonly broker: Broker;
  readonly #virtual: VirtualClock;
  readonly #like: BrokerProfile | undefined;
  readonly #handlers: Handlers;
  readonly #traffic = new Traffic();
  readonly #journal: Journal;
  readonly #faults: Faults;
  readonly #driver: Driver;
  readonly #ordered = new Set<string>();
  /** Stands for the rest of the system: it meets no fault, and what it sends is not recorded. */
  readonly #outsider: App;
  readonly #apps: App[] = [];

  constructor({ like, faults, patience, maxAttempts }: KitSettings, clock: VirtualClock, broker: Broker) {
    this.broker = broker;
    this.#virtual = clock;
    this.#like = like;
    this.#handlers = new Handlers(patience);
    this.#journal = new Journal(clock);
    this.#faults = new Faults(faults);
    this.#driver = new Driver({ clock, handlers: this.#handlers, traffic: this.#traffic, maxAttempts });
    this.clock = this.#handlers.view(clock);
    this.#outsider = createApp({ transport: this.#transport(), clock });
  }

  /** Virtual milliseconds since the kit was made. */
  get elapsed(): number {
    return this.#journal.elapsed;
  }

  /** `options`, changed to put one app on the kit's broker and clock. For set-up code that calls `createApp` itself. */
  appOptions(options: AppOptions = {}): AppOptions {
    const transport = this.#faults.disturb(this.#journal.watch(this.#transport()));
    const observers = [this.#observer(), ...(options.observers ?? [])];
    return { ...options, url: undefined, transport, clock: this.clock, observers };
  }

  /** An app on the kit's broker and clock, which `close` stops. */
  createApp(options?: AppOptions): App {
    const app = createApp(this.appOptions(options));
    this.#apps.push(app);
    return app;
  }

  /** Sends a message as another service would, and resolves with its id. */
  async send(queue: string, body: unknown, options: SendOptions = {}): Promise<string> {
    const { id = randomUUID() } = options;
    await this.#outsider.send(queue, body, { ...options, id });
    return id;
  }

  /** Publishes a message as another service would, and resolves with its id. */
  async publish(topic: string, body: unknown, options: Omit<SendOptions, 'delay'> = {}): Promise<string> {
    const { id = randomUUID() } = options;
    await this.#outsider.publish(topic, body, { ...options, id });
    return id;
  }

  /** Lets time pass until every consumed queue is empty, or nothing more will happen by itself, as after `pause`. */
  async runUntilIdle(): Promise<void> {
    await this.#driver.run('runUntilIdle', Number.POSITIVE_INFINITY, () => this.#traffic.isEmpty());
  }

  /** Lets exactly this much time pass, and all that is due within it happen. */
  async advance(duration: Duration): Promise<void> {
    const end = this.#virtual.now() + toMilliseconds(duration, 'advance');
    await this.#driver.run('advance', end, () => false);
    this.#virtual.skipTo(end);
  }

  /** Lets time pass until `work` settles, and gives its result. For calls that wait on the clock, such as `stop`. */
  async runUntil<Result>(work: Promise<Result>): Promise<Result> {
    let settled = false;
    const note = (): void => {
      settled = true;
    };
    work.then(note, note);
    await this.#driver.run('runUntil', Number.POSITIVE_INFINITY, () => settled);
    return work;
  }

  /** Waits in virtual time, as a slow handler would in real time. Rejects with the signal's reason if that aborts. */
  sleep(duration: Duration, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = this.clock.setTimer(toMilliseconds(duration, 'sleep'), resolve);
      signal?.addEventListener('abort', () => {
        cancel();
        reject(signal.reason);
      });
    });
  }

  /** The attempts at one message, or at all, on every queue and in the order in which they began. */
  history(id?: string): HistoryEntry[] {
    return this.#journal.history.filter((entry) => id === undefined || entry.id === id);
  }

  /** What the kit's apps have published to one topic, or to any. */
  published(topic?: string): SentMessage[] {
    return this.#journal.sent.topic.filter(({ to }) => topic === undefined || to === topic);
  }

  /** What the kit's apps have sent to one queue, or to any. Retries and dead letters are not among them. */
  sent(queue?: string): SentMessage[] {
    return this.#journal.sent.queue.filter(({ to }) => queue === undefined || to === queue);
  }

  /** A queue's dead letters, each with its `body`: the value if it is JSON, and otherwise the bytes. */
  async dead(queue: string, options?: { deadLetterQueue?: string }): Promise<(DeadLetter & { body: unknown })[]> {
    const letters = [];
    for await (const letter of this.#outsider.deadLetters(queue, options).list()) {
      letters.push({ ...letter, body: readable(letter.raw) });
    }
    return letters;
  }

  /** The faults that have been injected, in order. */
  injected(): InjectedFault[] {
    return [...this.#faults.injected];
  }

  /** Stops the apps of `createApp`, aborting their handlers, and closes the broker. Stop other apps first. */
  async close(): Promise<void> {
    const stopped = Promise.all([...this.#apps, this.#outsider].map((app) => app.stop({ timeout: 0 })));
    this.#handlers.giveUp();
    await this.runUntil(stopped);
    await this.broker.close();
  }

  /** As `close`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #transport(): Transport {
    const transport = this.#traffic.watch(embedded({ broker: this.broker }));
    return this.#like ? imitate(transport, this.#like, this.#ordered) : transport;
  }

  #observer(): Observer {
    const journal = this.#journal;
    return {
      send: (to, message, next) =>
        this.#faults.send(to, message, () => next(message).then(() => journal.stored(to, message))),
      attempt: (message, next) => {
        journal.started(message);
        return this.#handlers.watch(message, next);
      },
      concluded: (message, action) => journal.concluded(message, action),
      settled(message, action, ok) {
        if (!ok && action.type !== 'abandon') journal.unsettled(message);
      },
    };
  }
}

/** Makes a test kit with a broker of its own. */
export async function createTestKit(options: TestKitOptions = {}): Promise<TestKit> {
  const settings = kitSettings(options);
  const clock = new VirtualClock(settings.now.getTime());
  return new TestKit(settings, clock, await openBroker({ url: 'memory:', clock }));
}
