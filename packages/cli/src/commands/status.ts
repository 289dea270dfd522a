import { type App, type Depths, formatDuration } from '@ackord/core';
import type { Command } from 'commander';
import { deadLetterQueueOption, duration, examples, repeated } from '../arguments.ts';
import { EXIT, exitCodeOf, Failure, messageOf } from '../exit.ts';
import type { Session } from '../session.ts';
import { number, table } from '../terminal/text.ts';

interface Options {
  readonly deadLetterQueue?: string;
  readonly wait?: number[];
}

interface Status extends Depths {
  readonly queue: string;
  readonly allWaits: boolean;
}

const UNKNOWN = '?';
const shown = (count: number | undefined): string => (count === undefined ? UNKNOWN : number(count));

function waitingOf({ waiting, allWaits }: Status): string {
  if (!waiting) return UNKNOWN;
  const busy = waiting.filter(({ count }) => count !== 0);
  const each = busy.map(({ delay, count }) =>
    delay === undefined ? shown(count) : `${formatDuration(delay)}: ${shown(count)}`,
  );
  const known = each.join(', ') || '0';
  return allWaits || known === UNKNOWN ? known : `${known} + ${UNKNOWN}`;
}

function describe(statuses: readonly Status[]): string {
  const cells = statuses.map((status) => [
    shown(status.ready),
    shown(status.inFlight),
    waitingOf(status),
    shown(status.suspect),
    shown(status.dead),
  ]);
  const notes = [
    cells.flat().some((cell) => cell.includes(UNKNOWN)) &&
      `${UNKNOWN} stands for a count that the broker does not give.`,
    statuses.some(({ allWaits }) => !allWaits) &&
      'It did not list the waits, so only the usual intervals were counted. Name others with --wait, or on RabbitMQ add managementUrl to the URL.',
    statuses.some(({ approximate }) => approximate) && "The broker's counts are estimates, and can lag.",
  ].filter(Boolean);
  const rows = statuses.map(({ queue }, index) => [queue, ...(cells[index] as string[])]);
  const grid = table([['QUEUE', 'READY', 'IN FLIGHT', 'WAITING', 'SUSPECT', 'DEAD'], ...rows]);
  return notes.length > 0 ? `${grid}\n\n${notes.join('\n')}` : grid;
}

const toJson = ({ queue, ready, inFlight, waiting, suspect, dead, approximate, allWaits }: Status): unknown => ({
  queue,
  ready: ready ?? null,
  inFlight: inFlight ?? null,
  waiting: waiting?.map(({ delay, count }) => ({ delay: delay ?? null, count: count ?? null })) ?? null,
  allWaits,
  suspect: suspect ?? null,
  dead: dead ?? null,
  approximate: approximate ?? false,
});

async function allQueues(session: Session, app: App): Promise<string[]> {
  const queues = await session.reach(app, () => app.inspect.queues());
  if (queues) return queues;
  throw new Failure(
    EXIT.usage,
    'The broker does not list its queues. Name them, or on RabbitMQ add managementUrl to the URL.',
  );
}

async function status(session: Session, named: string[], { deadLetterQueue, wait: waits }: Options): Promise<void> {
  const app = session.open();
  const statuses: Status[] = [];
  const queues = named.length > 0 ? named : await allQueues(session, app);
  for (const queue of queues) {
    session.terminal.progress(() => `Counted ${statuses.length} of ${queues.length} queues`);
    try {
      await session.findQueue(app, queue);
      const asked = Promise.all([
        app.inspect.depths(queue, { deadLetterQueue, waits }),
        app.inspect.findsAllWaits(queue),
      ]);
      const [depths, allWaits] = await session.unlessStopped(asked);
      statuses.push({ ...depths, queue, allWaits });
    } catch (error) {
      // One mistyped name must not hide the other queues.
      if (exitCodeOf(error) !== EXIT.notFound) throw error;
      session.terminal.note(`ackord: ${messageOf(error)}`);
      session.exitCode = EXIT.notFound;
    }
  }
  if (queues.length === 0) await session.result([], 'The broker has no queues.');
  else if (statuses.length > 0) await session.result(statuses.map(toJson), describe(statuses));
}

export function addStatusCommand(program: Command, session: Session): void {
  program
    .command('status')
    .description('count the messages that are ready, in flight, waiting for a retry, and dead')
    .argument('[queues...]', 'default: all, where the broker lists them')
    .addOption(repeated('--wait <interval>', 'a retry interval to count, where the broker cannot list them', duration))
    .addOption(deadLetterQueueOption())
    .addHelpText('after', examples('ackord status billing shipping', "ackord status billing --json | jq '.[0].dead'"))
    .action((queues: string[], options: Options) => status(session, queues, options));
}
