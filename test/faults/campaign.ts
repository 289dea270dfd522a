import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../packages/testing/src/random.ts';
import { bundle } from './bundle.ts';
import { check, excuseFor, type Verdict } from './checker.ts';
import type { Fault, Site } from './fault.ts';
import type { Entry, FaultRecord } from './ledger.ts';
import { now } from './protocol.ts';
import { QUEUES, Rig } from './rig.ts';
import { embeddedSite } from './sites/embedded.ts';
import { pubsubSite } from './sites/pubsub.ts';
import { clusterSite, rabbitmqSite } from './sites/rabbitmq.ts';
import { sqsSite } from './sites/sqs.ts';
import { workerFaults } from './worker-faults.ts';

export const sites = {
  embedded: embeddedSite,
  rabbitmq: rabbitmqSite,
  'rabbitmq-cluster': clusterSite,
  sqs: sqsSite,
  pubsub: pubsubSite,
} satisfies Record<string, () => Promise<Site>>;

export interface Campaign {
  transport: keyof typeof sites;
  seed: string;
  messages: number;
  /** Default: each kind once. */
  faults?: number;
  /** A pattern for the names of the faults to use. */
  only?: string;
  acksTooSoon?: boolean;
  /** How long the end waits for missing messages while none turns up. It outlasts every lease. */
  patience?: number;
  verbose?: boolean;
}

export interface Outcome extends Verdict {
  transport: string;
  confirmed: number;
  dead: number;
  faults: FaultRecord[];
  seconds: number;
}

/** Every kind comes once before any comes again. */
function deal(kinds: Fault[], count: number, random: () => number) {
  const hand: Fault[] = [];
  while (hand.length < count) {
    const shuffled = kinds.map((fault) => ({ fault, place: random() })).sort((a, b) => a.place - b.place);
    hand.push(...shuffled.map(({ fault }) => fault));
  }
  return hand.slice(0, count);
}

async function inflict(rig: Rig, fault: Fault) {
  const record: FaultRecord = { name: fault.name, redelivers: !fault.harmless, start: now(), end: Infinity };
  rig.ledger.faults.push(record);
  await fault.run(rig);
  record.recovery = await rig.recovery();
  await fault.after?.(rig);
  record.end = now();
  const fallen = rig.workers.find(({ alive }) => !alive);
  if (fallen) throw new Error(`A worker ended by itself, with ${await fallen.ended}:\n${fallen.log}`);
}

/** Waits until nothing is under way. A message whose worker died just after its dead letter is found by listing. */
async function settle({ ledger, app }: Rig, patience: number) {
  const isOpen = (entry: Entry) =>
    entry.confirmed && !(entry.doneAt ?? entry.buriedAt ?? entry.deadReason) && !excuseFor(entry, ledger);
  let open = ledger.entries.filter(isOpen);
  for (let movedAt = now(), turn = 1; open.length > 0 && now() - movedAt < patience; turn++) {
    await sleep(250);
    if (turn % 20 === 0) await ledger.readDeadLetters(app, QUEUES);
    const before = open.length;
    open = open.filter(isOpen);
    if (open.length < before) movedAt = now();
  }
}

/** Sends a burst of messages for each fault, which strikes at a random moment of it, and checks the ledger. */
export async function runCampaign(campaign: Campaign): Promise<Outcome> {
  const { transport, seed, messages, only = '', acksTooSoon, patience = 60_000 } = campaign;
  const startedAt = now();
  const program = await bundle(new URL('worker.ts', import.meta.url));
  const site = await sites[transport]();
  const rig = new Rig(program.path, seededRandom(`${seed} ${transport}`), { url: site.url, acksTooSoon });
  const { ledger } = rig;
  try {
    const kinds = [...(site.ownFaultsOnly ? [] : workerFaults), ...site.faults].filter(({ name }) => name.match(only));
    const faults = kinds.length > 0 ? deal(kinds, campaign.faults ?? kinds.length, rig.random) : [];
    const burst = Math.ceil(messages / (faults.length + 1));
    await rig.start();
    // No fault excuses anything in the first burst.
    await rig.traffic(burst, seededRandom(seed));
    await settle(rig, patience);
    for (const [index, fault] of faults.entries()) {
      const moment = ledger.entries.length + rig.random() * burst;
      const traffic = rig.traffic(burst, seededRandom(`${seed} ${index}`));
      while (ledger.entries.length < moment) await sleep(5);
      await sleep(rig.random() * 30);
      await inflict(rig, fault).catch((cause) => Promise.reject(new Error(`${transport}: ${fault.name}`, { cause })));
      await traffic;
      if (campaign.verbose) console.error(transport, JSON.stringify(ledger.faults.at(-1)));
    }
    await settle(rig, patience);
    await Promise.all(rig.workers.map((worker) => worker.terminate()));
    for (const entry of ledger.entries) entry.deadReason = undefined;
    await ledger.readDeadLetters(rig.app, QUEUES);
    return {
      ...check(ledger),
      transport,
      confirmed: ledger.entries.filter(({ confirmed }) => confirmed).length,
      dead: ledger.entries.filter(({ deadReason }) => deadReason).length,
      faults: ledger.faults,
      seconds: (now() - startedAt) / 1000,
    };
  } finally {
    if (campaign.verbose) for (const { log } of rig.workers) console.error(log.slice(-3000));
    await rig.stop();
    await site.stop();
    await program.remove();
  }
}
