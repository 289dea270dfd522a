import { BrokerError, type Results } from '@ackord/core/transport';
import type { Queue } from '../store/catalog.ts';
import { readContents, sizeOf, toContent, writeContents } from '../store/contents.ts';
import { LEASED } from '../store/format.ts';
import { AMONG, idList, type Row, removeRows, selectRows } from '../store/rows.ts';
import { deadLetter, redrive } from './dead-letter.ts';
import type { Receipt } from './message.ts';
import type { Modification } from './settings.ts';
import { STEP_COUNT, type Turn } from './turn.ts';

const queueOf = (turn: Turn, row: Row): Queue => turn.catalog.queuesById.get(row.queue) as Queue;

/** Splits rows by queue, keeping their order. */
function byQueue(turn: Turn, rows: readonly Row[]): Map<Queue, Row[]> {
  const groups = new Map<Queue, Row[]>();
  for (const row of rows) {
    const queue = queueOf(turn, row);
    if (!groups.get(queue)?.push(row)) groups.set(queue, [row]);
  }
  return groups;
}

/** Makes messages ready, each in its old place. Their receipts stay good for an ack until the next delivery. */
export function makeReady(turn: Turn, rows: readonly Row[]): void {
  if (rows.length === 0) return;
  const sql = `UPDATE messages SET state = 0, due = expires_at, delay = 0, holder = NULL WHERE ${AMONG}`;
  turn.database.run(sql, idList(rows));
  for (const row of rows) turn.untidy.add(row.queue);
}

/** Ends leases. A message that has had its last delivery moves on, and the others are ready again. */
export function takeBack(turn: Turn, leased: readonly Row[]): void {
  for (const [queue, rows] of byQueue(turn, leased)) {
    const target = queue.redrive && turn.catalog.queues.get(queue.redrive.queue);
    const lastReceive = (target && queue.redrive?.maxReceiveCount) ?? Infinity;
    const [moved, dead, ready]: [Row[], Row[], Row[]] = [[], [], []];
    for (const row of rows) {
      if (row.receives >= lastReceive) moved.push(row);
      else (row.receives > (queue.deliveryLimit ?? Infinity) ? dead : ready).push(row);
    }
    if (target) redrive(turn, queue, moved, target);
    deadLetter(turn, queue, dead, 'delivery_limit');
    makeReady(turn, ready);
  }
}

function handBack(turn: Turn, rows: readonly Row[]): void {
  turn.database.run(`UPDATE messages SET receipt = NULL WHERE ${AMONG}`, idList(rows));
  takeBack(turn, rows);
}

const lost = (): BrokerError =>
  new BrokerError('lease-lost', 'The receipt is no longer valid: its lease ended, or the message was settled');

type Objection = (row: Row) => BrokerError | undefined;

const unlessLeased: Objection = (row) => (row.state === LEASED ? undefined : lost());

/** Hands `act` the messages whose receipts are good, and reports the others. */
function settle(turn: Turn, receipts: readonly Receipt[], object: Objection, act: (rows: Row[]) => void): Results {
  const found = selectRows(
    turn.database,
    `SELECT messages.* FROM json_each(?) AS given
     CROSS JOIN messages ON messages.id = given.value ->> 0 AND receipt = given.value ->> 1`,
    JSON.stringify(receipts),
  );
  const good = new Map<number, Row>();
  const errors: BrokerError[] = [];
  let next = 0;
  for (const [index, [id, lease]] of receipts.entries()) {
    const row = found[next]?.id === id && found[next]?.receipt === lease ? found[next++] : undefined;
    const error = row && !good.has(id) ? object(row) : lost();
    if (error) errors[index] = error;
    else good.set(id, row as Row);
  }
  if (good.size > 0) act([...good.values()]);
  return errors;
}

/** Removes messages. A late ack counts if nobody has received the message since, which spares a duplicate. */
export const ack = (turn: Turn, receipts: readonly Receipt[]): Results =>
  settle(
    turn,
    receipts,
    (row) => (queueOf(turn, row).fifo ? unlessLeased(row) : undefined),
    (rows) => {
      removeRows(turn.database, rows);
      for (const row of rows) if (row.state !== LEASED) turn.untidy.add(row.queue);
    },
  );

/** Requeues or dead-letters messages, annotating them first. */
export const modify = (turn: Turn, receipts: readonly Receipt[], how: Modification): Results =>
  settle(turn, receipts, unlessLeased, (rows) => {
    for (const { id } of how.annotations ? rows : []) {
      for (const message of readContents(turn.database, [id])) {
        const content = toContent({ ...message, annotations: { ...message.annotations, ...how.annotations } });
        writeContents(turn.database, id, [content]);
        turn.database.run('UPDATE messages SET size = ? WHERE id = ?', sizeOf(content), id);
      }
    }
    if (how.requeue !== false) handBack(turn, rows);
    else for (const [queue, rejected] of byQueue(turn, rows)) deadLetter(turn, queue, rejected, 'rejected');
  });

/** Sets leases to end `lease` from now. Going past a queue's cap fails, and leaves the lease as it was. */
export function extend(turn: Turn, receipts: readonly Receipt[], lease: number): Results {
  const until = turn.now + lease;
  const pastCap: Objection = (row) => {
    const { maxLease = Infinity, name } = queueOf(turn, row);
    if (until - (row.leasedAt ?? 0) <= maxLease) return undefined;
    return new BrokerError('fatal', `A lease on queue "${name}" cannot last more than ${maxLease} ms in all`);
  };
  return settle(
    turn,
    receipts,
    (row) => unlessLeased(row) ?? pastCap(row),
    (rows) => turn.database.run(`UPDATE messages SET due = ?2 WHERE ${AMONG}`, idList(rows), until),
  );
}

/** Hands back one step of what a holder holds, oldest first, and returns whether that was all. */
export function releaseHolder(turn: Turn, holder: number): boolean {
  const sql = 'SELECT * FROM messages WHERE holder = ? ORDER BY id LIMIT ?';
  const rows = selectRows(turn.database, sql, holder, STEP_COUNT);
  handBack(turn, rows);
  return rows.length < STEP_COUNT;
}
