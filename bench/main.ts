// The benchmark: npm run bench -- --help
import { cpus, loadavg, totalmem } from 'node:os';
import { InvalidArgumentError, Option, program } from 'commander';
import { tableOf } from './report.ts';
import { peerRows } from './rows/peers.ts';
import type { Row } from './rows/row.ts';
import { millionRows, scaleRows } from './rows/scale.ts';
import { wideRows } from './rows/wide.ts';
import { Stage } from './stage.ts';
import type { Sample } from './task.ts';

// Without these the cloud clients probe a metadata address.
Object.assign(process.env, { AWS_EC2_METADATA_DISABLED: 'true', METADATA_SERVER_DETECTION: 'none' });

function positive(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

const { args, options } = {
  args: program
    .name('npm run bench --')
    .argument('[rows...]', 'only the rows whose names start so (default: all)')
    .option('--runs <n>', 'runs of each entrant', positive, 5)
    .option('--only <pattern>', 'only the entrants that match', (text) => new RegExp(text, 'i'))
    .addOption(
      new Option('--on <broker>', 'the broker of the wide rows')
        .choices(['embedded', 'rabbitmq', 'sqs', 'pubsub'])
        .default('embedded'),
    )
    .option('--profile <folder>', 'write a CPU profile of each worker')
    .parse().args,
  options: program.opts(),
};

const all = [...peerRows, ...scaleRows, ...millionRows, ...wideRows(options.on)];
const unknown = args.find((name) => !all.some(({ id }) => id.startsWith(name)));
if (unknown) program.error(`No row starts with ${unknown}. The rows: ${all.map(({ id }) => id).join(', ')}`);

async function measure(stage: Stage, row: Row) {
  const entrants = Object.entries(row.entrants).filter(([name]) => options.only?.test(name) ?? true);
  const results = new Map(entrants.map(([name]) => [name, [] as Sample[]]));
  // They take turns, in alternating order, so that a drift of the machine or the broker weighs on all alike.
  for (let run = 0; run < options.runs; run++, entrants.reverse())
    for (const [name, entrant] of entrants) results.get(name).push(await entrant(stage));
  if (results.size > 0) console.log(`\n### ${row.title} (\`${row.id}\`)\n\n${tableOf(results)}`);
}

const machine = `${cpus().length} cores (${process.arch}), ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`Node ${process.version}, ${machine}, load ${loadavg()[0].toFixed(1)}. Medians of ${options.runs} runs.`);
const stage = new Stage(options.profile);
try {
  await stage.build();
  for (const row of all)
    if (args.length === 0 || args.some((name) => row.id.startsWith(name))) await measure(stage, row);
} finally {
  await stage.stop();
}
