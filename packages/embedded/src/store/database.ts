import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { BrokerError } from '@ackord/core/transport';
import Sqlite from 'libsql';
import { notABroker } from './errors.ts';
import { APPLICATION_ID, MIGRATIONS } from './format.ts';

/** What a statement can be given. Lists go as JSON, for `json_each`, which makes a batch one call into libsql. */
export type Parameter = string | number | Uint8Array | null;

const SMALLEST_PAGE = 512;

function connect(path: string): Sqlite.Database {
  mkdirSync(dirname(path), { recursive: true });
  // Never open the file to look at it: closing it again would drop the locks of this process's other connections.
  const file = statSync(path, { throwIfNoEntry: false });
  // SQLite would take a file of one byte for an empty database.
  if (file && (!file.isFile() || (file.size > 0 && file.size < SMALLEST_PAGE))) throw notABroker(path);
  try {
    return new Sqlite(path, { timeout: 0 });
  } catch (cause) {
    throw new BrokerError('fatal', `Cannot open ${path}. The file and its directory must both be writable.`, { cause });
  }
}

/** One connection. It never waits for a lock: a locked file throws, and the caller tries again later. */
export class Database {
  readonly #path: string | undefined;
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #inode: number | undefined;
  #current = false;
  #syncs = true;

  constructor(path: string | undefined) {
    this.#path = path;
    this.#connection = path === undefined ? new Sqlite(':memory:') : connect(path);
    // In memory, a commit takes time by the number of pages. Large ones keep a million messages cheap.
    if (path === undefined) this.#connection.exec('PRAGMA page_size = 32768');
  }

  /**
   * Runs `work` under the write lock. What it wrote then survives the process. With `sync` it is on disk, and survives
   * a power cut too, as does all that was written before.
   */
  transaction<Result>(sync: boolean, work: () => Result): Result {
    if (!this.#current) this.#setUp();
    if (sync !== this.#syncs) this.#connection.exec(`PRAGMA synchronous = ${sync ? 'FULL' : 'NORMAL'}`);
    this.#syncs = sync;
    this.#checkFile();
    return this.#locked(() => {
      // A later release may have migrated the file meanwhile.
      if (this.#path) this.#refuseNewer(this.value<number>('PRAGMA user_version'));
      return work();
    });
  }

  /** A number that changes when another connection commits. */
  dataVersion(): number {
    return this.value('PRAGMA data_version');
  }

  /** Whether a transaction would find anything new, which may be an error. */
  changedSince(dataVersion: number): boolean {
    try {
      this.#checkFile();
      return this.#locked(() => this.dataVersion(), 'DEFERRED') !== dataVersion;
    } catch {
      return true;
    }
  }

  /** Runs a statement, and returns how many rows it changed. */
  run(sql: string, ...parameters: Parameter[]): number {
    return this.#prepared(sql, false).run(parameters).changes;
  }

  /** The first row. There is no `all`: libsql frees its cursors only when the garbage collector gets to them. */
  row<Row extends unknown[]>(sql: string, ...parameters: Parameter[]): Row {
    return this.#prepared(sql, true).get(parameters) as Row;
  }

  /** The one value of a query that always gives one row. */
  value<Value>(sql: string, ...parameters: Parameter[]): Value {
    return this.row<[Value]>(sql, ...parameters)[0];
  }

  /** The one value of a query, parsed as JSON. */
  json<Value>(sql: string, ...parameters: Parameter[]): Value {
    return JSON.parse(this.value<string>(sql, ...parameters));
  }

  close(): void {
    try {
      // libsql really closes only once its statements are collected. This leaves all data in the one file now.
      if (this.#path && this.#current) this.#connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // Then the log stays beside the file, where the next connection finds it.
    }
    this.#statements.clear();
    this.#connection.close();
  }

  /** Fails if the file is gone, since SQLite would go on confirming writes that nobody can read. */
  #checkFile(): void {
    if (this.#path && statSync(this.#path, { throwIfNoEntry: false })?.ino !== this.#inode) {
      throw new BrokerError('fatal', `${this.#path} was deleted or replaced while in use. Restart this process.`);
    }
  }

  #prepared(sql: string, returnsRows: boolean): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#connection.prepare(sql);
      if (returnsRows) statement.raw();
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #locked<Result>(work: () => Result, mode: 'IMMEDIATE' | 'DEFERRED' = 'IMMEDIATE'): Result {
    this.#connection.exec(`BEGIN ${mode}`);
    try {
      // Takes the read lock by `exec`: libsql leaves a prepared statement that met a lock running.
      if (mode === 'DEFERRED') this.#connection.exec('SELECT 1 FROM sqlite_schema WHERE 0');
      const result = work();
      this.#connection.exec('COMMIT');
      return result;
    } finally {
      if (this.#connection.inTransaction) this.#connection.exec('ROLLBACK');
    }
  }

  #setUp(): void {
    const format = this.#locked(() => this.#format(), 'DEFERRED');
    this.#connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864');
    if (format < MIGRATIONS.length) {
      this.#locked(() => {
        for (const migration of MIGRATIONS.slice(this.#format())) this.#connection.exec(migration);
        this.#connection.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
      });
    }
    this.#inode = this.#path ? statSync(this.#path).ino : undefined;
    this.#current = true;
  }

  #format(): number {
    const owner = this.value<number>('PRAGMA application_id');
    const format = this.value<number>('PRAGMA user_version');
    if (owner === 0 && format === 0 && this.value('SELECT count(*) FROM sqlite_schema') === 0) return 0;
    if (owner !== APPLICATION_ID) throw notABroker(String(this.#path));
    this.#refuseNewer(format);
    return format;
  }

  #refuseNewer(format: number): void {
    if (format <= MIGRATIONS.length) return;
    throw new BrokerError(
      'fatal',
      `${this.#path} has format ${format}, and this release of Ackord reads up to ${MIGRATIONS.length}. Upgrade Ackord.`,
    );
  }
}
