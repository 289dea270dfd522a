import * as v from 'valibot';
import { parseOptions } from '../parse-options.ts';
import type { IdempotencyStore } from './store.ts';

/** A `Pool` of `pg`. */
export interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
}

/** Options of `postgresStore`. */
export interface PostgresStoreOptions {
  /** `name` or `schema.name`. It is created on first use if it is missing. Default `'ackord_idempotency'`. */
  readonly table?: string | undefined;
}

const PRUNE_EVERY = 500;
// More than are added meanwhile, so that a backlog of expired rows shrinks.
const PRUNE_AT_MOST = 4 * PRUNE_EVERY;

const clientSchema = v.custom<PostgresClient>(
  (value) => typeof Object(value).query === 'function',
  'must be a Pool of pg',
);
const tableName = v.pipe(
  v.string(),
  v.regex(
    /^([a-z_][a-z\d_]{0,62}\.)?[a-z_][a-z\d_]{0,47}$/,
    'must be name or schema.name, in lower-case letters, digits and underscores, and the name at most 48 long',
  ),
);
const schema = v.strictObject({ table: v.optional(tableName, 'ackord_idempotency') });

// A row with no owner is done. This is a stored format. All times are the server's, so workers' clocks may differ.
function statements(name: string): Record<'create' | 'claim' | 'complete' | 'release' | 'prune', string> {
  const parts = name.split('.');
  const table = parts.map((part) => `"${part}"`).join('.');
  const expiry = (parameter: string): string => `statement_timestamp() + ${parameter} * interval '1 millisecond'`;
  const isOpen = 'held.owner = excluded.owner OR held.expires_at <= statement_timestamp()';
  return {
    // IF NOT EXISTS alone needs the right to create, and fails when two workers get there together.
    create: `DO $$ BEGIN
      IF to_regclass('${table}') IS NULL THEN
        PERFORM pg_advisory_xact_lock(hashtext('ackord_idempotency'));
        CREATE TABLE IF NOT EXISTS ${table} (key text COLLATE "C" PRIMARY KEY, owner text, expires_at timestamptz NOT NULL);
        CREATE INDEX IF NOT EXISTS "${parts.at(-1)}_expires_at" ON ${table} (expires_at);
      END IF;
    END $$`,
    // It updates even a row that it leaves as it is, since only then does it return that row.
    claim: `INSERT INTO ${table} AS held (key, owner, expires_at) VALUES ($1, $2, ${expiry('$3')})
      ON CONFLICT (key) DO UPDATE SET
        owner = CASE WHEN ${isOpen} THEN excluded.owner ELSE held.owner END,
        expires_at = CASE WHEN ${isOpen} THEN excluded.expires_at ELSE held.expires_at END
      RETURNING owner`,
    complete: `INSERT INTO ${table} (key, expires_at) VALUES ($1, ${expiry('$2')})
      ON CONFLICT (key) DO UPDATE SET owner = NULL, expires_at = excluded.expires_at`,
    release: `DELETE FROM ${table} WHERE key = $1 AND owner = $2`,
    prune: `DELETE FROM ${table} WHERE key = ANY (ARRAY (
      SELECT key FROM ${table} WHERE expires_at <= statement_timestamp() LIMIT ${PRUNE_AT_MOST} FOR UPDATE SKIP LOCKED))`,
  };
}

/** An idempotency store in PostgreSQL, which deletes expired rows as it goes. The pool stays the caller's to close. */
export function postgresStore(pool: PostgresClient, options: PostgresStoreOptions = {}): IdempotencyStore {
  parseOptions(clientSchema, pool, 'postgresStore: the pool');
  const sql = statements(parseOptions(schema, options, 'postgresStore').table);
  let created = false;
  let completed = 0;
  const query: PostgresClient['query'] = async (text, values) => {
    // Callers share no promise here: one call that hangs on a dead connection would hold up all later ones.
    if (!created) await pool.query(sql.create);
    created = true;
    return pool.query(text, values);
  };
  return {
    async claim(key, owner, lease) {
      const holder = (await query(sql.claim, [key, owner, lease])).rows[0]?.owner;
      return holder === owner ? 'claimed' : holder === null ? 'done' : 'busy';
    },
    async complete(key, retention) {
      await query(sql.complete, [key, retention]);
      if (completed++ % PRUNE_EVERY === 0) await query(sql.prune);
    },
    release: async (key, owner) => void (await query(sql.release, [key, owner])),
  };
}
