import { randomUUID } from 'node:crypto';
import { causeOf, type DeadLetter, type PassProgress } from '@ackord/core';
import { clip } from '../terminal/text.ts';
import { digestOf, type Identity } from './identity.ts';
import type { Group, Listing, QueueEntry, Row, Selection } from './protocol.ts';

/** A row, with what it takes to find its dead letter again. */
export interface Entry extends Row, Identity {
  readonly group: Tally;
  gone: boolean;
}

type Tally = Omit<Group, 'count'> & { count: number };

const MAX_GROUPS = 1000;
const MAX_ID = 128;
const MAX_ERROR = 160;
const OTHER_CAUSES = { id: 'other', reason: 'various', errorName: 'Other causes', pattern: 'Beyond the first 1,000' };

/** A slice would keep the whole of a long text alive. */
const copyStart = (text: string, length: number): string => Buffer.from(clip(text, length)).toString();

/** What one pass saw, at a few hundred bytes for each dead letter. Actions reach only what is in here. */
export class Snapshot {
  readonly id: string = randomUUID();
  readonly readAt: number = Date.now();
  readonly queue: QueueEntry;
  readonly entries: Entry[] = [];
  /** The pass's last report. */
  progress: PassProgress | undefined;
  partial: Listing['partial'];
  stale = false;
  readonly #groups = new Map<string, Tally>();

  constructor(queue: QueueEntry) {
    this.queue = queue;
  }

  add(letter: DeadLetter): Entry {
    const cause = causeOf(letter);
    const kept = this.#groups.has(cause.id) || this.#groups.size < MAX_GROUPS ? cause : OTHER_CAUSES;
    const group = this.#groups.get(kept.id) ?? { ...kept, count: 0 };
    this.#groups.set(group.id, group);
    group.count++;
    const { name, message } = letter.error;
    const entry = {
      index: this.entries.length,
      id: copyStart(letter.id, MAX_ID),
      error: copyStart(name && message ? `${name}: ${message}` : name || message || letter.reason, MAX_ERROR),
      attempts: letter.attempts,
      failedAt: letter.failedAt.getTime(),
      digest: digestOf(letter),
      group,
      gone: false,
    };
    this.entries.push(entry);
    return entry;
  }

  /** The entries that fit, in the order of the queue. */
  select({ group, search, rows }: Omit<Selection, 'listing'>): Entry[] {
    const chosen = rows && new Set(rows);
    const text = search?.trim().toLowerCase();
    return this.entries.filter(
      (entry) =>
        !entry.gone &&
        (!chosen || chosen.has(entry.index)) &&
        (group === undefined || entry.group.id === group) &&
        (!text || entry.id.toLowerCase().includes(text) || entry.error.toLowerCase().includes(text)),
    );
  }

  remove(entries: readonly Entry[]): void {
    for (const entry of entries) {
      entry.gone = true;
      entry.group.count--;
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
