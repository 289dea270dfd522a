import { createHash } from 'node:crypto';
import type { DeadLetter } from '@ackord/core';
import { headersToJson } from '@ackord/core/transport';

/** Tells a dead letter from others with its id, by all that it holds but its time. */
export function digestOf({ id, reason, error, attempts, topic, key, orderingKey, headers, raw }: DeadLetter): string {
  // Brokers give headers in any order.
  const sorted = Object.entries(headers).sort(([a], [b]) => (a < b ? -1 : 1));
  const facts = [id, reason, error.name, error.message, attempts, topic, key, orderingKey, headersToJson(sorted)];
  return createHash('sha256').update(JSON.stringify(facts)).update(raw).digest().toString('latin1', 0, 16);
}

/** What a listing remembers in order to know a dead letter again. */
export interface Identity {
  readonly digest: string;
  readonly failedAt: number;
}

/**
 * Finds listed dead letters in a later pass, each at most once. One that was redriven and has died again since is
 * another dead letter, although it has the same id and body.
 */
export class Finder<Wanted extends Identity> {
  /** Those that have been found so far. */
  readonly found: Wanted[] = [];
  readonly #wanted = new Map<string, Wanted[]>();
  readonly #listedAt: number;
  readonly #startedAt = Date.now();

  constructor(wanted: readonly Wanted[], listedAt: number) {
    this.#listedAt = listedAt;
    for (const each of wanted) {
      const twins = this.#wanted.get(each.digest);
      if (twins) twins.push(each);
      else this.#wanted.set(each.digest, [each]);
    }
    for (const twins of this.#wanted.values()) twins.reverse();
  }

  /** Whether this is one of those wanted. It serves as a filter's `where`. */
  readonly claim = (letter: DeadLetter): boolean => {
    const twins = this.#wanted.get(digestOf(letter)) ?? [];
    const failedAt = letter.failedAt.getTime();
    // A dead letter with no time of its own gets the time of each pass.
    const undated = failedAt >= this.#startedAt && (letter.reason === 'broker' || letter.error.name === '');
    const at = twins.findLastIndex(
      (twin) => twin.failedAt === failedAt || (undated && twin.failedAt >= this.#listedAt),
    );
    if (at >= 0) this.found.push(...twins.splice(at, 1));
    return at >= 0;
  };
}
