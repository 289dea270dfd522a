import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { lstat, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { toExportLine } from '@ackord/core';
import { escapeControls } from '@ackord/core/transport';
import { EXIT, Failure, withOutcome } from '../exit.ts';
import { STANDARD } from '../input.ts';
import type { Session } from '../session.ts';
import { counted } from '../terminal/text.ts';
import { openDeadLetters, Selection, type SelectionOptions } from './selection.ts';

type Options = SelectionOptions & { force?: boolean };

async function checkTarget(path: string, force: boolean | undefined): Promise<void> {
  const existing = await lstat(path).catch((error) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));
  if (!existsSync(dirname(path))) throw new Failure(EXIT.notFound, `There is no directory ${dirname(path)}`);
  if (existing && !existing.isFile())
    throw new Failure(EXIT.usage, `${path} is not a plain file. Name one, or leave it out for standard output.`);
  if (existing && !force)
    throw new Failure(EXIT.usage, `${path} exists. Choose another name, or add --force to replace it.`);
}

/** The file gets its name only once it is whole and on disk. */
async function toFile(lines: AsyncIterable<string>, path: string, { force }: Options): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    // Dead letters hold customers' data.
    const file = await open(draft, 'wx', 0o600);
    await pipeline(lines, createWriteStream(draft, { fd: file, flush: true, highWaterMark: 1024 * 1024 }));
    await checkTarget(path, force);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw withOutcome(error, `${path} was not written.`);
  }
}

async function toOutput(lines: AsyncIterable<string>, { terminal, signal }: Session): Promise<void> {
  try {
    for await (const line of lines) await terminal.write(line);
    await terminal.flush();
    if (terminal.outputError)
      throw new Failure(EXIT.incomplete, `Standard output failed: ${terminal.outputError.message}`);
    if (signal.aborted) throw new Failure(EXIT.interrupted, 'Interrupted.');
  } catch (error) {
    throw withOutcome(error, 'The export is incomplete.');
  }
}

export async function exportLetters(session: Session, queue: string, path: string, options: Options): Promise<void> {
  if (path !== STANDARD) await checkTarget(path, options.force);
  const selection = new Selection(session, options);
  const letters = await openDeadLetters(session, queue, options);
  async function* lines(): AsyncGenerator<string> {
    for await (const letter of letters.list(selection.filter, selection.options)) yield toExportLine(letter);
    selection.checkStopped('No dead letter was changed.');
    if (path !== STANDARD) session.signal.throwIfAborted();
  }
  await (path === STANDARD ? toOutput(lines(), session) : toFile(lines(), path, options));
  const count = selection.progress.matched;
  const done = `Exported ${counted(count, 'dead letter')} of ${queue}`;
  if (path === STANDARD) session.terminal.note(`${done}.`);
  else await session.result({ queue, file: path, count, ...selection.coverage }, escapeControls(`${done} to ${path}.`));
  selection.reportGaps();
}
