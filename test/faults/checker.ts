import type { Deletion, Entry, Ledger } from './ledger.ts';

export const RECOVERY_LIMIT = 10_000;
/** Brokers time their waits in whole milliseconds of another clock. */
const CLOCK_GRAIN = 2;

export type Rule = 'lost' | 'wrongly dead' | 'early retry' | 'beyond its policy' | 'out of order' | 'slow recovery';
export type Exemption =
  'was in a deleted queue' | 'was sent to a deleted subscription' | 'an ordered consumer counted afresh';

export interface Verdict {
  violations: { rule: Rule; detail: string }[];
  exempt: Partial<Record<Exemption, number>>;
  /** Calls for an attempt that had been made before. */
  duplicates: number;
}

const earliest = (times: number[]) => Math.min(...times);
const lastFailureAt = ({ failures }: Entry) => earliest(failures.filter((f) => f.delay === null).map(({ at }) => at));
const finishedAt = (entry: Entry) => Math.min(entry.doneAt ?? Infinity, lastFailureAt(entry));

/** Whether a message can have reached the deleted queue by the time `at`. */
function canHaveReached(entry: Entry, { queue, part }: Deletion, at: number) {
  if (queue !== entry.queue || entry.sentAt > at) return false;
  if (part === 'dead') return lastFailureAt(entry) < at;
  return lastFailureAt(entry) === Infinity && (part !== 'wait' || entry.failures.some((failure) => failure.at < at));
}

/** How the deletion of a queue excuses the absence of a message, if it does. */
export function excuseFor(entry: Entry, { deletions }: Ledger): Exemption | undefined {
  if (deletions.some((deletion) => canHaveReached(entry, deletion, deletion.at))) return 'was in a deleted queue';
  if (deletions.some((deletion) => canHaveReached(entry, deletion, deletion.confirmedUntil ?? -Infinity)))
    return 'was sent to a deleted subscription';
  return undefined;
}

/** Holds a ledger against the guarantees. */
export function check(ledger: Ledger): Verdict {
  const verdict: Verdict = { violations: [], exempt: {}, duplicates: 0 };
  const violate = (rule: Rule, about: unknown) => verdict.violations.push({ rule, detail: JSON.stringify(about) });
  const exempt = (why: Exemption) => {
    verdict.exempt[why] = (verdict.exempt[why] ?? 0) + 1;
  };

  function checkEnd(entry: Entry) {
    if (entry.deadReason && lastFailureAt(entry) === Infinity) violate('wrongly dead', entry);
    if (!entry.confirmed || entry.doneAt !== undefined || entry.deadReason) return;
    const excuse = excuseFor(entry, ledger);
    if (excuse) exempt(excuse);
    else violate('lost', entry);
  }

  function checkCalls(entry: Entry) {
    const made = new Set<number>();
    for (const { at, attempt } of entry.calls.toSorted((a, b) => a.at - b.at)) {
      if (attempt > 1) {
        const causes = entry.failures.filter((failure) => failure.attempt === attempt - 1 && failure.delay !== null);
        if (causes.length === 0) violate('beyond its policy', entry);
        else if (at + CLOCK_GRAIN < earliest(causes.map((cause) => cause.at + cause.delay)))
          violate('early retry', entry);
      }
      if (made.has(attempt)) {
        verdict.duplicates++;
        const explained = ledger.faults.some((f) => f.redelivers && f.start <= at && f.end >= entry.sentAt);
        if (!explained) violate('beyond its policy', entry);
        else if (entry.key && attempt === 1 && made.has(2)) exempt('an ordered consumer counted afresh');
      }
      made.add(attempt);
    }
  }

  /** By key, when the last of the messages so far was finished. */
  const turns = new Map<string, { at: number; entry: Entry }>();
  function checkOrder(entry: Entry) {
    if (!entry.key || !entry.confirmed || entry.calls.length === 0) return;
    const turn = turns.get(entry.key);
    if (turn && earliest(entry.calls.map(({ at }) => at)) < turn.at) violate('out of order', [turn.entry, entry]);
    turns.set(entry.key, { at: finishedAt(entry), entry });
  }

  for (const entry of ledger.entries) {
    checkEnd(entry);
    checkCalls(entry);
    checkOrder(entry);
  }
  for (const fault of ledger.faults)
    if (fault.recovery && fault.recovery.took - fault.recovery.starved > RECOVERY_LIMIT)
      violate('slow recovery', fault);
  return verdict;
}
