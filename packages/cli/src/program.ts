import { escapeControls } from '@ackord/core/transport';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { duration, examples, single } from './arguments.ts';
import { addDoctorCommand } from './commands/doctor.ts';
import { addSendCommands } from './commands/send.ts';
import { addStatusCommand } from './commands/status.ts';
import { addTopologyCommand } from './commands/topology.ts';
import { addDlqCommand } from './dlq/dlq.ts';
import { EXIT, exitCodeOf, messageOf } from './exit.ts';
import { type CreateApp, Session } from './session.ts';
import { redact } from './terminal/text.ts';
import { addUiCommand } from './ui/command.ts';

const EXIT_CODES = `
Exit codes:
  0 done   1 failed   2 wrong usage or input   3 broker unreachable   4 not found
  5 only part could be seen, written or checked   6 doctor found faults   130 interrupted`;

function define(program: Command, session: Session): void {
  program
    .description('Look into queues, and bring dead letters back, on RabbitMQ, SQS, Pub/Sub or the embedded broker.')
    .version(manifest.version)
    .addOption(single('--url <url>', 'the broker (default: ACKORD_URL, then file:.ackord/broker.db)'))
    .addOption(single('--timeout <duration>', 'how long to keep trying a broker that is down (default: 5s)', duration))
    .option('--json', 'print results as JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(redact(text).split('\n').map(escapeControls).join('\n')) })
    .showHelpAfterError('Add --help for usage and examples.')
    .exitOverride()
    .hook('preAction', (_, command) => {
      // The dashboard runs until a signal, and listens for it itself.
      if (command.name() !== 'ui') session.listen();
    })
    .addHelpText(
      'after',
      `${examples('export ACKORD_URL=amqp://localhost', 'ackord status billing', 'ackord dlq list billing', 'ackord dlq redrive billing --error timeout --rate 50')}\n${EXIT_CODES}`,
    );
  addStatusCommand(program, session);
  addSendCommands(program, session);
  addDlqCommand(program, session);
  addTopologyCommand(program, session);
  addDoctorCommand(program, session);
  addUiCommand(program, async () => session.open());
}

/** Runs the `ackord` command with the arguments after its name. Resolves with the exit code, once all is written. */
export async function runCommand(createApp: CreateApp, argv: readonly string[]): Promise<number> {
  const program = new Command('ackord');
  const session = new Session(program, createApp);
  define(program, session);
  try {
    await program.parseAsync(argv, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) session.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
    else {
      session.terminal.note(`ackord: ${messageOf(error)}`);
      session.exitCode = exitCodeOf(error);
    }
  }
  await session.close();
  const { outputError } = session.terminal;
  // A reader that has seen enough is no failure. A full disk is.
  if (!outputError || outputError.code === 'EPIPE' || session.exitCode !== EXIT.ok) return session.exitCode;
  session.terminal.note(`ackord: The output is incomplete. ${outputError.message}`);
  return EXIT.failed;
}
