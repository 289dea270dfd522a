import { BrokerError } from '@ackord/core/transport';

const codeOf = (thrown: unknown): string => String((thrown as { code?: unknown } | undefined)?.code ?? '');

/** Whether another connection stood in the way. */
export const isLocked = (thrown: unknown): boolean => /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(codeOf(thrown));

/** The error for a file that belongs to something else. */
export const notABroker = (place: string): BrokerError =>
  new BrokerError('fatal', `${place} is not an Ackord broker database, and was left as it is. Use another path.`);

/** Says what a failure of SQLite or the file system means for the broker at `place`. Other errors stay as they are. */
export function explain(thrown: unknown, place: string): unknown {
  const code = codeOf(thrown);
  if (code === 'SQLITE_NOTADB') return notABroker(place);
  const detail = (thrown as Error | undefined)?.message;
  const as = (kind: 'transient' | 'fatal', text: string): BrokerError => new BrokerError(kind, text, { cause: thrown });
  if (isLocked(thrown)) return as('transient', `${place} is locked by another process. End or resume that process.`);
  if (code === 'SQLITE_FULL' || code === 'ENOSPC') {
    return as('transient', `The disk that holds ${place} is full. Free some space; nothing confirmed is lost.`);
  }
  if (code.startsWith('SQLITE_IOERR')) {
    return as('transient', `Cannot read or write ${place} (${code}). Its disk may be full, over quota or failing.`);
  }
  if (code.startsWith('SQLITE_CORRUPT')) return as('fatal', `${place} is damaged. Restore it, or use another path.`);
  if (/^SQLITE_(READONLY|CANTOPEN|PERM)|^E[A-Z]+$/.test(code)) {
    return as('fatal', `Cannot write to ${place} (${detail}). The file and its directory must both be writable.`);
  }
  return thrown;
}
