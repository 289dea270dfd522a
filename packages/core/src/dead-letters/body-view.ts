import { decodeBody } from '../codec/decode.ts';
import { type DeadLetter, envelopeOf } from './dead-letter.ts';

/** A dead letter's body for people to read. It is untrusted: escape it for the page or the terminal. */
export interface BodyView {
  readonly kind: 'json' | 'text' | 'binary';
  /** JSON with indentation and every number as it was written, the text itself, or a hex dump. */
  readonly text: string;
  /** The size of the body, after decompression. */
  readonly bytes: number;
  readonly compressed: boolean;
  /** Whether `text` is only the start. Such a text must not be sent back as an edit. */
  readonly truncated: boolean;
  /** Why a body that is declared as compressed is shown as it came. */
  readonly problem?: string | undefined;
}

const DEFAULT_MAX_CHARACTERS = 1024 * 1024;
const MAX_INDENT = 32;
const HEX_ROW_BYTES = 16;
const HEX_ROW_CHARACTERS = 76;

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Indents valid JSON token by token. Parsing and printing it would round a long id or amount. */
function indentJson(json: string, maxCharacters: number): string {
  let text = '';
  let depth = 0;
  let inString = false;
  const newLine = (): string => `\n${'  '.repeat(Math.min(depth, MAX_INDENT))}`;
  for (const [token] of json.matchAll(/\\.|\{\s*\}|\[\s*\]|[^"\\{}[\],:]+|./gs)) {
    if (token === '"') inString = !inString;
    if (inString) text += token;
    else if (token === '{' || token === '[') {
      depth++;
      text += token + newLine();
    } else if (token === '}' || token === ']') {
      depth--;
      text += newLine() + token;
    } else if (token === ',') text += token + newLine();
    else text += token === ':' ? ': ' : token.replace(/\s+/g, '');
    if (text.length > maxCharacters) break;
  }
  return text;
}

function hexDump(bytes: Uint8Array, maxCharacters: number): string {
  const rows: string[] = [];
  for (let at = 0; at < bytes.length && (rows.length - 1) * HEX_ROW_CHARACTERS <= maxCharacters; at += HEX_ROW_BYTES) {
    const row = Buffer.from(bytes.subarray(at, at + HEX_ROW_BYTES));
    const hex = row.toString('hex').replace(/../g, '$& ');
    const letters = row.toString('latin1').replace(/[^ -~]/g, '.');
    rows.push(`${at.toString(16).padStart(8, '0')}  ${hex.padEnd(HEX_ROW_BYTES * 3)} ${letters}`);
  }
  return rows.join('\n');
}

function render(letter: DeadLetter, bytes: Uint8Array, maxCharacters: number): Pick<BodyView, 'kind' | 'text'> {
  // Without its plain JSON type, a JSON string keeps its quotes.
  const contentType = letter.contentType === 'application/json' ? 'text/plain' : letter.contentType;
  const plain = { body: bytes, headers: letter.headers, contentType, contentEncoding: 'identity' };
  const text = attempt(() => decodeBody(plain, 'text') as string);
  if (text === undefined || text.includes('\0')) return { kind: 'binary', text: hexDump(bytes, maxCharacters) };
  if (attempt(() => JSON.parse(text)) === undefined) return { kind: 'text', text };
  return { kind: 'json', text: indentJson(text, maxCharacters) };
}

/** Shows any body, decompressed and decoded as a consumer would, in at most `maxCharacters`. It never throws. */
export function viewBody(letter: DeadLetter, maxCharacters: number = DEFAULT_MAX_CHARACTERS): BodyView {
  let bytes = letter.raw;
  let problem: string | undefined;
  try {
    bytes = decodeBody(envelopeOf(letter), 'bytes') as Uint8Array;
  } catch (error) {
    problem = (error as Error).message;
  }
  const { kind, text } = render(letter, bytes, maxCharacters);
  return {
    kind,
    text: text.slice(0, maxCharacters),
    bytes: bytes.length,
    compressed: Buffer.compare(bytes, letter.raw) !== 0,
    truncated: text.length > maxCharacters,
    problem,
  };
}
