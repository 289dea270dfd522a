import type { Command } from 'commander';
import { deadLetterQueueOption, examples, positive, single } from '../arguments.ts';
import { collectEarly } from '../collect-early.ts';
import { STANDARD } from '../input.ts';
import type { Session } from '../session.ts';
import { exportLetters } from './export.ts';
import { importLetters } from './import.ts';
import { list } from './list.ts';
import { purge } from './purge.ts';
import { redrive } from './redrive.ts';
import { withFilter } from './selection.ts';
import { show } from './show.ts';

export function addDlqCommand(program: Command, session: Session): void {
  const dlq = program
    .command('dlq')
    .description('list, show, export, import, redrive or purge dead letters')
    .hook('preAction', collectEarly)
    .addHelpText(
      'after',
      examples(
        'ackord dlq list billing',
        'ackord dlq show billing --error timeout',
        'ackord dlq redrive billing --error timeout',
      ),
    );

  withFilter(dlq.command('list'))
    .description('count dead letters by cause')
    .option('--each', 'print a line for each dead letter instead')
    .addHelpText(
      'after',
      examples('ackord dlq list billing --newer-than 2h', 'ackord dlq list billing --cause 9f2c41d07be3 --each'),
    )
    .action((queue, options) => list(session, queue, options));

  withFilter(dlq.command('show'))
    .description('show a dead letter with its error, stack, headers and body')
    .argument('[id]', 'default: the first that fits the filter')
    .option('--raw', 'write only the bytes of the body')
    .addHelpText(
      'after',
      examples('ackord dlq show billing order-42', 'ackord dlq show billing order-42 --raw > body.bin'),
    )
    .action((queue, id, options) => show(session, queue, id, options));

  withFilter(dlq.command('export'))
    .description('copy dead letters to JSON Lines, and leave them in place')
    .argument('[file]', 'default: standard output')
    .option('--force', 'replace the file if it exists')
    .addHelpText(
      'after',
      examples(
        'ackord dlq export billing billing.jsonl',
        'ackord dlq export billing --older-than 7d | gzip > old.jsonl.gz',
      ),
    )
    .action((queue, file, options) => exportLetters(session, queue, file ?? STANDARD, options));

  dlq
    .command('import')
    .description('add the dead letters of an export to those of a queue')
    .argument('<queue>', 'the queue to which a redrive will send them')
    .argument('[file]', 'default: standard input')
    .addOption(deadLetterQueueOption())
    .option('--dry-run', 'only check the file')
    .addHelpText(
      'after',
      examples('ackord dlq import billing billing.jsonl', 'gunzip < old.jsonl.gz | ackord dlq import billing'),
    )
    .action((queue, file, options) => importLetters(session, queue, file ?? STANDARD, options));

  withFilter(dlq.command('redrive'))
    .description('send dead letters back to the queue that failed, with fresh attempts')
    .option('--dry-run', 'only show what would be sent')
    .addOption(single('--rate <per-second>', 'send no faster than this', positive))
    .addHelpText(
      'after',
      examples(
        'ackord dlq redrive billing --error timeout --dry-run',
        'ackord dlq redrive billing --cause 9f2c41d07be3 --rate 50',
      ),
    )
    .action((queue, options) => redrive(session, queue, options));

  withFilter(dlq.command('purge'))
    .description('delete dead letters for good, after asking')
    .option('--dry-run', 'only show what would be deleted')
    .option('-y, --yes', 'do not ask')
    .addHelpText(
      'after',
      examples('ackord dlq purge billing --reason undecodable', 'ackord dlq purge billing --older-than 30d --yes'),
    )
    .action((queue, options) => purge(session, queue, options));
}
