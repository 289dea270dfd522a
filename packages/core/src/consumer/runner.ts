import { Chain, type Place } from '../chain.ts';
import { sleep } from '../clock.ts';
import { formatDuration } from '../duration.ts';
import { TimeoutError } from '../errors.ts';
import type { Handler } from '../message.ts';
import { observed } from '../observer.ts';
import { ACK, type Action } from '../retry/action.ts';
import { decide } from '../retry/decide.ts';
import { retryInProcess } from '../retry/in-process.ts';
import { Attempt } from './attempt.ts';
import type { Job } from './job.ts';
import { readBody } from './read-body.ts';
import type { Scope } from './scope.ts';

/** An attempt that is open, or whose handler is still running. */
export class Run {
  readonly job: Job;
  readonly attempt: Attempt;
  readonly startedAt: number;
  readonly place: Place<Run>;
  calling = true;
  /** Nobody waits for it any more: it ended, timed out or was abandoned. */
  over = false;

  constructor(scope: Scope, job: Job, startedAt: number, runs: Chain<Run>) {
    this.job = job;
    this.attempt = new Attempt(scope, job, this);
    this.startedAt = startedAt;
    this.place = runs.add(this);
  }
}

/** Runs attempts: decodes, calls the handler, makes in-process tries, and watches the timeout. */
export class Runner {
  readonly #scope: Scope;
  readonly #handler: Handler;
  readonly #runs = new Chain<Run>();
  readonly #waiters = new Set<() => void>();
  #calling = 0;
  #live = 0;

  constructor(scope: Scope, handler: Handler) {
    this.#scope = scope;
    this.#handler = handler;
  }

  get hasSlot(): boolean {
    return this.#calling < this.#scope.plan.slots;
  }

  get inFlight(): number {
    return this.#runs.size;
  }

  get oldestStart(): number | undefined {
    return this.#runs.first?.startedAt;
  }

  /** How many handlers are still running past their timeout. */
  stuck(now: number): number {
    return [...this.#runs].filter((run) => run.calling && now - run.startedAt >= this.#scope.plan.timeout).length;
  }

  start(job: Job, now: number): void {
    const { runtime, gates } = this.#scope;
    const run = new Run(this.#scope, job, now, this.#runs);
    const { attempt } = run;
    job.state = 'running';
    job.open = attempt;
    job.calling = true;
    this.#calling++;
    this.#live++;
    runtime.solitude.count(1);
    gates.started(attempt);

    const ended = (): void => this.#callEnded(run);
    const call = (): Promise<void> => this.#call(attempt, job);
    observed(runtime.observers, (observer, next) => observer.attempt?.(attempt, next), call).then(ended, ended);
  }

  /** Hears that an attempt has its outcome. */
  concluded(run: Run): void {
    if (!run.calling) this.#finish(run);
  }

  sweep(now: number): void {
    const { policy, timeout } = this.#scope.plan;
    for (const run of this.#runs) {
      const { attempt } = run;
      if (now - run.startedAt < timeout) return;
      if (run.over) continue;
      const what = run.calling
        ? 'The handler did not finish'
        : "The handler, with ack: 'manual', did not settle the message";
      const error = new TimeoutError(`${what} within ${formatDuration(timeout)}`);
      attempt.conclude(decide(policy, { error, attempt: attempt.attempt, tries: Number.POSITIVE_INFINITY }) as Action);
      attempt.abort(error);
      this.#over(run);
    }
  }

  /** Takes every message away from its handler. */
  abandonAll(): void {
    for (const { attempt } of this.#runs) attempt.abandon('stop');
  }

  /** Resolves when every attempt is over. With `strictly`, also when handlers that timed out have ended. */
  drained(strictly: boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (strictly ? this.#runs.size > 0 : this.#live > 0) return;
        this.#waiters.delete(check);
        resolve();
      };
      this.#waiters.add(check);
      check();
    });
  }

  async #call(attempt: Attempt, job: Job): Promise<void> {
    const { plan, vitals } = this.#scope;
    const reading = readBody(attempt, job.delivery, plan);
    if (reading) await reading;
    if (attempt.outcome) return;
    let action: Action | undefined;
    try {
      await this.#handler(attempt);
    } catch (error) {
      if (!attempt.outcome) {
        const callAgain = (delay: number): Promise<void> => this.#callAgain(attempt, job, delay);
        action = await retryInProcess(plan.policy, { attempt: attempt.attempt, callAgain }, error);
      } else if (!attempt.signal.aborted) {
        vitals.note('warn', 'A handler threw after it had settled its message', error);
      }
    }
    if (action || plan.ack === 'auto') attempt.conclude(action ?? ACK);
  }

  async #callAgain(attempt: Attempt, job: Job, delay: number): Promise<void> {
    if (delay > 0) await sleep(this.#scope.runtime.clock, delay, attempt.signal);
    // The failed call may have changed the body.
    if (!attempt.outcome) await readBody(attempt, job.delivery, this.#scope.plan);
    if (!attempt.outcome) await this.#handler(attempt);
  }

  #callEnded(run: Run): void {
    const { dispatcher } = this.#scope;
    run.calling = false;
    run.job.calling = false;
    this.#calling--;
    if (run.attempt.outcome) this.#finish(run);
    dispatcher.review(run.job);
    dispatcher.pump();
    if (dispatcher.hungry) run.job.line.refill();
  }

  #finish(run: Run): void {
    this.#runs.remove(run.place);
    this.#over(run);
  }

  #over(run: Run): void {
    if (!run.over) {
      run.over = true;
      this.#live--;
      this.#scope.runtime.solitude.count(-1);
      run.job.attemptOver(run.attempt.outcome);
    }
    if (this.#waiters.size > 0) for (const check of this.#waiters) check();
  }
}
