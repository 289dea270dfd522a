import type { Resource } from '@ackord/core/transport';
import type { Command } from 'commander';
import { type AppChoice, loadApp, withAppOptions } from '../app/load-app.ts';
import { mermaid } from '../app/mermaid.ts';
import { examples, single } from '../arguments.ts';
import { EXIT, Failure } from '../exit.ts';
import type { Session } from '../session.ts';
import { clip, table } from '../terminal/text.ts';

const OTHER_BROKERS =
  'The broker decides: definitions needs --url amqp://HOST, and terraform --url sqs://REGION or pubsub://PROJECT. No connection is made.';

const settingsOf = ({ settings }: Resource): string =>
  Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(' ');

const flowsOf = ({ flowsTo }: Resource): string =>
  flowsTo.map(({ name, label }) => (label ? `${name} (${clip(label, 40)})` : name)).join(', ');

const describe = (resources: readonly Resource[]): string =>
  table([
    ['TYPE', 'NAME', 'ROLE', 'FLOWS TO', 'SETTINGS'],
    ...resources.map((each) => [each.type, each.name, each.role, flowsOf(each), settingsOf(each)]),
  ]);

async function topology(session: Session, options: AppChoice & { format?: string }): Promise<void> {
  if (session.json && options.format) throw new Failure(EXIT.usage, 'Give --format or --json, not both.');
  const { transport, resources, exporters, topology } = await (await loadApp(session, options)).inspect.topology();
  if (resources.length + topology.targets.length === 0)
    throw new Failure(EXIT.usage, `The app in ${options.app} has no consumers, topics or queues.`);
  const writers = new Map(
    Object.entries({ table: () => describe(resources), mermaid: () => mermaid(resources), ...exporters }),
  );
  const write = writers.get(options.format?.toLowerCase() ?? 'table');
  if (!write)
    throw new Failure(
      EXIT.usage,
      `On ${transport}, --format is one of ${[...writers.keys()].join(', ')}. ${OTHER_BROKERS}`,
    );
  await session.result({ transport, resources, sendsTo: topology.targets }, write().trimEnd());
  if (topology.targets.length > 0)
    session.terminal.note(
      `Note: The app also sends to ${topology.targets.join(', ')}, which their consumers provision.`,
    );
}

export function addTopologyCommand(program: Command, session: Session): void {
  withAppOptions(program.command('topology'))
    .description('print what an app needs at its broker, without connecting')
    .addOption(
      single('--format <format>', 'table (default), mermaid, definitions (RabbitMQ) or terraform (SQS, Pub/Sub)'),
    )
    .addHelpText(
      'after',
      examples(
        'ackord topology --app src/worker.ts',
        'ackord topology --app src/worker.ts --url amqp://localhost --format definitions > definitions.json',
        'ackord topology --app src/worker.ts --url sqs://eu-west-1 --format terraform > queues.tf',
      ),
    )
    .action((options) => topology(session, options));
}
