import type { DeadLetter } from '@ackord/core';
import { headersToJson } from '@ackord/core/transport';
import type { Entry } from './snapshot.ts';

const MAX_BYTES = 24 * 1024 * 1024;
/** Covers the error with its stack, and the objects themselves. */
const OVERHEAD = 8 * 1024;

const sizeOf = ({ raw, headers }: DeadLetter): number =>
  raw.length + JSON.stringify(headersToJson(headers)).length + OVERHEAD;

/** Whole dead letters that are likely to be opened, since fetching one takes a pass over its queue. */
export class LetterCache {
  readonly #held = new Map<Entry, { readonly letter: DeadLetter; readonly size: number }>();
  #bytes = 0;

  get(entry: Entry): DeadLetter | undefined {
    return this.#held.get(entry)?.letter;
  }

  /** Keeps a dead letter if there is room. */
  offer(entry: Entry, letter: DeadLetter): void {
    const size = sizeOf(letter);
    if (this.#held.has(entry) || this.#bytes + size > MAX_BYTES) return;
    // The body may be a view of a much larger network buffer.
    this.#held.set(entry, { letter: { ...letter, raw: new Uint8Array(letter.raw) }, size });
    this.#bytes += size;
  }

  /** Drops the oldest until a share of the cache, from 0 to 1, is free. */
  free(share: number): void {
    for (const [entry, { size }] of this.#held) {
      if (this.#bytes <= MAX_BYTES * (1 - share)) return;
      this.#held.delete(entry);
      this.#bytes -= size;
    }
  }
}
