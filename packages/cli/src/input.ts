import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { addAbortSignal, type Readable } from 'node:stream';
import { EXIT, Failure } from './exit.ts';

/** The name that stands for standard input or output. */
export const STANDARD = '-';

export const nameOfInput = (path: string): string => (path === STANDARD ? 'Standard input' : path);

/** The bytes of a file, or of standard input unless that is a terminal, where the command would seem to hang. */
export async function openInput(path: string, signal: AbortSignal): Promise<Readable> {
  if (path === STANDARD) {
    if (process.stdin.isTTY) throw new Failure(EXIT.usage, 'There is nothing to read. Name the input, or pipe it in.');
    return addAbortSignal(signal, process.stdin);
  }
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Failure(EXIT.notFound, `There is no file ${path}`) : error;
  });
  if (found.isDirectory()) throw new Failure(EXIT.usage, `${path} is a directory`);
  return createReadStream(path, { signal });
}
