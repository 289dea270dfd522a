import { expect, test } from 'vitest';
import { runApart } from './apart.ts';
import { check } from './checker.ts';
import { Ledger } from './ledger.ts';
import type { Report } from './protocol.ts';

test('the checker finds the messages lost by a consumer that acks too soon', { timeout: 300_000 }, async () => {
  const campaign = { transport: 'embedded', seed: '1', messages: 4000, faults: 3, only: '^SIGKILL$' } as const;
  const { violations } = await runApart({ ...campaign, acksTooSoon: true, patience: 4000 });
  const lost = violations.filter(({ rule }) => rule === 'lost').map(({ detail }) => JSON.parse(detail).kind);
  // Only a kill can lose a message whose handler would have succeeded.
  expect(lost).toContain('good');
});

/** Two confirmed messages of one key, sent at time 0. */
function ledgerOf(...reports: Report[]) {
  const ledger = new Ledger();
  for (const _ of [0, 1]) Object.assign(ledger.open('work', 'good', 'key'), { confirmed: true, sentAt: 0 });
  for (const report of reports) ledger.record(1, report);
  return ledger;
}

const rulesOf = (ledger: Ledger) => check(ledger).violations.map(({ rule }) => rule);
const handled = (n: number, at: number, attempt = 1): Report[] => [
  ['call', at, n, attempt],
  ['done', at + 1, n, attempt],
];
const failed = (delay: number | null): Report[] => [
  ['call', 1, 0, 1],
  ['fail', 2, 0, 1, delay],
];

test.each<[string[], Report[]]>([
  [[], [...failed(100), ...handled(0, 102, 2), ...handled(1, 200)]],
  [['lost'], handled(0, 1)],
  [['lost'], [...failed(null), ['dead', 3, 0], ...handled(1, 200)]],
  [['early retry'], [...failed(100), ...handled(0, 90, 2), ...handled(1, 200)]],
  [['beyond its policy'], [...failed(null), ...handled(0, 102, 2), ...handled(1, 200)]],
  [['beyond its policy'], [...handled(0, 1), ...handled(0, 5), ...handled(1, 200)]],
  [['out of order'], [...failed(100), ...handled(1, 50), ...handled(0, 102, 2)]],
])('it finds %j in ledger %#', (rules, reports) => {
  expect(rulesOf(ledgerOf(...reports))).toEqual(rules);
});

test('a fault excuses a duplicate only if it came first, and the duplicate is still reported', () => {
  const ledger = ledgerOf(...handled(0, 1), ...handled(0, 50), ...handled(1, 200));
  ledger.faults.push({ name: 'late', redelivers: true, start: 60, end: 70 });
  expect(rulesOf(ledger)).toEqual(['beyond its policy']);
  ledger.faults.push({ name: 'in time', redelivers: true, start: 10, end: 20 });
  expect(check(ledger)).toEqual({ violations: [], exempt: {}, duplicates: 1 });
});

test('a deletion excuses only what that queue can have held', () => {
  const ledger = ledgerOf(...handled(0, 1));
  ledger.deletions.push({ queue: 'work', part: 'dead', at: 9 }, { queue: 'work', part: 'wait', at: 9 });
  ledger.deletions.push({ queue: 'other', part: 'queue', at: 9 }, { queue: 'work', part: 'queue', at: -1 });
  expect(rulesOf(ledger)).toEqual(['lost']);
  ledger.deletions.push({ queue: 'work', part: 'queue', at: 9 });
  expect(check(ledger)).toMatchObject({ violations: [], exempt: { 'was in a deleted queue': 1 } });
});

test('a slow recovery and a dead letter that had attempts left are violations', () => {
  const ledger = ledgerOf(...handled(0, 1), ...handled(1, 5));
  ledger.entries[0].deadReason = 'crash-loop';
  ledger.faults.push({ name: 'slow', redelivers: true, start: 0, end: 1, recovery: { took: 10_200, starved: 100 } });
  expect(rulesOf(ledger)).toEqual(['wrongly dead', 'slow recovery']);
});
