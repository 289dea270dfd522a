import { type CauseSummary, causeOf, type DeadLetter, groupByCause } from '@ackord/core';
import { escapeControls } from '@ackord/core/transport';
import type { Session } from '../session.ts';
import { clip, counted, number, table, time } from '../terminal/text.ts';
import { openDeadLetters, Selection, type SelectionOptions } from './selection.ts';

const errorText = (name: string, message: string): string => [name, message].filter(Boolean).join(': ');

/** The largest groups as a table, and how many letters are in none of them. */
export function causeTable({ groups, total }: CauseSummary, maxRows: number = groups.length): string {
  const shown = groups.slice(0, maxRows);
  const rows = shown.map(({ count, id, reason, lastFailedAt, errorName, pattern }) => [
    number(count),
    id,
    clip(reason, 40),
    time(lastFailedAt),
    errorText(clip(errorName, 60), pattern),
  ]);
  const rest = shown.reduce((left, { count }) => left - count, total);
  const grid = table([['COUNT', 'CAUSE', 'REASON', 'LAST FAILURE', 'ERROR'], ...rows]);
  return rest > 0 ? `${grid}\n${number(rest)} more, of other causes` : grid;
}

export function nothingFound(queue: string, { isFiltered, progress }: Selection): string {
  const others = isFiltered && progress.seen > 0;
  return escapeControls(
    others
      ? `None of the ${number(progress.seen)} seen fits the filter. Without one, dlq list shows their causes.`
      : `Found no dead letters of ${queue}.`,
  );
}

function summaryOf(letter: DeadLetter): unknown {
  const { id, reason, error, attempts, failedAt, raw } = letter;
  return {
    id,
    cause: causeOf(letter).id,
    reason,
    error: { name: error.name, message: error.message },
    attempts,
    failedAt,
    bytes: raw.length,
  };
}

const lineOf = ({ id, failedAt, reason, error }: DeadLetter): string =>
  escapeControls(`${id}  ${time(failedAt)}  ${clip(reason, 40)}  ${clip(errorText(error.name, error.message), 160)}`);

export async function list(
  session: Session,
  queue: string,
  options: SelectionOptions & { each?: boolean },
): Promise<void> {
  const { terminal } = session;
  const selection = new Selection(session, options);
  const letters = (await openDeadLetters(session, queue, options)).list(selection.filter, selection.options);
  if (options.each) {
    for await (const letter of letters)
      await (session.json ? terminal.json(summaryOf(letter)) : terminal.print(lineOf(letter)));
    selection.checkStopped('Nothing was changed.');
    if (selection.progress.matched === 0) terminal.note(nothingFound(queue, selection));
  } else {
    const summary = await groupByCause(letters);
    selection.checkStopped('Nothing was changed.');
    const [largest] = summary.groups;
    const text = largest
      ? [
          causeTable(summary),
          '',
          escapeControls(
            `${counted(summary.total, 'dead letter')} of ${queue}. Pick a group with --cause, and add --each for ids.`,
          ),
          escapeControls(`One of the largest group has the id ${clip(largest.example.id, 255)}`),
        ].join('\n')
      : nothingFound(queue, selection);
    await session.result({ queue, ...summary, ...selection.coverage }, text);
  }
  selection.reportGaps();
}
