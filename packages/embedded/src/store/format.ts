/** Marks a SQLite file as a broker database: "Ackd" in ASCII. */
export const APPLICATION_ID = 0x41636b64;

/** A message's `state`. Its `due` is when it expires, ends its delay, or loses its lease. */
export const READY = 0;
export const WAITING = 1;
export const LEASED = 2;

const FORMAT_1 = `
  CREATE TABLE counters (catalog INTEGER NOT NULL, message INTEGER NOT NULL);
  INSERT INTO counters VALUES (0, 0);

  CREATE TABLE queues (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, settings TEXT NOT NULL);
  CREATE TABLE exchanges (name TEXT PRIMARY KEY, type TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE bindings (
    exchange TEXT NOT NULL, queue TEXT NOT NULL, rule TEXT NOT NULL, PRIMARY KEY (exchange, queue, rule)
  ) WITHOUT ROWID;

  -- The id is a message's place in its queue. Contents stand apart, so that a lease never rewrites a body.
  CREATE TABLE messages (
    id INTEGER PRIMARY KEY, queue INTEGER NOT NULL, state INTEGER NOT NULL, due INTEGER, delay INTEGER NOT NULL,
    sent_at INTEGER NOT NULL, expires_at INTEGER, size INTEGER NOT NULL, ordered INTEGER NOT NULL, key TEXT NOT NULL,
    receives INTEGER NOT NULL DEFAULT 0, receipt INTEGER, holder INTEGER, leased_at INTEGER
  );
  CREATE TABLE contents (id INTEGER PRIMARY KEY, fields TEXT NOT NULL, body BLOB NOT NULL);
  CREATE INDEX messages_ready ON messages (queue) WHERE state = 0;
  CREATE INDEX messages_due ON messages (due) WHERE due IS NOT NULL;
  CREATE INDEX messages_held ON messages (holder) WHERE holder IS NOT NULL;
  CREATE INDEX messages_keyed ON messages (queue, key, state) WHERE ordered = 1;

  CREATE TABLE seen (queue INTEGER NOT NULL, id TEXT NOT NULL, until INTEGER NOT NULL, PRIMARY KEY (queue, id)) WITHOUT ROWID;
  CREATE INDEX seen_until ON seen (until);

  -- Triggers keep the two summaries below, so that nothing ever has to walk a backlog.
  CREATE TABLE tallies (
    state INTEGER NOT NULL, queue INTEGER NOT NULL, delay INTEGER NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (state, queue, delay)
  ) WITHOUT ROWID;

  -- One row per ordering key that has a ready message: the oldest, and who holds others of that key (0: nobody).
  CREATE TABLE heads (
    queue INTEGER NOT NULL, key TEXT NOT NULL, id INTEGER NOT NULL, holder INTEGER NOT NULL, PRIMARY KEY (queue, key)
  ) WITHOUT ROWID;
  CREATE INDEX heads_next ON heads (queue, holder, id);

  CREATE TRIGGER tally_insert AFTER INSERT ON messages BEGIN ${tally('new', 1)} END;
  CREATE TRIGGER tally_update AFTER UPDATE OF state, delay ON messages BEGIN ${tally('old', -1)} ${tally('new', 1)} END;
  CREATE TRIGGER tally_delete AFTER DELETE ON messages BEGIN ${tally('old', -1)} DELETE FROM contents WHERE id = old.id; END;
  CREATE TRIGGER tally_empty AFTER UPDATE ON tallies WHEN new.count = 0 BEGIN
    DELETE FROM tallies WHERE state = new.state AND queue = new.queue AND delay = new.delay;
  END;
  CREATE TRIGGER head_insert AFTER INSERT ON messages WHEN new.ordered BEGIN ${findHead('new')} END;
  CREATE TRIGGER head_update AFTER UPDATE OF state, ordered ON messages WHEN new.ordered OR old.ordered BEGIN ${findHead('new')} END;
  CREATE TRIGGER head_delete AFTER DELETE ON messages WHEN old.ordered BEGIN ${findHead('old')} END;
`;

function tally(row: 'old' | 'new', change: number): string {
  return `INSERT INTO tallies VALUES (${row}.state, ${row}.queue, ${row}.delay, ${change})
    ON CONFLICT DO UPDATE SET count = count + excluded.count;`;
}

function findHead(row: 'old' | 'new'): string {
  const ofKey = `FROM messages INDEXED BY messages_keyed WHERE ordered = 1 AND queue = ${row}.queue AND key = ${row}.key`;
  return `DELETE FROM heads WHERE queue = ${row}.queue AND key = ${row}.key;
    INSERT INTO heads SELECT queue, key, id, coalesce((SELECT holder ${ofKey} AND state = 2 LIMIT 1), 0)
    ${ofKey} AND state = 0 ORDER BY id LIMIT 1;`;
}

/**
 * Entry `n` takes a file from format `n` to `n + 1`, and a new file runs them all. Never edit a released entry: add
 * one, with a fixture of the format that it makes.
 */
export const MIGRATIONS: readonly string[] = [FORMAT_1];
