import type { DeadLetter } from '@ackord/core';
import { headersToJson } from '@ackord/core/transport';

const MAX_BYTES = 24 * 1024 * 1024;
/** Covers the error with its stack, and the objects themselves. */
const OVERHEAD = 8 * 1024;

const sizeOf = ({ raw, headers }: DeadLetter): number =>
  raw.length + JSON.stringify(headersToJson(headers)).length + OVERHEAD;

/** Whole dead letters that are likely to be opened, since fetching one takes a pass over its queue. */
export class LetterCache {
  readonly #held = new Map<string, { readonly letter: DeadLetter; readonly size: number }>();
  #bytes = 0;

  get(listing: string, row: number): DeadLetter | undefined {
    return this.#held.get(`${listing} ${row}`)?.letter;
  }

  /** Keeps a dead letter if there is room. */
  offer(listing: string, row: number, letter: DeadLetter): void {
    const key = `${listing} ${row}`;
    const size = sizeOf(letter);
    if (this.#held.has(key) || this.#bytes + size > MAX_BYTES) return;
    // The body may be a view of a much larger network buffer.
    this.#held.set(key, { letter: { ...letter, raw: new Uint8Array(letter.raw) }, size });
    this.#bytes += size;
  }

  /** Drops the oldest until a share of the cache, from 0 to 1, is free. */
  free(share: number): void {
    for (const [key, { size }] of this.#held) {
      if (this.#bytes <= MAX_BYTES * (1 - share)) return;
      this.#held.delete(key);
      this.#bytes -= size;
    }
  }
}
