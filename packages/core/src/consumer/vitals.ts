import type { Clock } from '../clock.ts';
import { detailsOf } from '../error-details.ts';
import { LogThrottle } from '../log-throttle.ts';
import type { Logger } from '../logger.ts';

/** What is wrong with a consumer, for `health()` and the log. A problem stands until its subject works again. */
export class Vitals {
  lastContact: number | undefined;
  lastError: { readonly message: string; readonly at: number } | undefined;
  readonly #queue: string;
  readonly #clock: Clock;
  readonly #logger: Logger;
  readonly #problems = new Map<unknown, string>();
  readonly #throttle: LogThrottle;

  constructor(queue: string, clock: Clock, logger: Logger) {
    this.#queue = queue;
    this.#clock = clock;
    this.#logger = logger;
    this.#throttle = new LogThrottle(clock);
  }

  get problem(): string | undefined {
    return this.#problems.values().next().value;
  }

  has(subject: unknown): boolean {
    return this.#problems.has(subject);
  }

  contact(): void {
    this.lastContact = this.#clock.now();
  }

  fail(subject: unknown, what: string, error: unknown): void {
    this.#problems.set(subject, this.note('error', what, error));
  }

  recover(subject: unknown): void {
    if (!this.#problems.delete(subject) || this.#problems.size > 0) return;
    this.#throttle.reset();
    // A log that shows the trouble must show its end too.
    this.#logger.warn({ queue: this.#queue }, 'The consumer has recovered');
  }

  /** Records an error, and logs it unless the same kind was logged lately. */
  note(level: 'warn' | 'error', what: string, error: unknown): string {
    const message = `${what}: ${detailsOf(error).message}`;
    this.lastError = { message, at: this.#clock.now() };
    if (this.#throttle.admits(what)) this.#logger[level]({ queue: this.#queue }, message);
    return message;
  }
}
