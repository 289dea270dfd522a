import { CauseTally, type DeadLetterFilter, type DeadLetters } from '@ackord/core';
import { escapeControls } from '@ackord/core/transport';
import { EXIT, Failure, withOutcome } from '../exit.ts';
import type { Session } from '../session.ts';
import { counted } from '../terminal/text.ts';
import { causeTable, nothingFound } from './list.ts';
import { dryRun } from './redrive.ts';
import { openDeadLetters, Selection, type SelectionOptions } from './selection.ts';

const ROWS_TO_CONFIRM = 10;

/** Shows what would go, and asks. The filter that it gives leaves out whatever dies or ages meanwhile. */
async function confirm(
  session: Session,
  queue: string,
  letters: DeadLetters,
  survey: Selection,
): Promise<DeadLetterFilter> {
  const tally = new CauseTally();
  const id: string[] = [];
  for await (const letter of letters.list(survey.filter, survey.options)) {
    tally.add(letter);
    id.push(letter.id);
  }
  survey.checkStopped('Nothing was deleted.');
  if (id.length > 0) {
    for (const line of causeTable(tally.summary(), ROWS_TO_CONFIRM).split('\n')) session.terminal.note(line);
    const amount = `${survey.isFiltered ? '' : 'ALL '}${counted(id.length, 'dead letter')}`;
    const answer = await session.terminal.ask(`Delete ${amount} of ${queue} for good? Type yes: `);
    survey.checkStopped('Nothing was deleted.');
    if (answer?.trim().toLowerCase() !== 'yes') throw new Failure(EXIT.failed, 'Nothing was deleted.');
  }
  return { id, limit: id.length };
}

export async function purge(
  session: Session,
  queue: string,
  options: SelectionOptions & { dryRun?: boolean; yes?: boolean },
): Promise<void> {
  if (options.dryRun) return dryRun(session, queue, options, (amount) => `Would delete ${amount} of ${queue}.`);
  if (!options.yes && !(process.stdin.isTTY && process.stderr.isTTY))
    throw new Failure(
      EXIT.usage,
      'A purge deletes for good, and there is no terminal on which to ask. Check with --dry-run, then add --yes.',
    );
  const letters = await openDeadLetters(session, queue, options);
  const selection = new Selection(session, options, 'deleted');
  const survey = options.yes ? undefined : new Selection(session, options);
  const agreed = survey && (await confirm(session, queue, letters, survey));
  const outcome = (): string => `Deleted ${counted(selection.progress.removed, 'dead letter')} of ${queue}.`;
  const count = await letters.purge({ ...selection.filter, ...agreed }, selection.options).catch((error) => {
    throw withOutcome(error, `${outcome()} A few more that fit may be gone too.`);
  });
  selection.checkStopped(`${outcome()} The rest stay where they are.`);
  const whole = survey && count === agreed?.limit ? survey : selection;
  await session.result(
    { queue, dryRun: false, count, ...whole.coverage },
    count > 0 ? escapeControls(outcome()) : nothingFound(queue, whole),
  );
  whole.reportGaps();
}
