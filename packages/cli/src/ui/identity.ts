import { hash } from 'node:crypto';
import type { DeadLetter } from '@ackord/core';
import { headersToJson } from '@ackord/core/transport';
import type { RowStore } from './row-store.ts';

/** Tells a dead letter from others with its id, by all that it holds but its time. */
export function digestOf({ id, reason, error, attempts, topic, key, orderingKey, headers, raw }: DeadLetter): string {
  // Brokers give headers in any order.
  const sorted = Object.entries(headers).sort(([a], [b]) => (a < b ? -1 : 1));
  const facts = [id, reason, error.name, error.message, attempts, topic, key, orderingKey, headersToJson(sorted)];
  return hash('sha256', JSON.stringify(facts) + hash('sha256', raw), 'binary').slice(0, 16);
}

/**
 * Finds listed dead letters in a later pass, each at most once. One that was redriven and has died again since is
 * another dead letter, although it has the same id and body.
 */
export class Finder {
  /** The rows that have been found so far. */
  readonly found: number[] = [];
  readonly #rows: RowStore;
  readonly #listedAt: number;
  readonly #startedAt = Date.now();
  /** The wanted rows of each digest, as a chain. Most have one, and an array each would double the memory. */
  readonly #first = new Map<string, number | undefined>();
  readonly #next = new Map<number, number | undefined>();

  constructor(rows: RowStore, listedAt: number, wanted: readonly number[]) {
    this.#rows = rows;
    this.#listedAt = listedAt;
    for (const row of wanted.toReversed()) {
      const digest = rows.digest(row);
      if (this.#first.has(digest)) this.#next.set(row, this.#first.get(digest));
      this.#first.set(digest, row);
    }
  }

  /** Whether this is one of those wanted. It serves as a filter's `where`. */
  readonly claim = (letter: DeadLetter): boolean => {
    const digest = digestOf(letter);
    let before: number | undefined;
    for (let row = this.#first.get(digest); row !== undefined; before = row, row = this.#next.get(row)) {
      if (!this.#diedTogether(row, letter)) continue;
      if (before === undefined) this.#first.set(digest, this.#next.get(row));
      else this.#next.set(before, this.#next.get(row));
      this.found.push(row);
      return true;
    }
    return false;
  };

  #diedTogether(row: number, { failedAt, reason, error }: DeadLetter): boolean {
    const listed = this.#rows.failedAt(row);
    // Where no time came with a dead letter, each pass gives it its own.
    const mayBeUndated = (reason === 'broker' || error.name === '') && listed >= this.#listedAt;
    return listed === failedAt.getTime() || (mayBeUndated && failedAt.getTime() >= this.#startedAt);
  }
}
