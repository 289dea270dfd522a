import { setTimeout as sleep } from 'node:timers/promises';
import { type BrokerError, toBrokerError } from '@ackord/core/transport';
import type { Client } from './client.ts';
import { Stream, type StreamOptions } from './stream.ts';

/** A server that closes every stream at once is not asked more often than this. */
const SHORTEST_LIFE = 1000;

/**
 * Keeps one subscription flowing. The service closes healthy streams every few minutes and their ack ids stay valid,
 * so a stream that worked is replaced here. Any other failure is core's to repeat.
 */
export class Tap {
  readonly #client: Client;
  readonly #options: StreamOptions;
  readonly #closing = new AbortController();
  #stream: Promise<Stream> | undefined;

  constructor(client: Client, options: StreamOptions) {
    this.#client = client;
    this.#options = options;
  }

  /** Resolves once attached. `fail` hears of what goes wrong after that. */
  async open(fail: (error: BrokerError) => void): Promise<void> {
    this.#keep(await this.#attach()).catch((error) => this.#closing.signal.aborted || fail(toBrokerError(error)));
  }

  /** Resolves once nothing more will be received. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#stream?.then((stream) => stream.finish()).catch(() => {});
  }

  async #attach(): Promise<Stream> {
    this.#closing.signal.throwIfAborted();
    this.#stream = Stream.open(this.#client, this.#options);
    const stream = await this.#stream;
    if (await stream.attached) return stream;
    throw await stream.ended;
  }

  async #keep(first: Stream): Promise<never> {
    for (let stream = first; ; stream = await this.#attach()) {
      const earliest = performance.now() + SHORTEST_LIFE;
      const cause = await stream.ended;
      if (cause.kind !== 'transient') throw cause;
      await sleep(Math.max(0, earliest - performance.now()), undefined, { signal: this.#closing.signal });
    }
  }
}
