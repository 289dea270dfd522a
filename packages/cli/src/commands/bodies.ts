import { isUtf8 } from 'node:buffer';
import { EXIT, Failure } from '../exit.ts';
import { nameOfInput, openInput, STANDARD } from '../input.ts';

/** Where the bodies of a `send` or `publish` come from, and what they are. */
export interface BodyOptions {
  readonly file?: string;
  readonly lines?: boolean;
  readonly contentType?: string;
  readonly contentEncoding?: string;
}

const MAX_INPUT_BYTES = 128 * 1024 * 1024;

async function readAll(path: string, signal: AbortSignal): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of await openInput(path, signal)) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES)
      throw new Failure(EXIT.usage, `${nameOfInput(path)} is past the limit of 128 MiB. Send it in parts.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function checkJson(text: string, where: string): void {
  try {
    JSON.parse(text);
  } catch (error) {
    const ways = 'For one message a line add --lines; for other content, --content-type text/plain or the like.';
    throw new Failure(EXIT.usage, `${where} is not JSON (${(error as Error).message}). Nothing was sent. ${ways}`);
  }
}

/** Reads and checks every body before any is sent. JSON goes as it was written, so that long numbers stay exact. */
export async function readBodies(
  argument: string | undefined,
  options: BodyOptions,
  signal: AbortSignal,
): Promise<Buffer[]> {
  const { file, lines, contentType = 'application/json', contentEncoding } = options;
  if (argument !== undefined && file !== undefined) throw new Failure(EXIT.usage, 'Give a body or --file, not both.');
  const path = argument === undefined || argument === STANDARD ? (file ?? STANDARD) : undefined;
  const name = path === undefined ? 'The body' : nameOfInput(path);
  const bytes = path === undefined ? Buffer.from(argument as string) : await readAll(path, signal);
  const isJson = /[/+]json\s*(;|$)/i.test(contentType) && contentEncoding === undefined;
  if (!isJson && !lines) return [bytes];

  if (!isUtf8(bytes) || bytes.includes(0))
    throw new Failure(
      EXIT.usage,
      `${name} is not UTF-8 text. Save it as UTF-8, or give its --content-type to send it as it is.`,
    );
  const text = new TextDecoder().decode(bytes);
  const bodies = (lines ? text.split(/\r\n?|\n/) : [text]).flatMap((part, index) => {
    if (part.trim() === '') return [];
    if (isJson) checkJson(part.trim(), lines ? `${name}, line ${index + 1},` : name);
    return [Buffer.from(isJson ? part.trim() : part)];
  });
  if (bodies.length === 0) throw new Failure(EXIT.usage, `${name} is empty. Nothing was sent.`);
  return bodies;
}
