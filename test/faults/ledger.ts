import type { App } from 'ackord';
import { type Body, type Kind, now, type Report } from './protocol.ts';

export interface Call {
  pid: number;
  at: number;
  attempt: number;
}

/** All that is known of one message, from its sender and its handlers and not from Ackord. */
export interface Entry {
  readonly n: number;
  readonly queue: string;
  readonly kind: Kind;
  readonly key?: string;
  readonly sentAt: number;
  confirmed: boolean;
  readonly calls: Call[];
  readonly failures: (Call & { delay: number | null })[];
  doneAt?: number;
  /** When a worker said that it had dead-lettered it. Only `deadReason` counts as proof. */
  buriedAt?: number;
  /** Set if it was found in the dead-letter queue. */
  deadReason?: string;
}

export interface FaultRecord {
  readonly name: string;
  readonly start: number;
  /** Whether it can make a broker deliver a message again. */
  readonly redelivers: boolean;
  /** When messages flowed again. */
  end: number;
  /** From the end of the fault until fresh messages flowed, and how much of that a process spent waiting for a core. */
  recovery?: { took: number; starved: number };
}

export interface Deletion {
  readonly queue: string;
  readonly part: 'queue' | 'wait' | 'dead' | 'suspect';
  readonly at: number;
  /** Pub/Sub confirms messages for a subscription that is gone. This is when it was back. */
  confirmedUntil?: number;
}

export class Ledger {
  readonly entries: Entry[] = [];
  readonly faults: FaultRecord[] = [];
  readonly deletions: Deletion[] = [];

  open(queue: string, kind: Kind, key?: string) {
    const n = this.entries.length;
    const entry: Entry = { n, queue, kind, key, sentAt: now(), confirmed: false, calls: [], failures: [] };
    this.entries.push(entry);
    return entry;
  }

  /** Sends a message, and resolves with its entry whether or not the broker took it. */
  async send(app: App, queue: string, body: Omit<Body, 'n'>, options: Parameters<App['send']>[2] = {}) {
    const entry = this.open(queue, body.kind, options.orderingKey);
    entry.confirmed = await app.send(queue, { n: entry.n, ...body }, options).then(
      () => true,
      () => false,
    );
    return entry;
  }

  record(pid: number, [event, at, n, attempt, delay]: Report) {
    const entry = this.entries[n];
    if (event === 'call') entry.calls.push({ pid, at, attempt });
    else if (event === 'fail') entry.failures.push({ pid, at, attempt, delay });
    else if (event === 'done') entry.doneAt = Math.min(at, entry.doneAt ?? at);
    else entry.buriedAt = at;
  }

  async readDeadLetters(app: App, queues: string[]) {
    for (const queue of queues)
      for await (const { raw, reason } of app.deadLetters(queue).list())
        this.entries[JSON.parse(Buffer.from(raw).toString()).n].deadReason = reason;
  }
}
