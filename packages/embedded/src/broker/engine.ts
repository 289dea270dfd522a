import { setImmediate } from 'node:timers';
import { BrokerError, type Clock } from '@ackord/core/transport';
import { Catalog } from '../store/catalog.ts';
import { Database } from '../store/database.ts';
import { explain, isLocked } from '../store/errors.ts';
import type { ReceivedMessage } from './message.ts';
import { nextDue, sweep, tidy } from './sweep.ts';
import type { Demand } from './take.ts';
import type { Turn } from './turn.ts';
import { Waiters } from './waiters.ts';

/** How often a file is checked for the commits of other processes, while anyone waits: ever less, until one is served. */
const WATCH_INTERVAL = { min: 4, max: 100 };
/** How long a call waits for a locked file. */
const LOCK_PATIENCE = 5000;
const LONGEST_LOCK_PAUSE = 20;

interface Job {
  readonly work: (turn: Turn) => unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const closed = (): BrokerError => new BrokerError('fatal', 'The embedded broker is closed');

/**
 * Runs the broker in turns. A turn is one transaction: it applies what time has brought, does every call made since
 * the last turn, and serves waiting receivers. So concurrent calls share one write to disk.
 */
export class Engine {
  readonly #clock: Clock;
  readonly #path: string | undefined;
  readonly #database: Database;
  readonly #catalog: Catalog;
  readonly #waiters: Waiters;
  #jobs: Job[] = [];
  #untidy = new Set<number>();
  #next: Promise<void> | undefined;
  #lockedSince: number | undefined;
  #dataVersion = 0;
  #watchInterval = WATCH_INTERVAL.max;
  #due: number | null = null;
  #cancelDue: (() => void) | undefined;
  #cancelWatch: (() => void) | undefined;
  #cancelPause: (() => void) | undefined;
  #closed = false;

  constructor(path: string | undefined, clock: Clock) {
    this.#path = path;
    this.#clock = clock;
    try {
      this.#database = new Database(path);
    } catch (thrown) {
      throw this.#explain(thrown);
    }
    this.#catalog = new Catalog(this.#database);
    this.#waiters = new Waiters(clock);
  }

  /** Does `work` in the next turn, and resolves once that is stored. It may be rolled back and run again. */
  run<Result>(work: (turn: Turn) => Result): Promise<Result> {
    if (this.#closed) return Promise.reject(closed());
    this.#schedule();
    return new Promise((resolve, reject) => this.#jobs.push({ work, resolve, reject }));
  }

  receive(queue: string, demand: Demand): Promise<ReceivedMessage[]> {
    if (this.#closed) return Promise.reject(closed());
    this.#schedule();
    return this.#waiters.add(queue, demand);
  }

  /** Resolves once no turn is about to run. */
  async idle(): Promise<void> {
    while (this.#next) await this.#next;
  }

  /** Gives the calls already made one last turn. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#waiters.failAll(closed());
    if (this.#jobs.length > 0) this.#turn();
    for (const cancel of [this.#cancelDue, this.#cancelWatch, this.#cancelPause]) cancel?.();
    this.#database.close();
  }

  #schedule(): void {
    // Not a microtask: a long backlog must leave room for timers and I/O.
    this.#next ??= new Promise((done) =>
      setImmediate(() => {
        this.#next = undefined;
        if (!this.#closed && !this.#cancelPause) this.#turn();
        done();
      }),
    );
  }

  #turn(): void {
    const jobs = this.#jobs;
    this.#jobs = [];
    try {
      this.#transact(jobs, true);
      this.#lockedSince = undefined;
    } catch (thrown) {
      if (!isLocked(thrown)) this.#singly(jobs);
      else if (this.#pause()) this.#jobs = jobs;
      else {
        for (const job of jobs) job.reject(this.#explain(thrown));
        this.#waiters.failAll(this.#explain(thrown));
      }
    }
    this.#watch();
  }

  /** After a failed turn, so that only the calls that must fail do. */
  #singly(jobs: Job[]): void {
    for (const job of jobs) {
      try {
        this.#transact([job], false);
      } catch (thrown) {
        if (isLocked(thrown) && !this.#closed) this.#jobs.push(job);
        else job.reject(this.#explain(thrown));
      }
    }
    try {
      this.#transact([], true);
    } catch (thrown) {
      if (isLocked(thrown)) this.#schedule();
      else this.#waiters.failAll(this.#explain(thrown));
    }
    if (this.#jobs.length > 0) this.#schedule();
  }

  #transact(jobs: Job[], serve: boolean): void {
    const database = this.#database;
    try {
      // Leases alone need no wait for the disk: losing one only brings a redelivery forward.
      database.transaction(jobs.length > 0, () => {
        this.#catalog.refresh();
        const now = Math.floor(this.#clock.now());
        const turn: Turn = { database, catalog: this.#catalog, now, untidy: new Set(this.#untidy), unfinished: false };
        sweep(turn);
        tidy(turn);
        const results = jobs.map(({ work }) => work(turn));
        const answer = serve ? this.#waiters.serve(turn) : undefined;
        tidy(turn);
        const due = nextDue(turn);
        const dataVersion = this.#path ? database.dataVersion() : 0;
        return () => {
          this.#untidy = turn.untidy;
          this.#dataVersion = dataVersion;
          for (const [index, job] of jobs.entries()) job.resolve(results[index]);
          const overdue = due !== null && due <= now;
          if (answer?.(turn.unfinished || overdue)) this.#watchClosely();
          if (turn.unfinished || overdue) this.#schedule();
          else this.#wakeAt(due);
        };
      })();
    } catch (thrown) {
      this.#catalog.forget();
      throw thrown;
    }
  }

  #wakeAt(due: number | null): void {
    if (due === this.#due) return;
    this.#cancelDue?.();
    this.#due = due;
    if (due === null) return;
    this.#cancelDue = this.#clock.setTimer(Math.max(0, due - this.#clock.now()), () => {
      this.#due = null;
      this.#schedule();
    });
  }

  /** Sets a timer for another try at a locked file, unless it has been locked for too long. */
  #pause(): boolean {
    const now = this.#clock.now();
    const waited = now - (this.#lockedSince ?? now);
    if (this.#closed || waited >= LOCK_PATIENCE) {
      this.#lockedSince = undefined;
      return false;
    }
    this.#lockedSince ??= now;
    this.#cancelPause = this.#clock.setTimer(Math.min(1 + waited / 50, LONGEST_LOCK_PAUSE), () => {
      this.#cancelPause = undefined;
      this.#schedule();
    });
    return true;
  }

  /** One timer serves all receivers, and reads no table. */
  #watch(): void {
    if (!this.#path || this.#cancelWatch || this.#waiters.size === 0) return;
    this.#cancelWatch = this.#clock.setTimer(this.#watchInterval, () => {
      this.#cancelWatch = undefined;
      this.#watchInterval = Math.min(this.#watchInterval * 1.5, WATCH_INTERVAL.max);
      if (this.#database.changedSince(this.#dataVersion)) this.#schedule();
      else this.#watch();
    });
  }

  #watchClosely(): void {
    if (this.#watchInterval === WATCH_INTERVAL.min) return;
    this.#watchInterval = WATCH_INTERVAL.min;
    this.#cancelWatch?.();
    this.#cancelWatch = undefined;
  }

  #explain(thrown: unknown): unknown {
    return explain(thrown, this.#path ?? 'the in-memory broker');
  }
}
