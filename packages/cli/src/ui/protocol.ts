// What the page and the server say to each other. It imports nothing, so that the page compiles without Node's types.

/** A queue on the dashboard. `key` names it in calls. */
export interface QueueEntry {
  readonly key: string;
  readonly name: string;
  readonly deadLetterQueue?: string | undefined;
}

/** An absent count is one that the broker cannot give. */
export interface Counts {
  readonly ready?: number | undefined;
  readonly inFlight?: number | undefined;
  readonly waiting?:
    | readonly { readonly interval?: string | undefined; readonly count?: number | undefined }[]
    | undefined;
  /** The broker does not list its waits, so those of other intervals may be missing from `waiting`. */
  readonly someWaits?: boolean | undefined;
  readonly suspect?: number | undefined;
  readonly dead?: number | undefined;
  readonly approximate?: boolean | undefined;
  /** Why the queue could not be counted at all. */
  readonly problem?: string | undefined;
}

/** Dead letters that died the same way. */
export interface Group {
  readonly id: string;
  readonly reason: string;
  readonly errorName: string;
  readonly pattern: string;
  readonly count: number;
}

/** What one pass saw of a dead-letter queue, less what the dashboard has removed since. */
export interface Listing {
  readonly id: string;
  readonly readAt: number;
  readonly count: number;
  /** The largest first. */
  readonly groups: readonly Group[];
  /** Why this is not the whole queue. */
  readonly partial?: 'stopped' | 'limit' | 'hidden' | undefined;
  /** The broker's count when the pass began. */
  readonly brokerCount?: number | undefined;
  /** Messages of other queues that share the dead-letter queue. */
  readonly others: number;
  /** Whether some of those listed may have left the queue. */
  readonly stale: boolean;
}

/** One line of a listing. `index` names it in calls, as ids can repeat. Long texts are cut. */
export interface Row {
  readonly index: number;
  readonly id: string;
  readonly error: string;
  readonly attempts: number;
  readonly failedAt: number;
}

/** A name, its value as text, and the value's type where that is not a string. */
export interface Field {
  readonly name: string;
  readonly value: string;
  readonly type?: string | undefined;
}

/** One dead letter in full. */
export interface LetterView {
  readonly id: string;
  readonly reason: string;
  readonly error: { readonly name: string; readonly message: string; readonly stack?: string | undefined };
  readonly attempts: number;
  readonly failedAt: number;
  readonly routing: readonly Field[];
  readonly headers: readonly Field[];
  readonly properties: readonly Field[];
  readonly body: {
    readonly kind: 'json' | 'text' | 'binary';
    readonly text: string;
    readonly bytes: number;
    readonly compressed: boolean;
    readonly truncated: boolean;
    readonly problem?: string | undefined;
  };
  readonly editable: boolean;
}

/** Picks the rows of a listing that fit every field. */
export interface Selection {
  readonly listing: string;
  readonly group?: string | undefined;
  readonly search?: string | undefined;
  readonly rows?: readonly number[] | undefined;
}

/** A selection, with the number of rows that the user confirmed. */
export interface Confirmed extends Selection {
  readonly count: number;
}

/** What a redrive or purge did. */
export interface Outcome {
  readonly done: number;
  readonly stopped: boolean;
  readonly listing: Listing;
}

/** How far a pass has come. */
export interface Progress {
  /** Names the pass to `stop`. */
  readonly pass: string;
  /** Another pass over the queue must end first. */
  readonly waiting: boolean;
  readonly seen: number;
  readonly removed: number;
  readonly total?: number | undefined;
}

/** Each call is a POST of its input to `/api/<name>`. */
export interface Calls {
  session(input: object): { readonly broker: string; readonly place?: string | undefined; readonly readOnly: boolean };
  queues(input: object): { readonly queues: readonly QueueEntry[]; readonly discovered: boolean };
  addQueue(input: Omit<QueueEntry, 'key'>): QueueEntry;
  counts(input: { readonly queues: readonly string[] }): readonly Counts[];
  read(input: { readonly queue: string }): Listing;
  rows(input: Selection & { readonly offset: number; readonly limit: number }): {
    readonly count: number;
    /** As asked for, or that of the last page if there are too few. */
    readonly offset: number;
    readonly rows: readonly Row[];
  };
  letter(input: { readonly listing: string; readonly row: number }): LetterView;
  redrive(input: Confirmed & { readonly rate?: number | undefined; readonly body?: string | undefined }): Outcome;
  purge(input: Confirmed): Outcome;
  stop(input: { readonly pass: string }): null;
}

/** The input of a call. */
export type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0];

/** The result of a call. */
export type Output<Name extends keyof Calls> = ReturnType<Calls[Name]>;

/** An answer is JSON Lines: any number of `progress`, then one `result` or `error`. */
export type Line<Result = unknown> =
  { readonly progress: Progress } | { readonly result: Result } | { readonly error: string; readonly status: number };
