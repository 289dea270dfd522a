import { createHash } from 'node:crypto';
import type { ErrorDetails } from '../error-details.ts';
import type { DeadLetterReason } from '../retry/action.ts';
import type { DeadLetter } from './dead-letter.ts';

/** What dead letters that died the same way have in common. */
export interface DeadLetterCause {
  /** The same in every listing. A filter's `cause` takes it. */
  readonly id: string;
  readonly reason: DeadLetterReason;
  readonly errorName: string;
  /** The start of the error's message, with `*` in place of ids and numbers. */
  readonly pattern: string;
}

/** The dead letters of one cause. */
export interface CauseGroup extends DeadLetterCause {
  readonly count: number;
  readonly firstFailedAt: Date;
  readonly lastFailedAt: Date;
  /** The first of them that was listed. */
  readonly example: { readonly id: string; readonly error: ErrorDetails };
}

/** Dead letters by cause, the largest group first. */
export interface CauseSummary {
  readonly groups: readonly CauseGroup[];
  readonly total: number;
  /** How many are in no group, because 1,000 other causes came before theirs. */
  readonly ungrouped: number;
}

const MAX_GROUPS = 1000;
const MAX_READ_CHARACTERS = 2000;
const MAX_PATTERN_CHARACTERS = 160;

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const WORD = /[\p{L}\p{N}_@]+/gu;
/** A word with a digit, long hexadecimal, a prefixed key such as `cus_NffrFeUfNVaHib`, or the heart of an email address. */
const IDENTIFIER = /\p{N}|^[a-fA-F]{8,}$|^[a-z]{2,8}_(?=.*[a-z])(?=.*[A-Z].*[A-Z].*[A-Z])[a-zA-Z]{12,}$|.@./u;
const RUN_OF_STARS = /-?\*(?:[-+.,:/]?\*)*/g;
/** `JSON.parse` quotes the body. */
const QUOTED_JSON = /^Unexpected token .* is not valid JSON$/s;

function patternOf(message: string): string {
  return message
    .slice(0, MAX_READ_CHARACTERS)
    .replace(QUOTED_JSON, 'Unexpected token *, * is not valid JSON')
    .replace(UUID, '*')
    .replace(WORD, (word) => (IDENTIFIER.test(word) ? '*' : word))
    .replace(RUN_OF_STARS, '*')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The cause of a dead letter. Errors that differ only in ids or numbers have the same one. */
export function causeOf({ reason, error }: Pick<DeadLetter, 'reason' | 'error'>): DeadLetterCause {
  const pattern = patternOf(error.message);
  // A handler's own reason is free text, and may name an id too.
  const parts = [patternOf(reason), error.name, pattern] as const;
  return {
    id: createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12),
    reason: parts[0],
    errorName: error.name,
    pattern: pattern.length > MAX_PATTERN_CHARACTERS ? `${pattern.slice(0, MAX_PATTERN_CHARACTERS)}…` : pattern,
  };
}

/** Counts dead letters by cause as they stream past, and keeps no bodies. */
export class CauseTally {
  readonly #groups = new Map<string, { -readonly [Field in keyof CauseGroup]: CauseGroup[Field] }>();
  #total = 0;
  #ungrouped = 0;

  /** Counts one, and returns its cause. */
  add(letter: DeadLetter): DeadLetterCause {
    const { id, error, failedAt } = letter;
    const cause = causeOf(letter);
    const group = this.#groups.get(cause.id);
    this.#total++;
    if (group) {
      group.count++;
      if (failedAt < group.firstFailedAt) group.firstFailedAt = failedAt;
      if (failedAt > group.lastFailedAt) group.lastFailedAt = failedAt;
    } else if (this.#groups.size < MAX_GROUPS) {
      const times = { firstFailedAt: failedAt, lastFailedAt: failedAt };
      this.#groups.set(cause.id, { ...cause, count: 1, ...times, example: { id, error } });
    } else this.#ungrouped++;
    return cause;
  }

  /** What has been counted so far. */
  summary(): CauseSummary {
    const groups = [...this.#groups.values()].map((group) => ({ ...group }));
    groups.sort((a, b) => b.count - a.count || a.id.localeCompare(b.id));
    return { groups, total: this.#total, ungrouped: this.#ungrouped };
  }
}

/** Groups a listing by cause, as in `groupByCause(app.deadLetters('billing').list())`. */
export async function groupByCause(letters: Iterable<DeadLetter> | AsyncIterable<DeadLetter>): Promise<CauseSummary> {
  const tally = new CauseTally();
  for await (const letter of letters) tally.add(letter);
  return tally.summary();
}
