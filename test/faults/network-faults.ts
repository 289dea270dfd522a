import { setTimeout as sleep } from 'node:timers/promises';
import type { TcpProxy } from '../brokers/proxy.ts';
import { type Fault, lasting } from './fault.ts';
import { until } from './worker-process.ts';

/** What can happen between a broker and all of its clients, the producer too. */
export const networkFaults = (proxy: TcpProxy): Fault[] => [
  {
    name: 'connections cut',
    async run(rig) {
      for (let cuts = 0; cuts < 3; cuts++) await sleep(rig.random() * 200).then(proxy.cut);
    },
  },
  lasting('connections refused', proxy.refuse, proxy.restore),
  lasting('connections delayed', (rig) => proxy.delay(50 + rig.random() * 400), proxy.restore),
  lasting('connections black-holed', proxy.blackHole, proxy.restore),
  {
    name: 'broker down at start',
    async run(rig) {
      const old = rig.pick(rig.workers);
      await old.kill();
      proxy.refuse();
      const next = rig.spawn();
      rig.workers[rig.workers.indexOf(old)] = next;
      await until('a worker to miss its broker', () => /cannot be reached/.test(next.log) || !next.alive);
      proxy.restore();
    },
  },
];
