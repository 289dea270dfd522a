import type { ErrorDetails } from './error-details.ts';
import type { Marks } from './transport/envelope.ts';
import type { Transport } from './transport/transport.ts';

/** What Ackord notes on a copy about its way so far. Times are epoch milliseconds. This is a stored format. */
export interface Progress {
  readonly attempt?: number | undefined;
  /** The message is not to be handled before this time. */
  readonly due?: number | undefined;
  /** The end of its stay in a wait that consumers time. */
  readonly until?: number | undefined;
  /** Redeliveries of earlier copies, on a queue that does not count them. */
  readonly redeliveries?: number | undefined;
  /** Redeliveries of earlier copies in the suspect queue. */
  readonly strikes?: number | undefined;
  /** The last redrive that sent it back. */
  readonly redrive?: string | undefined;
}

/** Why a message was dead-lettered. */
export interface Cause {
  readonly reason: string;
  readonly error: ErrorDetails;
  readonly failedAt: Date;
}

/** Whether two names, such as a URL and a bare name, mean one queue. Marks keep the spelling of whoever wrote them. */
export const isSameQueue = (transport: Transport, one: string, other: string): boolean =>
  one === other ||
  (transport.canonicalName !== undefined && transport.canonicalName(one) === transport.canonicalName(other));

export const NO_PROGRESS: Progress = Object.freeze({});

const TEN_YEARS = 315_360_000_000;

// Anyone can write our headers, so nonsense counts as absent.
const count = (text: string | undefined): number | undefined =>
  /^\d{1,15}$/.test(text ?? '') ? Number(text) : undefined;

/** Reads the marks that were written for `queue`. Those of another queue say nothing about this one. */
export function readProgress(marks: Marks | undefined, queue: string, now: number): Progress {
  if (marks?.queue !== queue) return NO_PROGRESS;
  const due = count(marks.due);
  return {
    attempt: count(marks.attempt) || undefined,
    due: due !== undefined && due <= now + TEN_YEARS + 1 ? due : undefined,
    until: count(marks.until),
    redeliveries: count(marks.redeliveries),
    strikes: count(marks.strikes),
    redrive: marks.redrive?.slice(0, 64),
  };
}

export function writeProgress(queue: string, progress: Progress): Marks {
  const marks: Record<string, string> = { queue };
  for (const [name, value] of Object.entries(progress)) if (value) marks[name] = String(value);
  return marks;
}

const encoder = new TextEncoder();

/** The start of `text` that fits in `maxBytes`, in whole characters. */
function cut(text: string, maxBytes: number): string {
  const bytes = Buffer.allocUnsafe(maxBytes);
  return bytes.toString('utf8', 0, encoder.encodeInto(text, bytes).written);
}

/** The marks of a dead letter in falling sizes, for when the fullest does not fit. */
export function writeCause(base: Marks, { reason, error, failedAt }: Cause, maxMarkBytes: number): Marks[] {
  const text = (name: string, value: string | undefined, maxBytes: number): Marks =>
    value ? { [name]: cut(value, Math.min(maxBytes, maxMarkBytes)) } : {};
  const least = { ...base, ...text('reason', reason, 200) };
  const named = { ...least, 'failed-at': failedAt.toISOString(), ...text('error-name', error.name, 200) };
  return [
    { ...named, ...text('error-message', error.message, 2000), ...text('error-stack', error.stack, 6000) },
    { ...named, ...text('error-message', error.message, 200) },
    least,
  ];
}

/** The cause on a dead letter, if Ackord wrote one. `failedAt` stands in where its time is missing. */
export function readCause(marks: Marks | undefined, failedAt: Date): Cause | undefined {
  if (!marks?.reason) return undefined;
  const written = new Date(marks['failed-at'] ?? Number.NaN);
  return {
    reason: marks.reason,
    error: { name: marks['error-name'] ?? '', message: marks['error-message'] ?? '', stack: marks['error-stack'] },
    failedAt: Number.isNaN(written.getTime()) ? failedAt : written,
  };
}
