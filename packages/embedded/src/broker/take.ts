import { randomInt } from 'node:crypto';
import { ConfigError } from '@ackord/core/transport';
import type { Queue } from '../store/catalog.ts';
import { readContents } from '../store/contents.ts';
import { LEASED } from '../store/format.ts';
import { AMONG, idList, type Row, readyRows, removeRows, selectRows, tally, within } from '../store/rows.ts';
import { deadLetter } from './dead-letter.ts';
import type { ReceivedMessage } from './message.ts';
import { isOrdered, type ReceiveOptions } from './settings.ts';
import { isExpired } from './sweep.ts';
import { STEP_BYTES, STEP_COUNT, type Turn } from './turn.ts';

const DEFAULT_LEASE = 30_000;
const PAGE_BYTES = 2 * 1024 * 1024;

/** A number that no other holder or lease has, in any process. */
export const uniqueNumber = (): number => randomInt(1, 2 ** 48);

/** `ReceiveOptions` once checked. */
export interface Demand extends Omit<ReceiveOptions, 'lease' | 'wait'> {
  readonly lease?: number | undefined;
  readonly wait?: number | undefined;
}

/**
 * Shares `count` evenly among the keys that `holder` may have. Keys that nobody holds come first, so that one key
 * with a long backlog cannot crowd out the others.
 */
function orderedRows({ database }: Turn, queue: Queue, count: number, holder: number): Row[] {
  const headsOf = (owner: number, limit: number): number[] =>
    database.json(
      'SELECT json_group_array(id) FROM (SELECT id FROM heads WHERE queue = ? AND holder = ? ORDER BY id LIMIT ?)',
      queue.id,
      owner,
      limit,
    );
  const heads = headsOf(0, count);
  if (heads.length < count) heads.push(...headsOf(holder, count - heads.length));
  if (heads.length === 0) return [];
  return selectRows(
    database,
    `SELECT taken.* FROM json_each(?) AS wanted CROSS JOIN messages AS head ON head.id = wanted.value
     CROSS JOIN messages AS taken ON taken.id IN (
       SELECT id FROM messages INDEXED BY messages_keyed
       WHERE ordered = 1 AND queue = head.queue AND key = head.key AND state = 0 ORDER BY id LIMIT ?)`,
    JSON.stringify(heads),
    Math.floor(count / heads.length),
  ).sort((a, b) => a.id - b.id);
}

function deliver(turn: Turn, rows: readonly Row[], terms: Demand, counted: 0 | 1): ReceivedMessage[] {
  if (rows.length === 0) return [];
  const { database, now } = turn;
  const receipt = uniqueNumber();
  const messages = readContents(
    database,
    rows.map(({ id }) => id),
  );
  if (terms.ack === 'auto') removeRows(database, rows);
  else {
    database.run(
      `UPDATE messages SET state = 2, due = ?2, leased_at = ?3, receipt = ?4, holder = ?5, receives = receives + ?6
       WHERE ${AMONG}`,
      idList(rows),
      now + (terms.lease ?? DEFAULT_LEASE),
      now,
      receipt,
      terms.holder ?? receipt,
      counted,
    );
  }
  return messages.map((message, index) => {
    const { id, receives, sentAt } = rows[index] as Row;
    const receiveCount = receives + counted + (message.movedFrom?.receives ?? 0);
    return Object.assign(message, { receipt: [id, receipt] as const, receiveCount, sentAt });
  });
}

/** Fails unless the queue can serve the demand. */
export function checkDemand(queue: Queue, { ordered, lease = 0 }: Demand): void {
  const problem =
    (ordered && !isOrdered(queue) && 'is not ordered; set ordered on the queue first') ||
    (ordered === false && queue.fifo && 'is a FIFO queue, which can only be received in order') ||
    (lease > (queue.maxLease ?? Infinity) && `allows a lease of at most ${queue.maxLease} ms`);
  if (problem) throw new ConfigError(`receive: queue "${queue.name}" ${problem}`);
}

/** Leases what a receiver may have now. */
export function take(turn: Turn, queue: Queue, demand: Demand): ReceivedMessage[] {
  const { database, now } = turn;
  const room = queue.maxInFlight === undefined ? Infinity : queue.maxInFlight - tally(database, queue, LEASED);
  const count = Math.min(demand.count ?? 1, room, STEP_COUNT);
  if (count <= 0) return [];
  const ordered = demand.ordered ?? isOrdered(queue);
  const next = ordered ? orderedRows(turn, queue, count, demand.holder ?? -1) : readyRows(database, queue, count);
  const rows = within(next, Math.min(demand.bytes ?? Infinity, STEP_BYTES));
  const expired = rows.filter((row) => isExpired(row, now));
  deadLetter(turn, queue, expired, 'expired');
  turn.unfinished ||= expired.length > 0;
  // What is now at the head may have expired long ago.
  turn.untidy.add(queue.id);
  const alive = expired.length > 0 ? rows.filter((row) => !isExpired(row, now)) : rows;
  return deliver(turn, alive, { ...demand, lease: demand.lease ?? queue.lease }, 1);
}

/** Leases a page of the ready messages with ids in `(after, last]`. It counts as no receive, so nothing moves on. */
export function takePage(turn: Turn, queue: Queue, after: number, last: number, terms: Demand): ReceivedMessage[] {
  const rows = readyRows(turn.database, queue, STEP_COUNT / 2, after).filter(({ id }) => id <= last);
  return deliver(turn, within(rows, PAGE_BYTES), terms, 0);
}
