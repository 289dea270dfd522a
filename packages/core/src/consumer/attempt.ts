import { binaryEventOf, type CloudEvent } from '../codec/cloud-event.ts';
import { copyOfHeaders } from '../codec/copy-headers.ts';
import { contentTypeOf } from '../codec/decode.ts';
import { type Duration, toMilliseconds } from '../duration.ts';
import { detailsOf } from '../error-details.ts';
import { AbandonedError } from '../errors.ts';
import type { Message } from '../message.ts';
import { ACK, type Action } from '../retry/action.ts';
import { nextAttempt } from '../retry/decide.ts';
import type { Headers } from '../transport/envelope.ts';
import type { Job } from './job.ts';
import type { Run } from './runner.ts';
import type { Scope } from './scope.ts';

const DEFAULT_RELEASE_DELAY = 1000;

/** The `Message` that a handler gets. Whatever costs anything is made on first use. */
export class Attempt implements Message {
  readonly id: string;
  readonly queue: string;
  readonly topic: string | undefined;
  readonly key: string | undefined;
  readonly orderingKey: string | undefined;
  readonly attempt: number;
  readonly isLastAttempt: boolean;
  body: unknown;
  outcome: Action | undefined;
  readonly #scope: Scope;
  readonly #job: Job;
  readonly #run: Run | undefined;
  #raw: Uint8Array | undefined;
  #headers: Headers | undefined;
  #cloudEvent: CloudEvent | undefined;
  #controller: AbortController | undefined;
  #listeners: ((outcome: Action) => void)[] | undefined;

  /** An attempt that never reaches a handler has no `run`. */
  constructor(scope: Scope, job: Job, run?: Run) {
    const { delivery } = job;
    this.id = job.id;
    this.queue = scope.plan.queue;
    this.topic = delivery.topic;
    this.key = delivery.key;
    this.orderingKey = delivery.orderingKey;
    this.attempt = job.attempt;
    this.isLastAttempt = job.attempt > scope.plan.policy.delays.length;
    this.#scope = scope;
    this.#job = job;
    this.#run = run;
  }

  // Copies, so that nothing a handler does to them reaches a retry or a dead letter.
  get raw(): Uint8Array {
    this.#raw ??= Buffer.from(this.#job.delivery.body);
    return this.#raw;
  }

  get headers(): Headers {
    this.#headers ??= copyOfHeaders(this.#job.delivery.headers);
    return this.#headers;
  }

  get properties(): Headers {
    return copyOfHeaders(this.#job.delivery.properties ?? {});
  }

  get contentType(): string | undefined {
    return contentTypeOf(this.#job.delivery);
  }

  get cloudEvent(): CloudEvent | undefined {
    this.#cloudEvent ??= binaryEventOf(this.#job.delivery.headers);
    return this.#cloudEvent;
  }

  set cloudEvent(event: CloudEvent) {
    this.#cloudEvent = event;
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  // Getters, so that they also work destructured: `({ body, ack }) => ...`.
  get ack(): Message['ack'] {
    return () => this.#settle(ACK);
  }

  get retry(): Message['retry'] {
    return (delay?: Duration) => {
      const wait = delay === undefined ? undefined : toMilliseconds(delay, 'message.retry');
      return this.#settle(
        nextAttempt(this.#scope.plan.policy, this.attempt, new Error('The handler asked for a retry'), wait),
      );
    };
  }

  get deadLetter(): Message['deadLetter'] {
    return (reason, error) =>
      typeof reason === 'string' && reason !== ''
        ? this.#settle({ type: 'dead-letter', reason, error: error ?? new Error(reason) })
        : this.#settle({
            type: 'dead-letter',
            reason: 'permanent',
            error: error ?? (reason || new Error('The handler gave no reason')),
          });
  }

  get release(): Message['release'] {
    return (delay = DEFAULT_RELEASE_DELAY) =>
      this.#settle({ type: 'release', delay: toMilliseconds(delay, 'message.release') });
  }

  onOutcome(listener: (outcome: Action) => void): void {
    if (this.outcome) listener(this.outcome);
    else this.#listeners = [...(this.#listeners ?? []), listener];
  }

  /** Ends the attempt with an action, unless it has ended. `onSettled` hears whether the action was carried out. */
  conclude(proposed: Action, onSettled?: (ok: boolean) => void): void {
    if (this.outcome) return;
    const { gates, runtime, settler, runner } = this.#scope;
    const job = this.#job;
    // A gate may close on hearing this, and must find the attempt already over.
    this.outcome = proposed;
    const wasAdmitted = job.open === this;
    job.open = undefined;
    const action = wasAdmitted ? gates.observe(this, proposed) : proposed;
    this.outcome = action;
    job.onSettled = onSettled;
    for (const observer of runtime.observers) {
      observer.concluded?.(this, action);
      if (observer.settled) this.#job.alsoOnSettled((ok) => observer.settled?.(this, action, ok));
    }
    if (this.#listeners) this.#tellListeners(action);
    settler.carryOut(job, action);
    // The handler may be waiting for this, so its ack does not linger.
    if (onSettled) job.line.hurry();
    if (this.#run) runner.concluded(this.#run);
  }

  /** Takes the message away from its handler. */
  abandon(cause: 'stop' | 'lease-lost'): void {
    this.conclude({ type: 'abandon', cause });
    this.abort(new AbandonedError(cause === 'stop' ? 'The app is stopping' : 'The lease of the message was lost'));
  }

  abort(reason: Error): void {
    this.#controller ??= new AbortController();
    this.#controller.abort(reason);
  }

  #settle(action: Action): Promise<boolean> {
    if (!this.outcome) return new Promise((resolve) => this.conclude(action, resolve));
    if (!this.#controller?.signal.aborted) {
      const problem = `${action.type} after ${this.outcome.type} has no effect`;
      this.#scope.vitals.note('warn', 'A handler settled a message twice', problem);
    }
    return Promise.resolve(false);
  }

  #tellListeners(action: Action): void {
    for (const listener of this.#listeners ?? []) {
      try {
        listener(action);
      } catch (error) {
        this.#scope.runtime.logger.error(
          { queue: this.queue, id: this.id, error: detailsOf(error) },
          'An onOutcome listener threw',
        );
      }
    }
  }
}
