import type { ConsumerSettings } from '../consumer/options.ts';
import { holdOf, usableHold } from '../consumer/plan.ts';
import { DELIVERIES_TO_CONVICT } from '../crash/thresholds.ts';
import { formatDuration } from '../duration.ts';
import { schedulesOf } from '../retry/policy.ts';
import type { Finding, QueueFacts } from '../transport/topology.ts';
import type { Transport } from '../transport/transport.ts';

/** Judges a queue's settings at the broker against what its consumer needs. */
export function findingsOf(settings: ConsumerSettings, facts: QueueFacts, transport: Transport): Finding[] {
  const findings = [...(facts.findings ?? [])];
  const add = (severity: Finding['severity'], problem: string, fix: string): void => {
    findings.push({ severity, queue: settings.queue, problem, fix });
  };
  const { deliveryLimit = Number.POSITIVE_INFINITY, retention = Number.POSITIVE_INFINITY } = facts;
  const ordered = settings.ordered === true || facts.ordered === true;
  const schedules = schedulesOf(settings.policy);
  const hold = holdOf(settings, ordered);
  const maxHold = facts.maxHold ?? transport.limits.maxHold;

  if (hold >= usableHold(maxHold)) {
    const what = ordered
      ? 'timeout and the retry delays of an ordered consumer, which wait in place, add up to'
      : 'timeout is';
    add(
      'loss',
      `${what} ${formatDuration(hold)}, but ${transport.name} takes a message back after ${formatDuration(maxHold)}`,
      `keep ${ordered ? 'their sum' : 'timeout'} below ${formatDuration(usableHold(maxHold))}, or raise the broker's ack timeout where it has one`,
    );
  }

  // Retries by copy start the broker's count afresh; retries by rejection add to it.
  const attempts = facts.rejectDelay === undefined ? 1 : 1 + Math.max(...schedules.map(({ delays }) => delays.length));
  const needed = attempts + DELIVERIES_TO_CONVICT;
  if (deliveryLimit < needed) {
    const cutsPolicyShort = deliveryLimit < attempts;
    add(
      cutsPolicyShort ? 'loss' : 'warning',
      `the broker gives up after ${deliveryLimit} deliveries, ${cutsPolicyShort ? `before the policy's ${attempts} attempts` : 'which a few restarts can use up'}`,
      `raise the delivery limit (maxReceiveCount on SQS) to at least ${needed}, better 100 or more`,
    );
  }
  if (facts.hasDeadLetterTarget === false) {
    add(
      'warning',
      Number.isFinite(deliveryLimit)
        ? `the broker discards a message after ${deliveryLimit} deliveries, as the queue has no dead-letter target`
        : 'the queue has no dead-letter target, so a message that no consumer settles comes back until it expires',
      'give the queue a dead-letter target (a redrive policy on SQS, a dead-letter policy on Pub/Sub)',
    );
  }

  const longestWait = Math.min(Math.max(0, ...schedules.flatMap(({ delays }) => delays)), transport.limits.waits.max);
  // Only an exact wait, or one in place, is spent in the queue itself.
  const waitInQueue = ordered ? hold - settings.timeout : transport.limits.waits.kind === 'exact' ? longestWait : 0;
  if (waitInQueue > 0 && retention <= waitInQueue) {
    add(
      'loss',
      `the queue keeps a message for ${formatDuration(retention)}, but a retry waits there for ${formatDuration(waitInQueue)}`,
      "raise the queue's retention, or shorten the delays",
    );
  }
  if (Number.isFinite(facts.expiresAfter)) {
    add(
      'warning',
      `the broker deletes the queue, with its messages, after ${formatDuration(facts.expiresAfter as number)} unused`,
      'remove its expiry',
    );
  }
  if (facts.showsRedeliveries === false) {
    add(
      'warning',
      'the queue gives no sign of redelivery, so a message that kills its worker cannot be isolated',
      'give it a dead-letter policy',
    );
  }
  return findings;
}
