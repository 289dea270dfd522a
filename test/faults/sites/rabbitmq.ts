import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy } from '../../brokers/proxy.ts';
import { type RabbitNode, rabbitmqBrokers } from '../../brokers/rabbitmq.ts';
import { deletions, type Fault, lasting, type Site } from '../fault.ts';
import { networkFaults } from '../network-faults.ts';
import type { Rig } from '../rig.ts';
import { until } from '../worker-process.ts';

/** The newest release whose nodes the tests run themselves. */
export const rabbit = rabbitmqBrokers.findLast((broker) => broker.ownsNodes && !broker.missing());

// By default the broker waits three minutes before it repeats a move out of a wait that was not confirmed.
const files = { 'advanced.config': '[{rabbit, [{dead_letter_worker_publisher_confirm_timeout, 5000}]}].' };

function start(size: number) {
  if (!rabbit) throw new Error('These faults need an installed RabbitMQ: run .ci/install');
  return rabbit.start({ size, files });
}

/** Leaves messages waiting for their retry. */
async function fillWaits(rig: Rig) {
  const entries = await Promise.all(Array.from({ length: 50 }, () => rig.send('work', { kind: 'doomed' })));
  await until('failures', () => entries.some(({ failures }) => failures.length > 0));
  await sleep(100);
}

// A quorum queue that is under a second old does not survive `kill -9`.
const waitsFilledAndOnDisk = (rig: Rig) => sleep(2000).then(() => fillWaits(rig));

export async function rabbitmqSite(): Promise<Site> {
  const { nodes, stop } = await start(1);
  const [node] = nodes;
  const proxy = await startProxy(node.port);
  const permit = (pattern: string) => () =>
    node.api('PUT', 'permissions/%2F/guest', { configure: pattern, write: pattern, read: pattern });
  const watermark = (fraction: string) => () => node.ctl('set_vm_memory_high_watermark', fraction);
  const full = { pattern: '^(work|ordered)$', definition: { 'max-length': 1, overflow: 'reject-publish' } };
  // Only new channels take it up.
  const setAckTimeout = async (milliseconds: number) => {
    const set = (name: string, value: number) => `application:set_env(rabbit, ${name}, ${value})`;
    await node.ctl('eval', `${set('consumer_timeout', milliseconds)}, ${set('channel_tick_interval', 300)}.`);
    proxy.cut();
  };
  const ackTimeout: Fault = {
    name: 'ack timeout',
    async run(rig) {
      await setAckTimeout(1000);
      const entry = await rig.send('work', { kind: 'slow', time: 2000 });
      await until('the broker to take a message back', () => entry.calls.length > 1);
      await setAckTimeout(1_800_000);
    },
  };
  const names = { queue: 'spare', wait: 'spare.wait.1s', dead: 'spare.dead', suspect: 'spare.suspect' };
  return {
    url: `amqp://guest:guest@127.0.0.1:${proxy.port}`,
    faults: [
      ...networkFaults(proxy),
      { name: 'broker restarted', run: (rig) => fillWaits(rig).then(() => node.restart()) },
      {
        name: 'broker killed while messages wait',
        async run(rig) {
          await waitsFilledAndOnDisk(rig);
          await node.kill();
          await node.start();
        },
      },
      lasting('memory alarm', watermark('0'), watermark('0.4')),
      ackTimeout,
      lasting(
        'queue full',
        () => node.api('PUT', 'policies/%2F/full', full),
        () => node.api('DELETE', 'policies/%2F/full'),
      ),
      // A channel remembers what it was allowed.
      lasting('permissions withdrawn', () => permit('^$')().then(proxy.cut), permit('.*')),
      ...deletions(names, (name) => node.api('DELETE', `queues/%2F/${name}`)),
    ],
    stop: () => proxy.stop().then(stop),
  };
}

export async function clusterSite(): Promise<Site> {
  const { url, nodes, server, stop } = await start(3);
  let victim: RabbitNode;
  const leaderKilled: Fault = {
    name: 'leader killed',
    async run(rig) {
      await until('a leader', async () => {
        const { leader } = await server.api('GET', 'queues/%2F/work');
        victim = nodes.find(({ name }) => name === leader);
        return victim;
      });
      await waitsFilledAndOnDisk(rig);
      await victim.kill();
    },
    // Messages have to flow while it is still down.
    after: () => victim.start(),
  };
  return { url, faults: [leaderKilled], ownFaultsOnly: true, stop };
}
