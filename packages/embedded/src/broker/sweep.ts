import type { Queue } from '../store/catalog.ts';
import { LEASED, READY, WAITING } from '../store/format.ts';
import { AMONG, idList, type Row, readyRows, selectRows, tally, within } from '../store/rows.ts';
import { deadLetter } from './dead-letter.ts';
import { makeReady, takeBack } from './settle.ts';
import { STEP_BYTES, STEP_COUNT, type Turn } from './turn.ts';

/** Whether a message has outlived its TTL. */
export const isExpired = (row: Row, now: number): boolean => row.expiresAt !== null && row.expiresAt <= now;

/** When the next delay, lease or TTL ends. */
export const nextDue = ({ database }: Turn): number | null =>
  database.value('SELECT min(due) FROM messages WHERE due IS NOT NULL');

/** Applies one step of what time has brought. */
export function sweep(turn: Turn): void {
  const { database, now } = turn;
  // Forgetting ids needs no timer, since a lookup checks their time.
  if (database.value('SELECT coalesce(min(until) <= ?, 0) FROM seen', now)) {
    const sql = 'DELETE FROM seen WHERE (queue, id) IN (SELECT queue, id FROM seen WHERE until <= ? LIMIT ?)';
    database.run(sql, now, 2 * STEP_COUNT);
  }
  const due = selectRows(database, 'SELECT * FROM messages WHERE due <= ? ORDER BY due, id LIMIT ?', now, STEP_COUNT);
  if (due.length === 0) return;
  const inState = (state: number): Row[] => due.filter((row) => row.state === state);
  // An expired message stays where it is until it reaches the head.
  const expired = inState(READY);
  database.run(`UPDATE messages SET due = NULL WHERE ${AMONG}`, idList(expired));
  for (const row of expired) turn.untidy.add(row.queue);
  makeReady(turn, inState(WAITING));
  takeBack(turn, inState(LEASED));
  turn.unfinished ||= due.length === STEP_COUNT;
}

/** Dead-letters one step of the messages at a queue's head, and returns whether there were any. */
function trimHead(turn: Turn, queue: Queue): boolean {
  const { database, now } = turn;
  const most = queue.overflow === 'reject-publish' ? undefined : queue.maxLength;
  const excess = most === undefined ? 0 : Math.min(tally(database, queue, READY) - most, STEP_COUNT);
  if (excess > 0) {
    deadLetter(turn, queue, within(readyRows(database, queue, excess), STEP_BYTES), 'maxlen');
    return true;
  }
  const [head] = readyRows(database, queue, 1);
  if (!head || !isExpired(head, now)) return false;
  const rows = within(readyRows(database, queue, STEP_COUNT), STEP_BYTES);
  const alive = rows.findIndex((row) => !isExpired(row, now));
  deadLetter(turn, queue, alive === -1 ? rows : rows.slice(0, alive), 'expired');
  return true;
}

/** Enforces TTLs and length limits where something has changed. A queue stays untidy until nothing is left to do. */
export function tidy(turn: Turn): void {
  for (const id of [...turn.untidy]) {
    const queue = turn.catalog.queuesById.get(id);
    if (!queue || !trimHead(turn, queue)) turn.untidy.delete(id);
  }
  turn.unfinished ||= turn.untidy.size > 0;
}
