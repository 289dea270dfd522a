import { randomUUID } from 'node:crypto';
import { causeOf, type DeadLetter, type PassProgress } from '@ackord/core';
import { digestOf, Finder } from './identity.ts';
import type { Group, Listing, QueueEntry, Selection } from './protocol.ts';
import { RowStore } from './row-store.ts';

type Tally = Omit<Group, 'count'> & { count: number };

const MAX_GROUPS = 1000;
const OTHER_CAUSES = { id: 'other', reason: 'various', errorName: 'Other causes', pattern: 'Beyond the first 1,000' };

/** What one pass saw, without the bodies. Actions reach only what is in here. */
export class Snapshot {
  readonly id: string = randomUUID();
  readonly readAt: number = Date.now();
  readonly queue: QueueEntry;
  readonly rows: RowStore = new RowStore();
  /** The pass's last report. */
  progress: PassProgress | undefined;
  partial: Listing['partial'];
  stale = false;
  readonly #groups = new Map<string, Tally>();
  /** By row. One that has been removed has none. */
  readonly #groupOf: (Tally | undefined)[] = [];

  constructor(queue: QueueEntry) {
    this.queue = queue;
  }

  /** Adds a row, and returns its group. */
  add(letter: DeadLetter): Group {
    const { id, attempts, reason, error, failedAt } = letter;
    const cause = causeOf(letter);
    const kept = this.#groups.has(cause.id) || this.#groups.size < MAX_GROUPS ? cause : OTHER_CAUSES;
    const group = this.#groups.get(kept.id) ?? { ...kept, count: 0 };
    group.count++;
    this.#groups.set(group.id, group);
    this.#groupOf.push(group);
    const summary = [error.name, error.message].filter(Boolean).join(': ') || reason;
    this.rows.add({ id, error: summary, attempts, failedAt: failedAt.getTime() }, digestOf(letter));
    return group;
  }

  groupOf(row: number): Group | undefined {
    return this.#groupOf[row];
  }

  /** The rows that fit, in the order of the queue. */
  select({ group, search, rows }: Omit<Selection, 'listing'>): number[] {
    const chosen = rows && new Set(rows);
    const text = search?.trim().toLowerCase() ?? '';
    const hasText = (row: number): boolean => {
      const { id, error } = this.rows.row(row);
      return id.toLowerCase().includes(text) || error.toLowerCase().includes(text);
    };
    return [...this.#groupOf.keys()].filter((row) => {
      const own = this.#groupOf[row];
      return own && (group ?? own.id) === own.id && (!chosen || chosen.has(row)) && (!text || hasText(row));
    });
  }

  /** Looks for rows in a pass that is about to start. */
  finder(rows: readonly number[]): Finder {
    return new Finder(this.rows, this.readAt, rows);
  }

  remove(rows: readonly number[]): void {
    for (const row of rows) {
      (this.#groupOf[row] as Tally).count--;
      this.#groupOf[row] = undefined;
    }
  }

  summary(): Listing {
    const { id, readAt, partial, stale, progress } = this;
    const groups = [...this.#groups.values()].filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
    const count = groups.reduce((sum, group) => sum + group.count, 0);
    const others = progress && partial !== 'limit' ? progress.seen - progress.matched : 0;
    return { id, readAt, count, groups, partial, brokerCount: progress?.total, others, stale };
  }
}
