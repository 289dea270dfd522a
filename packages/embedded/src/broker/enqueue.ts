import { createHash } from 'node:crypto';
import { BrokerError } from '@ackord/core/transport';
import type { Queue } from '../store/catalog.ts';
import { type Content, sizeOf, toContent, writeContents } from '../store/contents.ts';
import { READY, WAITING } from '../store/format.ts';
import { tally } from '../store/rows.ts';
import type { PublishResult, StoredMessage } from './message.ts';
import { route } from './routing.ts';
import { isOrdered } from './settings.ts';
import type { Turn } from './turn.ts';

const DEDUPLICATION_WINDOW = 5 * 60_000;

/** A message on its way into queues. */
export interface Arrival {
  readonly message: StoredMessage;
  readonly content?: Content | undefined;
  readonly delay?: number | undefined;
  readonly deduplicationId?: string | false | undefined;
  readonly sentAt?: number | undefined;
}

/** Gathers messages for queues, and writes them all in two statements. */
export class Intake {
  readonly #turn: Turn;
  readonly #rows: unknown[] = [];
  readonly #contents: Content[] = [];
  readonly #gathered = new Map<Queue, number>();

  constructor(turn: Turn) {
    this.#turn = turn;
  }

  /** Whether a queue that refuses messages when full is so now. */
  isFull(queue: Queue): boolean {
    if (queue.overflow !== 'reject-publish' || queue.maxLength === undefined) return false;
    return tally(this.#turn.database, queue, READY) + (this.#gathered.get(queue) ?? 0) >= queue.maxLength;
  }

  add(queue: Queue, { message, content = toContent(message), delay = queue.delay ?? 0, sentAt }: Arrival): void {
    const { now, untidy } = this.#turn;
    const ttl = Math.min(queue.messageTtl ?? Infinity, message.ttl ?? Infinity);
    const expiresAt = ttl === Infinity ? null : now + delay + ttl;
    const [state, due] = delay > 0 ? [WAITING, now + delay] : [READY, expiresAt];
    // As JSON, a key with a NUL or half a surrogate pair stays distinct in SQLite.
    const key = JSON.stringify(message.orderingKey ?? '');
    this.#rows.push([queue.id, state, due, delay, sentAt ?? now, expiresAt, sizeOf(content), +isOrdered(queue), key]);
    this.#contents.push(content);
    if (queue.maxLength === undefined || delay > 0) return;
    this.#gathered.set(queue, (this.#gathered.get(queue) ?? 0) + 1);
    untidy.add(queue.id);
  }

  write(): void {
    if (this.#rows.length === 0) return;
    const { database } = this.#turn;
    const firstId = database.value<number>('SELECT message + 1 FROM counters');
    database.run('UPDATE counters SET message = message + ?', this.#rows.length);
    database.run(
      `INSERT INTO messages (id, queue, state, due, delay, sent_at, expires_at, size, ordered, key)
       SELECT ? + key, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6,
         value ->> 7, value ->> 8 FROM json_each(?)`,
      firstId,
      JSON.stringify(this.#rows),
    );
    writeContents(database, firstId, this.#contents);
  }
}

function isNew({ database, now }: Turn, queue: Queue, { message, deduplicationId }: Arrival): boolean {
  const id =
    deduplicationId ??
    (queue.contentDeduplication ? createHash('sha256').update(message.body).digest('hex') : undefined);
  if (id === undefined || id === false) return true;
  const sql = 'INSERT INTO seen VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET until = ?3 WHERE until <= ?4';
  return database.run(sql, queue.id, JSON.stringify(id), now + DEDUPLICATION_WINDOW, now) > 0;
}

/** Routes, deduplicates and stores what a producer sent. */
export function enqueue(turn: Turn, arrivals: readonly Arrival[]): PublishResult[] {
  const intake = new Intake(turn);
  let full: Queue[] = [];
  const results = arrivals.map((arrival): PublishResult => {
    const { message, delay } = arrival;
    const result = (outcome: PublishResult['outcome'], queues: Queue[]): PublishResult => {
      return { id: message.id, outcome, queues: queues.map(({ name }) => name) };
    };
    // Or a repeat of the refused message would arrive behind those that followed it.
    if (full.length > 0) return result('refused', full);
    const targets = route(turn.catalog, message);
    if (targets.length === 0) return result('unroutable', []);
    const fifo = delay ? targets.find((queue) => queue.fifo) : undefined;
    if (fifo) throw new BrokerError('fatal', `FIFO queue "${fifo.name}" takes no delay per message. Set the queue's.`);
    // A delayed message is not yet ready, and a full queue that refused its own retries would never drain.
    if (delay === undefined) full = targets.filter((queue) => intake.isFull(queue));
    if (full.length > 0) return result('refused', full);
    const takers = targets.filter((queue) => isNew(turn, queue, arrival));
    for (const queue of takers) intake.add(queue, arrival);
    return result(takers.length > 0 ? 'stored' : 'duplicate', takers);
  });
  intake.write();
  return results;
}
