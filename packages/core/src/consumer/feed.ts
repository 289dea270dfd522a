import { Backoff } from '../broker/backoff.ts';
import { sleep } from '../clock.ts';
import { BrokerError, toBrokerError } from '../transport/broker-error.ts';
import type { Delivery } from '../transport/envelope.ts';
import { ByteWindow } from './byte-window.ts';
import { Line, type Source } from './line.ts';
import type { Scope } from './scope.ts';

// A line that fails sooner than this does not show that the trouble is over.
const STABLE_AFTER = 3000;

/** Keeps a line to one source open: whenever it ends, repairs what is missing and opens another. */
export class Feed {
  line: Line | undefined;
  /** Resolves when the feed has stopped for good. */
  ended: Promise<void> = Promise.resolve();
  readonly #scope: Scope;
  readonly #source: Source;
  readonly #optional: boolean;
  readonly #window: ByteWindow;
  readonly #stopping = new AbortController();

  /** An `optional` source may be missing, which ends the feed. */
  constructor(scope: Scope, source: Source, optional: boolean) {
    this.#scope = scope;
    this.#source = source;
    this.#optional = optional;
    this.#window = new ByteWindow(scope.plan.prefetchBytes);
  }

  /** Attaches, or throws why it cannot. From then on the feed looks after itself. */
  async start(): Promise<void> {
    this.ended = this.#maintain(await this.#attach());
  }

  /** As `start`, with the first failure handled like any later one. */
  startInBackground(): void {
    this.ended = this.#maintain(undefined);
  }

  /** Ends intake, and opens no further line. */
  stop(): void {
    this.#stopping.abort();
    this.line?.freeze();
    void this.line?.retire();
  }

  async #attach(): Promise<Line> {
    const { runtime, plan, vitals } = this.#scope;
    const { address } = this.#source;
    if (!this.#optional) await runtime.link.prepare(address);
    let line: Line | undefined;
    let early: BrokerError | undefined;
    const receiver = await runtime.transport.open(address, {
      queue: plan.spec,
      ordered: plan.ordered && address.kind === 'queue',
      deliver: (delivery: Delivery) => line?.accept(delivery),
      fail: (error) => {
        early = error;
        line?.fail(error);
      },
      contact: () => vitals.contact(),
    });
    line = new Line(this.#scope, this.#source, receiver, this.#window);
    this.line = line;
    if (early) line.fail(early);
    else if (this.#stopping.signal.aborted) void line.retire();
    else await line.start();
    const error = line.closed && (await line.ended);
    if (error) throw error;
    vitals.contact();
    vitals.recover(this);
    return line;
  }

  async #maintain(first: Line | undefined): Promise<void> {
    const { runtime, vitals } = this.#scope;
    const { address } = this.#source;
    const { signal } = this.#stopping;
    const backoff = new Backoff(this.#scope.runtime.clock);
    for (let line = first; line || !signal.aborted; line = undefined) {
      const openedAt = runtime.clock.now();
      const error = await (line ? line.ended : this.#attach().then((opened) => opened.ended, toBrokerError));
      if (signal.aborted) break;
      if (runtime.clock.now() - openedAt >= STABLE_AFTER && !vitals.has(this)) backoff.reset();
      if (error?.kind === 'not-found') runtime.link.foundMissing(address);
      if (error?.kind === 'not-found' && this.#optional) break;
      if (error)
        vitals.fail(
          this,
          `Detached from ${address.kind === 'queue' ? 'the queue' : `its ${address.kind} queue`}; attaching again`,
          error,
        );
      await sleep(runtime.clock, backoff.next(), signal);
    }
    vitals.recover(this);
  }

  /** Drops the line at once. The broker delivers again whatever it held. */
  abort(): void {
    this.line?.fail(new BrokerError('lease-lost', 'The app stopped before the broker answered'));
  }
}
