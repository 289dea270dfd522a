import type { Queue } from './catalog.ts';
import type { Database, Parameter } from './database.ts';

/** Where a message stands, without its content. */
export interface Row {
  readonly id: number;
  readonly queue: Queue['id'];
  readonly state: number;
  readonly size: number;
  readonly receives: number;
  readonly sentAt: number;
  readonly expiresAt: number | null;
  readonly leasedAt: number | null;
  readonly receipt: number | null;
}

type Columns = [number, number, number, number, number, number, number | null, number | null, number | null];

/** The rows of a query that selects whole rows of `messages`, in its order. */
export function selectRows(database: Database, query: string, ...parameters: Parameter[]): Row[] {
  return database
    .json<Columns[]>(
      `SELECT json_group_array(json_array(id, queue, state, size, receives, sent_at, expires_at, leased_at, receipt)) FROM (${query})`,
      ...parameters,
    )
    .map(([id, queue, state, size, receives, sentAt, expiresAt, leasedAt, receipt]) => {
      return { id, queue, state, size, receives, sentAt, expiresAt, leasedAt, receipt };
    });
}

/** The ids of rows, as the parameter of `AMONG`. */
export const idList = (rows: readonly Row[]): string => JSON.stringify(rows.map(({ id }) => id));

/** Holds for the messages whose ids are in the first parameter. */
export const AMONG = 'id IN (SELECT value FROM json_each(?1))';

/** The oldest ready messages of a queue, past the id `after`. */
export const readyRows = (database: Database, queue: Queue, limit: number, after = 0): Row[] =>
  selectRows(
    database,
    'SELECT * FROM messages INDEXED BY messages_ready WHERE queue = ? AND state = 0 AND id > ? ORDER BY id LIMIT ?',
    queue.id,
    after,
    limit,
  );

/** Deletes messages with their contents. */
export function removeRows(database: Database, rows: readonly Row[]): void {
  if (rows.length > 0) database.run(`DELETE FROM messages WHERE ${AMONG}`, idList(rows));
}

/** How many of a queue's messages are in one state. */
export const tally = (database: Database, queue: Queue, state: number): number =>
  database.value('SELECT coalesce(sum(count), 0) FROM tallies WHERE state = ? AND queue = ?', state, queue.id);

/** The first rows that fit in `bytes`, and at least one. */
export function within(rows: readonly Row[], bytes: number): readonly Row[] {
  let total = 0;
  const over = rows.findIndex(({ size }) => {
    total += size;
    return total > bytes;
  });
  return over === -1 ? rows : rows.slice(0, Math.max(over, 1));
}
