import { once } from 'node:events';
import { createInterface } from 'node:readline/promises';
import { escapeControls } from '@ackord/core/transport';
import { redact } from './text.ts';

const CLEAR_LINE = '\r\x1b[K';
const REDRAW_EVERY = 200;
const LOG_EVERY = 5000;

/** Results on standard output; notes, progress and questions on standard error. */
export class Terminal {
  /** Why standard output takes no more, such as `EPIPE` after `| head`. */
  outputError: NodeJS.ErrnoException | undefined;
  readonly #write = process.stdout.write.bind(process.stdout);
  readonly #stop: AbortController;
  #progressAt = performance.now();
  #showsProgress = false;

  /** Aborts `stop` when standard output fails. */
  constructor(stop: AbortController) {
    this.#stop = stop;
    process.stdout.on('error', (error) => this.#fail(error));
    // With nowhere to report, the work must still end in good order.
    process.stderr.on('error', () => {});
  }

  /** Writes as it is, and waits for a slow reader. */
  async write(data: string | Uint8Array): Promise<void> {
    if (this.outputError) return;
    if (process.stdout.isTTY) this.#clear();
    if (!this.#write(data)) await once(process.stdout, 'drain', { signal: this.#stop.signal }).catch(() => {});
  }

  print(text: string): Promise<void> {
    return this.write(`${text}\n`);
  }

  json(value: unknown): Promise<void> {
    return this.print(escapeControls(JSON.stringify(value)));
  }

  /** Resolves once the reader has all that was written, or the command is stopped. */
  async flush(): Promise<void> {
    this.#clear();
    if (this.#stop.signal.aborted) return;
    await new Promise<void>((resolve) => {
      this.#stop.signal.addEventListener('abort', () => resolve());
      this.#write('', (error) => resolve(error ? this.#fail(error) : undefined));
    });
  }

  note(text: string): void {
    this.#clear();
    process.stderr.write(`${escapeControls(redact(text))}\n`);
  }

  /** Redraws one line on a terminal, and elsewhere adds a line now and then. */
  progress(describe: () => string): void {
    const { isTTY, columns } = process.stderr;
    if (performance.now() - this.#progressAt < (isTTY ? REDRAW_EVERY : LOG_EVERY)) return;
    this.#progressAt = performance.now();
    process.stderr.write(isTTY ? CLEAR_LINE + describe().slice(0, (columns || 80) - 1) : `${describe()}\n`);
    this.#showsProgress = isTTY;
  }

  /** Resolves with the answer, or with nothing after Ctrl-C or Ctrl-D. */
  async ask(question: string): Promise<string | undefined> {
    this.#clear();
    const lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
    try {
      const answer = lines.question(escapeControls(question), { signal: this.#stop.signal }).catch(() => undefined);
      return await Promise.race([answer, once(lines, 'close').then(() => undefined)]);
    } finally {
      lines.close();
    }
  }

  /** Sends what other code prints to standard error, where it cannot spoil a result. */
  reserveOutput(): void {
    process.stdout.write = process.stderr.write.bind(process.stderr);
  }

  #fail(error: Error): void {
    this.outputError ??= error;
    this.#stop.abort();
  }

  #clear(): void {
    if (this.#showsProgress) process.stderr.write(CLEAR_LINE);
    this.#showsProgress = false;
  }
}
