import { type App, type Finding, loadPolicy } from '@ackord/core';
import { escapeControls } from '@ackord/core/transport';
import { type Command, Option } from 'commander';
import { type AppChoice, loadApp, withAppOptions } from '../app/load-app.ts';
import { examples, single } from '../arguments.ts';
import { EXIT, exitCodeOf, Failure } from '../exit.ts';
import type { Session } from '../session.ts';
import { counted, redact } from '../terminal/text.ts';

type Severity = Finding['severity'] | 'policy';
type Entry = Omit<Finding, 'severity'> & { readonly severity: Severity };

interface Options extends AppChoice {
  readonly policy?: string;
  readonly offline?: boolean;
  readonly failOn: Finding['severity'];
}

/** The worst first. */
const SEVERITIES: readonly Severity[] = ['policy', 'loss', 'warning', 'unverified'];
const rank = (severity: Severity): number => SEVERITIES.indexOf(severity);

async function diagnose(session: Session, app: App, queue: string): Promise<Finding[]> {
  // Only a broker that is down ends the command here. The diagnosis says the rest, queue by queue.
  await session
    .reach(app, () => app.inspect.checkQueue(queue))
    .catch((error) => {
      if (session.signal.aborted || exitCodeOf(error) === EXIT.unreachable) throw error;
    });
  return session.unlessStopped(app.inspect.diagnose());
}

function describe(findings: readonly Entry[], checked: string): string {
  const entries = findings.map(({ severity, queue, problem, fix }) =>
    [`${severity.toUpperCase()}  ${queue}: ${problem}`, `  Fix: ${fix}`]
      .map((line) => escapeControls(redact(line)))
      .join('\n'),
  );
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? `${length} ${severity}` : [];
  });
  return [...entries, escapeControls(`${checked}: ${counts.join(', ') || 'nothing to fix'}.`)].join('\n\n');
}

async function doctor(session: Session, options: Options): Promise<void> {
  if (options.offline && !options.policy)
    throw new Failure(EXIT.usage, '--offline checks only the policy, so it needs --policy.');
  const app = await loadApp(session, options);
  const { transport, topology } = await app.inspect.topology();
  const first = topology.queues[0]?.name ?? topology.targets[0];
  if (first === undefined)
    throw new Failure(EXIT.usage, `The app in ${options.app} has no consumers or queues to check.`);

  const departures = options.policy ? app.inspect.departures(await loadPolicy(options.policy)) : [];
  const findings: Entry[] = [
    ...departures.map((departure) => ({ severity: 'policy' as const, ...departure })),
    ...(options.offline ? [] : await diagnose(session, app, first)),
  ].sort((a, b) => rank(a.severity) - rank(b.severity));

  const against = [!options.offline && `the ${transport} broker`, options.policy].filter(Boolean).join(' and ');
  const checked = `Checked ${counted(topology.queues.length, 'consumer')} against ${against}`;
  await session.result(
    { transport, queues: topology.queues.map(({ name }) => name), findings },
    describe(findings, checked),
  );
  const worst = findings[0]?.severity;
  if (worst && rank(worst) <= rank(options.failOn))
    session.exitCode = worst === 'unverified' ? EXIT.incomplete : EXIT.findings;
}

export function addDoctorCommand(program: Command, session: Session): void {
  withAppOptions(program.command('doctor'))
    .description('find settings at the broker that lose or loop messages, each with its fix')
    .addOption(single('--policy <file>', 'a file or package with the retry policy that every consumer must have'))
    .option('--offline', 'check only --policy, and make no connection')
    .addOption(
      new Option('--fail-on <severity>', 'the mildest finding that fails the command')
        .choices(SEVERITIES.slice(1))
        .default('unverified'),
    )
    .addHelpText(
      'after',
      examples(
        'ackord doctor --app src/worker.ts',
        'ackord doctor --app src/worker.ts --policy retry-policy.json --offline',
      ),
    )
    .action((options) => doctor(session, options));
}
