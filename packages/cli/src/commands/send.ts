import { randomUUID } from 'node:crypto';
import type { App, Headers, SendOptions } from '@ackord/core';
import { escapeControls } from '@ackord/core/transport';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { duration, examples, repeated, single } from '../arguments.ts';
import { EXIT, Failure, withOutcome } from '../exit.ts';
import type { Session } from '../session.ts';
import { counted, number } from '../terminal/text.ts';
import { type BodyOptions, readBodies } from './bodies.ts';

type Verb = 'send' | 'publish';
type Options = BodyOptions & Omit<SendOptions, 'headers'> & { header?: [string, string][]; headers?: Headers };

const BATCH = 200;

function header(text: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write it as name=value.');
  return [name, value as string];
}

function headerTable(text: string): Headers {
  try {
    if (text.trimStart().startsWith('{')) return JSON.parse(text);
  } catch {
    // Refused below, like any other text.
  }
  throw new InvalidArgumentError('It must be a JSON object.');
}

async function connect(session: Session, verb: Verb, name: string, { delay }: Options): Promise<App> {
  const app = session.open();
  if (verb === 'send') await session.findQueue(app, name);
  else await session.reach(app, () => app.inspect.checkTopic(name));
  // The wait for a delay is made on first use, and only once its queue is known to exist.
  return delay ? session.open('create') : app;
}

async function send(
  session: Session,
  verb: Verb,
  name: string,
  body: string | undefined,
  options: Options,
): Promise<void> {
  const {
    file: _file,
    lines: _lines,
    header: pairs = [],
    headers: typed,
    contentType = 'application/json',
    ...rest
  } = options;
  const bodies = await session.unlessStopped(readBodies(body, options, session.signal));
  const headers = { ...typed, ...Object.fromEntries(pairs) };
  const app = await connect(session, verb, name, options);
  const ids: string[] = [];
  const soFar = (): string => `${number(ids.length)} of ${counted(bodies.length, 'message')}`;

  for (let from = 0; from < bodies.length; from += BATCH) {
    if (session.signal.aborted) throw new Failure(EXIT.interrupted, `Interrupted after the first ${soFar()}.`);
    const results = await Promise.allSettled(
      bodies.slice(from, from + BATCH).map(async (bytes) => {
        const id = rest.id ?? randomUUID();
        await app[verb](name, bytes, { ...rest, id, headers, contentType });
        return id;
      }),
    );
    for (const result of results) if (result.status === 'fulfilled') ids.push(result.value);
    const failure = results.find((result) => result.status === 'rejected');
    if (failure && bodies.length === 1) throw failure.reason;
    if (failure) {
      const first = from + results.indexOf(failure) + 1;
      throw withOutcome(
        failure.reason,
        `Message ${first} was the first to fail. The broker confirmed ${soFar()}, and none after message ${from + results.length} was tried.`,
      );
    }
    session.terminal.progress(() => `Sent ${soFar()}`);
  }
  const what = ids.length === 1 ? `message ${ids[0]}` : counted(ids.length, 'message');
  await session.result(
    { count: ids.length, ids },
    escapeControls(`${verb === 'send' ? 'Sent' : 'Published'} ${what} to ${name}.`),
  );
}

function addVerb(program: Command, session: Session, verb: Verb, target: string): Command {
  return program
    .command(verb)
    .argument(target)
    .argument('[body]', 'JSON, unless --content-type says otherwise (default: --file, then standard input)')
    .addOption(single('--file <path>', 'read the body from a file'))
    .addOption(
      new Option('--lines', 'make a message of each line').conflicts(['id', 'deduplicationId', 'contentEncoding']),
    )
    .addOption(single('--id <id>', 'the message id (default: a random one)'))
    .addOption(single('--key <key>', 'the key that subscriptions match'))
    .addOption(repeated('--header <name=value>', 'a text header', header))
    .addOption(single('--headers <json>', 'headers of any type, as a JSON object', headerTable))
    .addOption(single('--ordering-key <key>', 'keep the order of messages with this key'))
    .addOption(single('--deduplication-id <id>', 'have the broker drop a repeat'))
    .addOption(single('--content-type <type>', 'default: application/json; other content is sent as it is'))
    .addOption(single('--content-encoding <name>', 'how the given bytes are compressed, such as gzip'))
    .action((name: string, body: string | undefined, options: Options) => send(session, verb, name, body, options));
}

export function addSendCommands(program: Command, session: Session): void {
  addVerb(program, session, 'send', '<queue>')
    .description('send a message to one queue')
    .addOption(single('--delay <duration>', 'keep it from its consumer for this long', duration))
    .addHelpText(
      'after',
      examples(
        `ackord send billing '{"order":42}'`,
        'ackord send billing --file order.json --delay 5m',
        'ackord send billing --lines < orders.jsonl',
      ),
    );
  addVerb(program, session, 'publish', '<topic>')
    .description('publish a message to every queue that subscribes to it')
    .addHelpText('after', examples(`ackord publish orders '{"order":42}' --key order.created --header tenant=acme`));
}
