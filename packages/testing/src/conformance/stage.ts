import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { type App, type AppOptions, type ConsumeOptions, createApp, type DeadLetter, type Message } from '@ackord/core';
import type { Limits, Transport } from '@ackord/core/transport';
import { type Call, callOf, collect, Latch, policy } from './props.ts';
import type { Scenario } from './scenario.ts';

/** An app's options, and a way to get between it and its transport. */
export interface Setup extends AppOptions {
  through?: (transport: Transport) => Transport;
}

/** A consumer's options, its queue if not the stage's, and its app's set-up. */
export type WorkerOptions = ConsumeOptions & { queue?: string; app?: Setup };

// Long enough for a message that should not come to show itself. Load can only make such a check more lenient.
const QUIET = 1000;

/** What one scenario works with: names of its own, apps that are stopped afterwards, and a record of handler calls. */
export class Stage {
  readonly limits: Limits;
  readonly transportName: string;
  readonly queue: string;
  /** Every handler call of every worker, in order. */
  readonly calls: Call[] = [];
  /** Every warning and error that an app logged. */
  readonly log: string[] = [];
  readonly #transport: () => Transport;
  readonly #patience: number;
  readonly #apps: App[] = [];
  readonly #latches: Latch[] = [];

  constructor(transport: () => Transport, prefix: string, patience: number) {
    ({ limits: this.limits, name: this.transportName } = transport());
    this.queue = `${prefix}-${randomBytes(5).toString('hex')}`;
    this.#transport = transport;
    this.#patience = patience;
  }

  /** A lease that ends within a scenario. A shorter one would be lost whenever a loaded machine stalls the process. */
  get shortLease(): number {
    return Math.max(5000, this.limits.lease?.min ?? 0);
  }

  /** Another name for a queue or topic. */
  name(label: string): string {
    return `${this.queue}-${label}`;
  }

  /** A latch that opens when the scenario ends, if not before. */
  latch(): Latch {
    const latch = new Latch();
    this.#latches.push(latch);
    return latch;
  }

  /** An app that has not been started. It retries nothing unless told to. */
  app({ through = (transport) => transport, ...options }: Setup = {}): App {
    const note = (fields: object, text: string): void => {
      this.log.push(`${text} ${inspect(fields, { breakLength: Number.POSITIVE_INFINITY }).slice(0, 400)}`);
    };
    const logger = { debug() {}, info() {}, warn: note, error: note };
    const app = createApp({ transport: through(this.#transport()), retry: policy(), logger, ...options });
    this.#apps.push(app);
    return app;
  }

  /** A started app with no consumer. */
  async producer(setup?: Setup): Promise<App> {
    const app = this.app(setup);
    await app.start();
    return app;
  }

  /** A started app with one consumer, whose calls are recorded. */
  async worker(options: WorkerOptions = {}, handler: (message: Message) => unknown = () => {}): Promise<App> {
    const { queue = this.queue, app: setup, ...consumer } = options;
    const app = this.app(setup);
    app.consume(queue, consumer, async (message) => {
      const call = callOf(message, app);
      this.calls.push(call);
      try {
        await handler(message);
      } finally {
        call.endedAt = Date.now();
      }
    });
    await app.start();
    return app;
  }

  /** Sends each body to the stage's queue, at once. */
  async send(app: App, ...bodies: unknown[]): Promise<void> {
    await Promise.all(bodies.map((body) => app.send(this.queue, body)));
  }

  /** The calls so far for messages with this body. */
  callsFor(body: unknown): Call[] {
    return this.calls.filter((call) => call.body === body);
  }

  /** Waits until `condition` holds. */
  async until(what: string, condition: () => unknown, every = 20): Promise<void> {
    const deadline = Date.now() + this.#patience;
    while (!(await condition())) {
      if (Date.now() > deadline) assert.fail(`Waited ${this.#patience} ms in vain for ${what}`);
      await sleep(every);
    }
  }

  /** Waits until this many handler calls have begun. */
  called(count: number): Promise<void> {
    return this.until(`${count} handler calls`, () => this.calls.length >= count);
  }

  /** Gives what must not happen the time to happen. */
  quiet(): Promise<void> {
    return sleep(QUIET);
  }

  /** Waits for this many dead letters, and fails if there are more. */
  async dead(app: App, count: number, queue: string = this.queue): Promise<DeadLetter[]> {
    let letters: DeadLetter[] = [];
    const listed = async (): Promise<boolean> => {
      letters = await collect(app.deadLetters(queue).list());
      return letters.length >= count;
    };
    await this.until(`${count} dead letters`, listed, 250);
    assert.equal(letters.length, count, `Expected ${count} dead letters, and found ${letters.length}`);
    return letters;
  }

  /** Stops every app, so that whatever they hold goes back, and checks that a new worker gets no old message. */
  async assertNothingLeft(options: WorkerOptions = {}): Promise<void> {
    await this.#stopApps();
    const before = this.calls.length;
    const app = await this.worker({ ...options, decode: 'text' });
    await app.send(options.queue ?? this.queue, Buffer.from('the end'), options.ordered ? { orderingKey: 'end' } : {});
    await this.until('a last message to be handled', () => this.callsFor('the end').length > 0);
    await this.quiet();
    const bodies = this.calls.splice(before).map(({ body }) => body);
    assert.deepEqual(bodies, ['the end'], 'A message that had been settled came back');
  }

  /** Runs a scenario and clears up. A failure is told what the apps did and logged. */
  async play(scenario: Scenario): Promise<void> {
    try {
      await scenario.run(this);
    } catch (error) {
      const calls = this.calls.slice(-20).map(({ body, attempt }) => `${inspect(body).slice(0, 40)} #${attempt}`);
      const record = [
        `${this.calls.length} handler calls on ${this.queue}: ${calls.join(', ')}`,
        ...new Set(this.log.slice(-6)),
      ];
      throw new Error([error, '', ...record].join('\n'), { cause: error });
    } finally {
      for (const latch of this.#latches) latch.open();
      await this.#stopApps();
    }
  }

  async #stopApps(): Promise<void> {
    await Promise.all(this.#apps.splice(0).map((app) => app.stop()));
  }
}
