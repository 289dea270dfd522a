import {
  BrokerError,
  type DeadLetter,
  type DeadLetterFilter,
  type DeadLetters,
  type PassOptions,
  type PassProgress,
} from '@ackord/core';
import type { Command } from 'commander';
import { deadLetterQueueOption, duration, repeated, single, whole } from '../arguments.ts';
import { EXIT, exitCodeOf, Failure, messageOf } from '../exit.ts';
import type { Session } from '../session.ts';
import { clip, counted, number } from '../terminal/text.ts';

/** The options that every `dlq` command with a filter has. */
export interface SelectionOptions extends Omit<DeadLetterFilter, 'id' | 'where'> {
  readonly id?: string[];
  readonly deadLetterQueue?: string;
}

const FILTER_FIELDS = ['id', 'reason', 'cause', 'error', 'olderThan', 'newerThan', 'limit'] as const;

/** Adds the queue argument and the filter. */
export function withFilter(command: Command): Command {
  const filter = [
    repeated('--id <id>', 'a message id'),
    single('--cause <id>', 'a group from "dlq list"'),
    single(
      '--reason <reason>',
      'exhausted, permanent, undecodable, invalid, unhandled, crash-loop, broker, or your own',
    ),
    single('--error <text>', "text within the error's name or message, in any letter case"),
    single('--older-than <age>', 'died at least this long ago, such as 7d', duration),
    single('--newer-than <age>', 'died at most this long ago, such as 90m', duration),
    single('--limit <count>', 'stop after this many', whole),
  ];
  command.argument('<queue>', 'the queue on which the messages failed').addOption(deadLetterQueueOption());
  for (const option of filter) command.addOption(option.helpGroup('Filter (a dead letter must fit all):'));
  return command;
}

/** The dead letters of a queue that exists. */
export async function openDeadLetters(
  session: Session,
  queue: string,
  { deadLetterQueue }: SelectionOptions,
): Promise<DeadLetters> {
  const app = session.open();
  if (deadLetterQueue === undefined && /[.~_-](dead|dlq)$/i.test(queue))
    session.terminal.note(
      `Note: Name the queue on which the messages failed. If ${queue} holds its dead letters, it is found from there, or through --dead-letter-queue.`,
    );
  if (deadLetterQueue !== undefined) await session.findQueue(app, deadLetterQueue);
  await session.findQueue(app, queue).catch((error: unknown) => {
    // Dead letters can outlive their queue, and an account may be allowed to read them alone.
    const isGone = deadLetterQueue !== undefined && exitCodeOf(error) === EXIT.notFound;
    if (isGone) session.terminal.note(`Warning: ${messageOf(error)}`);
    else if (!(error instanceof BrokerError && error.kind === 'fatal')) throw error;
  });
  return app.deadLetters(queue, { deadLetterQueue });
}

/** One pass under the command line's filter: it shows progress, and afterwards says what the pass could not see. */
export class Selection {
  readonly filter: DeadLetterFilter;
  readonly options: PassOptions;
  /** Whether the filter can leave anything out. */
  readonly isFiltered: boolean;
  progress: PassProgress = { seen: 0, matched: 0, removed: 0, total: undefined };
  readonly #session: Session;
  readonly #unmetIds: Set<string>;
  readonly #limit: number | undefined;

  /** `done` is the word for what the pass does to a letter, if it changes any. */
  constructor(session: Session, given: SelectionOptions, done?: string) {
    const fields = FILTER_FIELDS.flatMap((name) => (given[name] === undefined ? [] : [[name, given[name]]]));
    const where = ({ id }: DeadLetter): true => this.#unmetIds.delete(id) || true;
    this.#session = session;
    this.#unmetIds = new Set(given.id);
    this.#limit = given.limit;
    this.isFiltered = fields.length > 0;
    this.filter = { ...Object.fromEntries(fields), where };
    const onProgress = (progress: PassProgress): void => {
      const { seen, matched, removed, total } = progress;
      this.progress = progress;
      session.terminal.progress(
        () =>
          `Read ${number(seen)}${total === undefined ? '' : ` of ${number(total)}`}, ${done ? `${done} ${number(removed)}` : `chose ${number(matched)}`}`,
      );
    };
    this.options = { signal: session.signal, onProgress };
  }

  /** What a script needs to judge a result. */
  get coverage(): { seen: number; unseen: number | null } {
    return { seen: this.progress.seen, unseen: this.progress.unseen ?? null };
  }

  /** Ends the command if it was interrupted. */
  checkStopped(outcome: string): void {
    if (this.#session.interrupted) throw new Failure(EXIT.interrupted, `Interrupted. ${outcome}`);
  }

  /** Says what was out of sight, and sets the exit code to match. */
  reportGaps(): void {
    const { terminal } = this.#session;
    const { seen, matched, total, unseen } = this.progress;
    if (this.#session.signal.aborted || matched === this.#limit) return;
    if (this.#unmetIds.size > 0) {
      terminal.note(`ackord: No dead letter that fits has the id ${clip([...this.#unmetIds].join(', '), 400)}`);
      this.#session.exitCode = EXIT.notFound;
    }
    if (unseen) {
      terminal.note(
        `Warning: The broker counts ${counted(seen + unseen, 'dead letter')}, but showed ${number(seen)}. Another command or the dashboard may ` +
          'be holding the rest; what a killed one held shows again within two minutes. ' +
          'On SQS the count can lag by a minute, and a FIFO queue shows only the first of each group.',
      );
      this.#session.exitCode = EXIT.incomplete;
    } else if (seen === 0 && this.#session.transport === 'rabbitmq') {
      terminal.note(
        'Note: RabbitMQ neither shows nor counts what another command or the dashboard is reading just now.',
      );
    } else if (total === undefined) {
      terminal.note(
        `Note: The broker showed ${counted(seen, 'dead letter')}. It gives no count, so there may be more.`,
      );
    }
  }
}
