import { checkName } from '../broker/check-limits.ts';
import { ConfigError } from '../config-error.ts';
import { formatDuration } from '../duration.ts';
import { LADDER } from '../retry/hop.ts';
import { schedulesOf, totalDelay } from '../retry/policy.ts';
import type { QueueFacts, QueueSpec } from '../transport/topology.ts';
import type { Transport } from '../transport/transport.ts';
import type { ConsumerSettings } from './options.ts';

/** A consumer's settings, fitted to its transport and to its queue as the broker has it. */
export interface Plan extends ConsumerSettings {
  readonly spec: QueueSpec;
  readonly ordered: boolean;
  readonly prefetch: number;
  /** What `prefetch` may grow to while handlers are quick. */
  readonly widePrefetch: number;
  /** How many messages may be in attempts at once. */
  readonly slots: number;
  /** How long after its receipt a message may still start an attempt, which must end within the broker's hold. */
  readonly maxIdle: number;
  readonly rejectDelay: number | undefined;
}

const PREFETCH_PER_SLOT = 3;
// Messages behind a waiting key take up prefetch, so an ordered consumer needs more for other keys to flow.
const ORDERED_PREFETCH = 100;
const WIDE_PREFETCH = 300;

/** The longest that one message is held: for an attempt and, where retries wait in place, for all its waits. */
export function holdOf({ timeout, policy }: ConsumerSettings, ordered: boolean): number {
  return timeout + (ordered ? Math.max(...schedulesOf(policy).map(totalDelay)) : 0);
}

/** What a consumer needs of its broker. Refuses what is past the transport's limits. */
export function specOf(settings: ConsumerSettings, transport: Transport): QueueSpec {
  const { queue, policy, subscriptions, deadLetterQueue, prefetch = 0, ordered = false } = settings;
  const { limits } = transport;
  const where = `consume('${queue}')`;
  const ruleTargets = policy.rules.map((rule) => (rule.action === 'dead-letter' ? rule.to : undefined));
  const parkingQueues = [...new Set([deadLetterQueue, ...ruleTargets].filter((name) => name !== undefined))];
  for (const name of [queue, ...parkingQueues, ...subscriptions.map(({ topic }) => topic.name)])
    checkName(transport, name, where);
  if (Math.max(prefetch, settings.batch?.size ?? 1) > limits.maxPrefetch) {
    throw new ConfigError(`${where}: prefetch and size must be at most ${limits.maxPrefetch} on ${transport.name}`);
  }
  if (limits.lease && settings.lease > limits.lease.max) {
    throw new ConfigError(
      `${where}: lease must be at most ${formatDuration(limits.lease.max)} on ${transport.name}; heartbeats renew it for as long as a handler runs`,
    );
  }

  const delays = ordered ? [] : schedulesOf(policy).flatMap((schedule) => schedule.delays);
  const waits = [...new Set(delays)].filter((delay) => delay <= limits.waits.max).sort((a, b) => a - b);
  return {
    name: queue,
    ordered,
    subscriptions,
    waits,
    rungs: limits.waits.kind === 'exact' ? [] : LADDER.filter((rung) => !waits.includes(rung)),
    deadLetterQueue,
    parkingQueues,
    lease: Math.max(settings.lease, limits.lease?.min ?? 0),
    hold: holdOf(settings, ordered),
    options: settings.blocks[transport.name],
  };
}

/** The part of a broker's hold limit that can be used, with time left to settle. */
export const usableHold = (maxHold: number): number => maxHold - Math.min(maxHold / 10, 60_000);

export function planOf(settings: ConsumerSettings, spec: QueueSpec, facts: QueueFacts, transport: Transport): Plan {
  const ordered = spec.ordered || facts.ordered === true;
  if (ordered && settings.ordered === false) {
    throw new ConfigError(`consume('${spec.name}'): this queue can only be consumed in order; remove ordered: false`);
  }
  const slots = settings.concurrency * (settings.batch?.size ?? 1);
  const roomy = Math.max(slots * (settings.batch ? 2 : PREFETCH_PER_SLOT), ordered ? ORDERED_PREFETCH : 0);
  const { maxPrefetch, widePrefetch = WIDE_PREFETCH } = transport.limits;
  const prefetch = settings.prefetch ?? Math.min(roomy, maxPrefetch);
  // A change would interrupt an ordered consumer, and with manual acks it is the prefetch that bounds the work under way.
  const isFixed = settings.prefetch !== undefined || ordered || settings.ack === 'manual';
  return {
    ...settings,
    spec,
    ordered,
    slots,
    prefetch,
    widePrefetch: isFixed ? prefetch : Math.max(prefetch, Math.min(widePrefetch, maxPrefetch)),
    lease: spec.lease,
    maxIdle: usableHold(facts.maxHold ?? transport.limits.maxHold) - settings.timeout,
    rejectDelay: facts.rejectDelay,
  };
}
