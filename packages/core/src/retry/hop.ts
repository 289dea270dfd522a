import type { Address } from '../transport/envelope.ts';
import type { WaitLimits } from '../transport/limits.ts';

const SHORTEST_RUNG = 1000;

/** The waits down which an arbitrary delay is passed, where the broker has no exact one. Longest first. */
export const LADDER: readonly number[] = [3_600_000, 600_000, 60_000, 10_000, SHORTEST_RUNG];

/** The next step of a delayed message. */
export interface Hop {
  readonly to: Address;
  /** When the whole delay ends, if this hop falls short of it. A wait served in full needs no clock. */
  readonly due?: number | undefined;
  /** When this hop ends, if a consumer has to time it. */
  readonly until?: number | undefined;
}

/** Where a message goes to wait `delay` milliseconds. A `scheduled` delay has a wait of its own. */
export function planHop(waits: WaitLimits, name: string, delay: number, scheduled: boolean, now: number): Hop {
  if (delay <= 0) return { to: { kind: 'queue', name } };
  let step = Math.min(delay, waits.max);
  if (waits.kind !== 'exact' && !(scheduled && step === delay)) {
    step = LADDER.find((rung) => rung <= step) ?? SHORTEST_RUNG;
  }
  // `now` is cut to whole milliseconds, so one more keeps the message from being early.
  return {
    to: { kind: 'wait', name, delay: step },
    due: step < delay ? now + delay + 1 : undefined,
    until: waits.kind === 'held' ? now + Math.min(step, delay) + 1 : undefined,
  };
}
