import { Backoff } from '../broker/backoff.ts';
import { sleep } from '../clock.ts';
import { type BrokerError, toBrokerError } from '../transport/broker-error.ts';
import type { Inflow, Inlet } from '../transport/receiver.ts';
import type { Line } from './line.ts';
import type { Scope } from './scope.ts';

// A stream that ends sooner than this does not show that the trouble is over.
const STABLE_AFTER = 1000;

/** Keeps one inlet flowing. What is held outlives a stream, so one that ends is replaced and the line stays open. */
export class Tap {
  readonly #scope: Scope;
  readonly #line: Line;
  readonly #inlet: Inlet;
  readonly #closing = new AbortController();
  #stream: Promise<Inflow> | undefined;

  constructor(scope: Scope, line: Line, inlet: Inlet) {
    this.#scope = scope;
    this.#line = line;
    this.#inlet = inlet;
  }

  /** Attaches, or throws why it cannot. From then on the tap looks after itself. */
  async open(): Promise<void> {
    void this.#keep(await this.#attach());
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#scope.vitals.recover(this);
    await this.#stream?.then((stream) => stream.finish()).catch(() => {});
  }

  async #attach(): Promise<Inflow> {
    this.#stream = this.#inlet();
    const stream = await this.#stream;
    if (await stream.attached) return stream;
    throw await stream.ended;
  }

  async #keep(first: Inflow): Promise<void> {
    const { runtime, vitals } = this.#scope;
    const { signal } = this.#closing;
    const backoff = new Backoff(runtime.clock);
    const outlive = async (stream: Inflow): Promise<BrokerError | undefined> => {
      const attachedAt = runtime.clock.now();
      vitals.recover(this);
      const cause = await stream.ended;
      if (runtime.clock.now() - attachedAt >= STABLE_AFTER) backoff.reset();
      // Brokers end healthy streams too, so it is trouble only if the next one does not attach.
      return cause.kind === 'transient' ? undefined : cause;
    };
    for (let error = await outlive(first); !signal.aborted; ) {
      if (error?.kind === 'not-found') return this.#line.fail(error);
      if (error) vitals.fail(this, 'Cannot receive', error);
      await sleep(runtime.clock, backoff.next(), signal);
      if (!signal.aborted) error = await this.#attach().then(outlive, toBrokerError);
    }
  }
}
