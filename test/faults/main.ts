// The fault suite: tsx test/faults/main.ts --help
import { Command, InvalidArgumentError, Option } from 'commander';
import { runApart } from './apart.ts';
import type { Campaign, Outcome } from './campaign.ts';

/** Shares of the messages and of the faults, such that the transports take about equally long side by side. */
const SHARES: Record<Campaign['transport'], { messages: number; faults: number }> = {
  embedded: { messages: 44, faults: 32 },
  rabbitmq: { messages: 24, faults: 19 },
  'rabbitmq-cluster': { messages: 2, faults: 2 },
  sqs: { messages: 10, faults: 26 },
  pubsub: { messages: 20, faults: 21 },
};

function count(text: string) {
  if (!/^[1-9]\d{0,6}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 9999999.');
  return Number(text);
}

const names = Object.keys(SHARES);
const { transports, messages, faults, ...rest } = new Command('faults')
  .description('Runs messages through faults on local brokers, and checks that none is lost.')
  .addOption(new Option('--transports <names...>', 'run side by side').choices(names).default(names))
  .option('--seed <text>', 'decides the messages, and the order and moments of the faults', '1')
  .option('--messages <count>', 'in total', count, 1_000_000)
  .option('--faults <count>', 'in total', count, 500)
  .option('--only <pattern>', 'the names of the faults to use')
  .option('--acks-too-soon', 'use a consumer that acks before its work, to see the checker fail')
  .option('--verbose', 'print each fault as it ends')
  .parse()
  .opts();

const shareOf = (transport: string, what: 'messages' | 'faults', total: number) =>
  Math.ceil((total * SHARES[transport][what]) / transports.reduce((sum, name) => sum + SHARES[name][what], 0));

const results = await Promise.allSettled<Outcome>(
  transports.map((transport) =>
    runApart({
      ...rest,
      transport,
      messages: shareOf(transport, 'messages', messages),
      faults: shareOf(transport, 'faults', faults),
    } as Campaign),
  ),
);
const outcomes = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));

function row(name: string, some: Outcome[]) {
  const sum = (of: (outcome: Outcome) => number) => some.reduce((all, each) => all + of(each), 0).toLocaleString('en');
  const slowest = Math.max(0, ...some.flatMap((each) => each.faults.map(({ recovery }) => recovery.took)));
  return [
    name,
    sum((each) => each.confirmed),
    sum((each) => each.faults.length),
    sum((each) => each.violations.filter(({ rule }) => rule === 'lost').length),
    sum((each) => each.violations.filter(({ rule }) => rule !== 'lost').length),
    sum((each) => each.duplicates),
    sum((each) => each.exempt['was in a deleted queue'] ?? 0),
    sum((each) => each.exempt['was sent to a deleted subscription'] ?? 0),
    sum((each) => each.exempt['an ordered consumer counted afresh'] ?? 0),
    `${(slowest / 1000).toFixed(1)} s`,
  ];
}

const head =
  'Transport,Confirmed,Faults,Lost,Other violations,Duplicates,In a deleted queue,To a deleted subscription,Counted afresh,Slowest recovery';
const rows = [...outcomes.map((outcome) => row(outcome.transport, [outcome])), row('Total', outcomes)];
for (const cells of [head.split(','), rows[0].map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
console.log(
  `\nSeed ${rest.seed}; ${outcomes.map((each) => `${each.transport} ${Math.round(each.seconds)} s`).join(', ')}`,
);

for (const { transport, violations } of outcomes)
  for (const name of new Set(violations.map(({ rule }) => rule)))
    for (const { detail } of violations.filter(({ rule }) => rule === name).slice(0, 5))
      console.log(`${transport}: ${name}: ${detail}`);
for (const result of results) if (result.status === 'rejected') console.log(result.reason.message);
if (outcomes.length < results.length || outcomes.some(({ violations }) => violations.length > 0)) process.exitCode = 1;
