import { addressKey } from '../broker/link.ts';
import { copyOf } from '../copy.ts';
import { type DeadLetter, deadLetterOf } from '../dead-letters/dead-letter.ts';
import { detailsOf, messageOf } from '../error-details.ts';
import { LogThrottle } from '../log-throttle.ts';
import { type Cause, type Progress, writeCause, writeProgress } from '../marks.ts';
import { observed } from '../observer.ts';
import type { Action, DeadLetterAction } from '../retry/action.ts';
import { planHop } from '../retry/hop.ts';
import type { BrokerError } from '../transport/broker-error.ts';
import type { Address, Marks } from '../transport/envelope.ts';
import { InPlace } from './in-place.ts';
import type { Job } from './job.ts';
import type { Scope } from './scope.ts';

/** A copy to be made before the original is acked. */
interface Move {
  readonly to: Address;
  /** Marks to try in turn while the copy does not fit. The last may be none at all. */
  readonly marks: readonly (Marks | undefined)[];
  /** What to do if the copy cannot be made. Without it, the copy is repeated for as long as the message is held. */
  readonly otherwise?: (error: BrokerError) => void;
  readonly confirmed?: (bare: boolean) => void;
}

/** Carries out actions. An original is acked here only after the broker has confirmed its copy. */
export class Settler {
  readonly inPlace: InPlace;
  readonly #scope: Scope;
  readonly #throttle: LogThrottle;

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#throttle = new LogThrottle(scope.runtime.clock);
    this.inPlace = new InPlace(scope);
  }

  carryOut(job: Job, action: Action): void {
    if (job.state === 'gone') return job.settled(false);
    const { plan, runtime } = this.#scope;
    switch (action.type) {
      case 'ack':
        return this.#ack(job);
      case 'discard':
        runtime.logger.info(
          { queue: plan.queue, id: job.id, error: messageOf(action.error) },
          'Discarded a message by rule',
        );
        return this.#ack(job);
      case 'retry':
        // A handler that always fails would otherwise be silent until its first dead letter.
        runtime.logger[this.#throttle.admits('retry') ? 'warn' : 'info'](
          {
            queue: plan.queue,
            id: job.id,
            attempt: job.attempt,
            delay: action.delay,
            error: messageOf(action.error),
          },
          'An attempt failed; the message will be retried',
        );
        if (plan.ordered) return this.inPlace.wait(job, job.attempt + 1, action.delay);
        if (action.delay === plan.rejectDelay && job.line.source.kind === 'queue')
          return job.line.settle(job, 'reject');
        return this.defer(job, job.attempt + 1, action.delay, action.scheduled);
      case 'release':
        if (plan.ordered) return this.inPlace.wait(job, job.attempt, action.delay);
        return this.defer(job, job.attempt, action.delay, plan.spec.waits.includes(action.delay));
      case 'dead-letter':
        return this.#deadLetter(job, action);
      case 'abandon':
        job.state = 'waiting';
        return job.line.handBack(job);
    }
  }

  /** Has the broker hold a message for `delay`, and then deliver it as `attempt`. */
  defer(
    job: Job,
    attempt: number,
    delay: number,
    scheduled: boolean,
    inPlace = (): void => this.inPlace.wait(job, attempt, delay),
  ): void {
    const { plan, runtime, vitals } = this.#scope;
    const { to, due, until } = planHop(
      runtime.transport.limits.waits,
      plan.queue,
      delay,
      scheduled,
      runtime.clock.now(),
    );
    this.move(job, to, { attempt, due, until }, (error) => {
      vitals.note('warn', 'Cannot copy a message to a wait, so it waits in place, counted in memory only', error);
      inPlace();
    });
  }

  /** Replaces a message by a copy at `to`. */
  move(job: Job, to: Address, progress: Progress, otherwise: (error: BrokerError) => void): void {
    const marks = writeProgress(this.#scope.plan.queue, {
      attempt: job.attempt,
      redrive: job.progress.redrive,
      ...progress,
    });
    this.#copy(job, { to, marks: [marks], otherwise }, 0);
  }

  #ack(job: Job): void {
    this.inPlace.forget(job);
    job.line.settle(job, 'ack');
  }

  #deadLetter(job: Job, action: DeadLetterAction): void {
    const { plan, runtime } = this.#scope;
    const name = action.to ?? plan.deadLetterQueue;
    const cause: Cause = {
      reason: action.reason,
      error: detailsOf(action.error),
      failedAt: new Date(runtime.clock.now()),
    };
    const base = writeProgress(plan.queue, { attempt: job.attempt, redrive: job.progress.redrive });
    const confirmed = (bare: boolean): void => {
      const letter = deadLetterOf(job.delivery, job.id, plan.queue, job.attempt, cause);
      observed(
        runtime.observers,
        (observer, next) => observer.deadLettered?.(letter, next),
        () => this.#announce(letter, bare),
      );
    };
    const to: Address = name === undefined ? { kind: 'dead', name: plan.queue } : { kind: 'queue', name };
    this.#copy(
      job,
      { to, marks: [...writeCause(base, cause, runtime.transport.limits.maxMarkBytes), undefined], confirmed },
      0,
    );
  }

  #announce(letter: DeadLetter, bare: boolean): void {
    const { plan, runtime, background } = this.#scope;
    const { queue, id, reason, attempts, error } = letter;
    const fields = { queue, id, reason, attempts };
    if (bare) runtime.logger.error({ ...fields, error }, 'Dead-lettered a message that had no room for its cause');
    else runtime.logger.warn({ ...fields, error: `${error.name}: ${error.message}` }, 'Dead-lettered a message');
    if (plan.onDeadLetter) background.add('onDeadLetter threw', Promise.resolve(letter).then(plan.onDeadLetter));
  }

  #copy(job: Job, move: Move, variant: number): void {
    const { plan, runtime, vitals } = this.#scope;
    const marks = move.marks[variant];
    const shrinks = (error: BrokerError): boolean => error.kind === 'too-large' && variant + 1 < move.marks.length;
    const mayPass = ({ kind, refused }: BrokerError): boolean => {
      // Only this consumer makes room in its own queue, which it cannot do while such copies fill its prefetch.
      if (refused && move.to.kind === 'queue' && move.to.name === plan.queue) return false;
      return kind === 'transient' || (kind === 'not-found' && runtime.settings.provision === 'create');
    };
    let subject: string | undefined;
    job.state = 'copying';
    job.unpark();
    runtime.outbox.put(move.to, {
      message: copyOf(job.delivery, marks ? job.id : job.delivery.id, marks),
      expired: () => job.state !== 'copying',
      repeats: (error) => {
        if (job.state !== 'copying' || shrinks(error) || (move.otherwise && !mayPass(error))) return false;
        subject = addressKey(move.to);
        vitals.fail(
          subject,
          `Cannot copy a message to its ${move.to.kind === 'queue' ? 'queue' : `${move.to.kind} queue`}`,
          error,
        );
        return true;
      },
      done: (error) => {
        if (subject) vitals.recover(subject);
        if (!error) move.confirmed?.(!marks);
        if (job.state !== 'copying') return;
        if (!error) return this.#ack(job);
        if (shrinks(error)) return this.#copy(job, move, variant + 1);
        if (move.otherwise) return move.otherwise(error);
        job.line.lose(job, error);
      },
    });
  }
}
