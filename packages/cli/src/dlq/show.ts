import { causeOf, type DeadLetter, type Headers, toExportLine, viewBody } from '@ackord/core';
import { escapeControls, headersToJson } from '@ackord/core/transport';
import { EXIT, Failure } from '../exit.ts';
import type { Session } from '../session.ts';
import { block, counted } from '../terminal/text.ts';
import { nothingFound } from './list.ts';
import { openDeadLetters, Selection, type SelectionOptions } from './selection.ts';

const MAX_BODY_CHARACTERS = 64 * 1024;

const section = (title: string, text: string | undefined): string[] => (text ? [`\n${title}\n${block(text)}`] : []);

const linesOf = (headers: Headers): string =>
  Object.entries(headers)
    .map(([name, value]) => escapeControls(`${name}: ${JSON.stringify(headersToJson(value))}`))
    .join('\n');

function describe(letter: DeadLetter): string {
  const { error } = letter;
  const body = viewBody(letter, MAX_BODY_CHARACTERS);
  const facts = Object.entries({
    Id: letter.id,
    Queue: letter.queue,
    Reason: letter.reason,
    Cause: causeOf(letter).id,
    Attempts: letter.attempts,
    'Failed at': letter.failedAt.toISOString(),
    Topic: letter.topic,
    Key: letter.key,
    'Ordering key': letter.orderingKey,
    'Content type': letter.contentType,
    Encoding: letter.contentEncoding,
  }).filter(([, value]) => value !== undefined);
  const about = [
    body.kind,
    counted(body.bytes, 'byte'),
    body.compressed && 'decompressed',
    body.truncated && 'only the start; --raw gives all',
    body.problem,
  ];
  return [
    ...facts.map(([name, value]) => escapeControls(`${name.padEnd(14)}${value}`)),
    ...section('Error', `${error.name}: ${error.message}`),
    ...section('Stack', error.stack),
    ...section('Headers', linesOf(letter.headers)),
    ...section('Properties', linesOf(letter.properties)),
    ...section(escapeControls(`Body (${about.filter(Boolean).join(', ')})`), body.text || '(empty)'),
  ].join('\n');
}

export async function show(
  session: Session,
  queue: string,
  id: string | undefined,
  options: SelectionOptions & { raw?: boolean },
): Promise<void> {
  const { terminal } = session;
  const ids = id === undefined ? options.id : [id, ...(options.id ?? [])];
  if (options.raw && session.json) throw new Failure(EXIT.usage, 'Give --raw or --json, not both.');
  if (options.raw && process.stdout.isTTY)
    throw new Failure(EXIT.usage, 'Raw bytes could steer the terminal. Send them to a file or a pipe.');
  if (options.raw && Math.max(options.limit ?? 1, ids?.length ?? 1) > 1)
    throw new Failure(EXIT.usage, '--raw writes one body. For more, use "dlq export".');
  const selection = new Selection(session, {
    ...options,
    id: ids,
    limit: options.limit ?? (ids && ids.length > 1 ? undefined : 1),
  });
  let shown = 0;
  for await (const letter of (await openDeadLetters(session, queue, options)).list(
    selection.filter,
    selection.options,
  )) {
    if (options.raw) await terminal.write(letter.raw);
    else
      await terminal.write(
        session.json ? toExportLine(letter) : `${shown > 0 ? '\n---\n\n' : ''}${describe(letter)}\n`,
      );
    shown++;
  }
  selection.checkStopped('Nothing was changed.');
  selection.reportGaps();
  if (shown === 0 && !ids) throw new Failure(EXIT.notFound, nothingFound(queue, selection));
}
