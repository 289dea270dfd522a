import { setTimeout as sleep } from 'node:timers/promises';
import type { Deletion } from './ledger.ts';
import { now } from './protocol.ts';
import type { Rig } from './rig.ts';

export interface Fault {
  name: string;
  /** Set for a fault that excuses no duplicate. */
  harmless?: boolean;
  /** Resolves at the end of the fault, from which recovery is timed. */
  run(rig: Rig): Promise<unknown>;
  /** Tidies up once messages flow again. */
  after?(rig: Rig): Promise<unknown>;
}

/** A broker, and the faults that are particular to it. */
export interface Site {
  url: string;
  faults: Fault[];
  /** Set where only the site's own faults are of interest. */
  ownFaultsOnly?: boolean;
  stop(): Promise<unknown>;
}

/** A fault that lasts between half a second and two and a half. */
export const lasting = (name: string, begin: (rig: Rig) => unknown, end: (rig: Rig) => unknown): Fault => ({
  name,
  async run(rig) {
    await begin(rig);
    // Whatever the traffic is doing, some sends, copies and acks meet the fault.
    for (const kind of ['good', 'flaky', 'doomed'] as const) void rig.send('work', { kind });
    await sleep(500 + rig.random() * 2000);
    await end(rig);
  },
});

/** Deletes each queue that serves `spare` in turn, with messages in it and more to come. */
export function deletions(
  names: Partial<Record<Deletion['part'], string>>,
  remove: (name: string) => unknown,
): Fault[] {
  const mix = (rig: Rig) =>
    Promise.all((['good', 'flaky', 'doomed', 'slow'] as const).map((kind) => rig.send('spare', { kind, time: 300 })));
  return Object.entries(names).map(([part, name]) => ({
    name: `deleted: ${part}`,
    async run(rig) {
      await mix(rig);
      await sleep(rig.random() * 1500);
      await remove(name);
      rig.ledger.deletions.push({ queue: 'spare', part: part as Deletion['part'], at: now() });
    },
    async after(rig) {
      if (rig.transport.name === 'pubsub' && part === 'queue') rig.ledger.deletions.at(-1).confirmedUntil = now();
      await mix(rig);
      // Long enough for the doomed one to need every queue.
      await sleep(1500);
    },
  }));
}
