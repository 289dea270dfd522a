import { groupByCause } from '@ackord/core';
import { escapeControls } from '@ackord/core/transport';
import { withOutcome } from '../exit.ts';
import type { Session } from '../session.ts';
import { counted } from '../terminal/text.ts';
import { causeTable, nothingFound } from './list.ts';
import { openDeadLetters, Selection, type SelectionOptions } from './selection.ts';

/** Says what a redrive or purge would take. `plan` puts the amount in a sentence. */
export async function dryRun(
  session: Session,
  queue: string,
  options: SelectionOptions,
  plan: (amount: string) => string,
): Promise<void> {
  const selection = new Selection(session, options);
  const summary = await groupByCause(
    (await openDeadLetters(session, queue, options)).list(selection.filter, selection.options),
  );
  selection.checkStopped('Nothing was changed.');
  const { total: count, groups } = summary;
  const text = `${causeTable(summary)}\n\n${escapeControls(plan(counted(count, 'dead letter')))} Nothing was changed.`;
  await session.result(
    { queue, dryRun: true, count, groups, ...selection.coverage },
    count > 0 ? text : nothingFound(queue, selection),
  );
  selection.reportGaps();
}

export async function redrive(
  session: Session,
  queue: string,
  options: SelectionOptions & { dryRun?: boolean; rate?: number },
): Promise<void> {
  if (options.dryRun) return dryRun(session, queue, options, (amount) => `Would send ${amount} back to ${queue}.`);
  const selection = new Selection(session, options, 'sent back');
  const letters = await openDeadLetters(session, queue, options);
  const outcome = (): string => `Sent ${counted(selection.progress.removed, 'dead letter')} back to ${queue}.`;
  const count = await letters.redrive(selection.filter, { ...selection.options, rate: options.rate }).catch((error) => {
    throw withOutcome(error, `${outcome()} Nothing is lost; the last few may be both sent and still dead.`);
  });
  selection.checkStopped(`${outcome()} The rest stay where they are.`);
  await session.result(
    { queue, dryRun: false, count, ...selection.coverage },
    count > 0 ? escapeControls(outcome()) : nothingFound(queue, selection),
  );
  selection.reportGaps();
}
