import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type DeadLetter, type DeadLetters, readExport } from '@ackord/core';
import { escapeControls } from '@ackord/core/transport';
import { EXIT, Failure, withOutcome } from '../exit.ts';
import { nameOfInput, openInput, STANDARD } from '../input.ts';
import type { Session } from '../session.ts';
import { clip, counted, number } from '../terminal/text.ts';
import { openDeadLetters } from './selection.ts';

interface Options {
  readonly deadLetterQueue?: string;
  readonly dryRun?: boolean;
}

/** Gives `use` a path that can be read twice, which a pipe cannot. */
async function withFile(session: Session, path: string, use: (file: string) => Promise<void>): Promise<void> {
  const input = await openInput(path, session.signal);
  if (path !== STANDARD && (await stat(path)).isFile()) {
    input.destroy();
    return use(path);
  }
  const directory = await mkdtemp(join(tmpdir(), 'ackord-import-'));
  try {
    const copy = join(directory, 'input.jsonl');
    await session.unlessStopped(pipeline(input, createWriteStream(copy)));
    await use(copy);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

async function checkAndImport(
  session: Session,
  queue: string,
  letters: DeadLetters,
  file: string,
  name: string,
  dryRun: boolean,
): Promise<void> {
  const origins = new Set<string>();
  let taken = 0;
  async function* read(doing: string): AsyncGenerator<DeadLetter> {
    taken = 0;
    for await (const letter of readExport(createReadStream(file), name)) {
      if (session.signal.aborted) return;
      if (letter.queue !== queue && origins.size < 10) origins.add(letter.queue);
      taken++;
      session.terminal.progress(() => `${doing} ${number(taken)}`);
      yield letter;
    }
  }

  const count = await letters.import(read('Checked'), { dryRun: true }).catch((error) => {
    throw withOutcome(error, 'Nothing was imported.');
  });
  if (session.signal.aborted) throw new Failure(EXIT.interrupted, 'Interrupted. Nothing was imported.');
  if (count === 0) session.terminal.note(`Warning: ${name} is empty. Did its export fail?`);
  if (origins.size > 0)
    session.terminal.note(`Note: Dead letters of ${clip([...origins].join(', '), 200)} become those of ${queue}.`);
  if (!dryRun) {
    const amount = (): string =>
      `${number(taken)} of ${number(count)} were imported, and importing them again adds them twice.`;
    await letters.import(read('Imported')).catch((error) => {
      throw withOutcome(error, `Up to the first ${amount()}`);
    });
    if (taken < count)
      throw new Failure(
        session.interrupted ? EXIT.interrupted : EXIT.incomplete,
        `Stopped early. The first ${amount()}`,
      );
  }
  await session.result(
    { queue, dryRun, count },
    escapeControls(`${dryRun ? 'Would import' : 'Imported'} ${counted(count, 'dead letter')} for ${queue}.`),
  );
}

export async function importLetters(session: Session, queue: string, path: string, options: Options): Promise<void> {
  await withFile(session, path, async (file) => {
    const letters = await openDeadLetters(session, queue, options);
    await checkAndImport(session, queue, letters, file, nameOfInput(path), options.dryRun === true);
  });
}
