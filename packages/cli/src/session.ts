import { setTimeout as sleep } from 'node:timers/promises';
import { type App, type AppOptions, BrokerError, formatDuration, type Logger, type ProvisionMode } from '@ackord/core';
import { onStopSignal } from '@ackord/core/transport';
import type { Command } from 'commander';
import { EXIT, Failure, withOutcome } from './exit.ts';
import { Terminal } from './terminal/terminal.ts';
import { clip } from './terminal/text.ts';

/** Makes an app from a URL, as `createApp` of the `ackord` package does. */
export type CreateApp = (options: AppOptions) => App;

interface GlobalOptions {
  readonly url?: string;
  readonly timeout?: number;
  readonly json?: boolean;
}

const DEFAULT_TIMEOUT = 5000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** What the commands of one run share: the terminal, the broker, and the wish to stop. */
export class Session {
  /** Set by a command that did its work, and still has something to tell a script. */
  exitCode: number = EXIT.ok;
  interrupted = false;
  /** The name of the transport, after `reach`. */
  transport: string | undefined;
  readonly terminal: Terminal;
  readonly #program: Command;
  readonly #createApp: CreateApp;
  readonly #stop = new AbortController();
  readonly #apps: App[] = [];
  readonly #warnings = new Set<string>();

  constructor(program: Command, createApp: CreateApp) {
    this.#program = program;
    this.#createApp = createApp;
    this.terminal = new Terminal(this.#stop);
  }

  /** Aborts on Ctrl-C, and when standard output closes. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  get json(): boolean {
    return this.#program.opts<GlobalOptions>().json === true;
  }

  get timeout(): number {
    return this.#program.opts<GlobalOptions>().timeout ?? DEFAULT_TIMEOUT;
  }

  /** What the command line says about any app. */
  get appOptions(): AppOptions {
    const { url } = this.#program.opts<GlobalOptions>();
    const warn: Logger['warn'] = ({ error }, message) => {
      const text = `Warning: ${message}${typeof error === 'string' ? ` (${error})` : ''}`;
      if (!this.#warnings.has(text)) this.terminal.note(text);
      this.#warnings.add(text);
    };
    return { ...(url && { url }), sendTimeout: this.timeout, logger: { debug() {}, info() {}, warn, error: warn } };
  }

  /** Lets the first signal end the work in good order, and the second end the process. */
  listen(): void {
    const interrupt = (): void => {
      if (this.interrupted) return;
      this.interrupted = true;
      this.#stop.abort();
      setTimeout(
        () => this.terminal.note('Handing messages back. Another Ctrl-C exits at once, and loses nothing.'),
        2000,
      ).unref();
    };
    onStopSignal(SIGNALS, interrupt, () => {
      for (const signal of SIGNALS) process.on(signal, () => process.exit(EXIT.interrupted));
    });
    // A closing terminal hangs up more than once.
    process.on('SIGHUP', interrupt);
  }

  /** An app that is never started, and by default creates nothing at the broker. */
  open(provision: ProvisionMode = 'verify'): App {
    return this.adopt(this.#createApp({ ...this.appOptions, provision }));
  }

  /** Has an app stopped when the command ends. */
  adopt(app: App): App {
    this.#apps.push(app);
    return app;
  }

  /** Waits for work that changes nothing, unless the command is stopped first. */
  unlessStopped<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(new Failure(EXIT.interrupted, 'Interrupted.'));
      if (this.signal.aborted) stop();
      this.signal.addEventListener('abort', stop);
      work.then(resolve, reject).finally(() => this.signal.removeEventListener('abort', stop));
    });
  }

  /** Makes first contact. A broker that takes the connection and says nothing would use up its client's own patience. */
  async reach<Result>(app: App, ask: () => Promise<Result>): Promise<Result> {
    // Loading a client library is not the broker's time.
    this.transport = (await app.inspect.topology()).transport;
    const silence = sleep(this.timeout * 2, undefined, { ref: false }).then(() => {
      throw new BrokerError(
        'transient',
        `It gave no answer in ${formatDuration(this.timeout * 2)}; --timeout waits longer.`,
      );
    });
    return this.unlessStopped(Promise.race([ask(), silence]));
  }

  /** Makes sure of a queue. For a missing one, the error names those that exist. */
  async findQueue(app: App, queue: string): Promise<void> {
    try {
      await this.reach(app, () => app.inspect.checkQueue(queue));
    } catch (error) {
      if (!(error instanceof BrokerError) || error.kind !== 'not-found') throw error;
      const known = await this.reach(app, () => app.inspect.queues()).catch(() => undefined);
      throw known?.length ? withOutcome(error, `The broker has: ${clip(known.join(', '), 400)}`) : error;
    }
  }

  /** Prints a result as JSON or for people, as the command line asks. */
  result(json: unknown, text: string): Promise<void> {
    return this.json ? this.terminal.json(json) : this.terminal.print(text);
  }

  async close(): Promise<void> {
    await Promise.all(this.#apps.map((app) => app.stop()));
    await this.terminal.flush();
  }
}
