import { BrokerError } from '@ackord/core/transport';
import type { Table } from './field-table.ts';

/** A policy or operator policy, as the management API lists it. */
export interface Policy {
  readonly name: string;
  readonly pattern: string;
  readonly 'apply-to': string;
  readonly priority: number;
  readonly definition: Table;
}

function matches({ name, pattern }: Policy, queue: string): boolean {
  try {
    return new RegExp(pattern).test(queue);
  } catch (cause) {
    throw new BrokerError('fatal', `The pattern of the policy '${name}' cannot be read as a JavaScript one`, { cause });
  }
}

/** The definition of the one policy that governs a queue: of those that match, the highest in priority. */
export function effectivePolicy(policies: readonly Policy[], queue: string, type: string): Table {
  const applicable = policies.filter(
    (policy) => ['all', 'queues', `${type}_queues`].includes(policy['apply-to']) && matches(policy, queue),
  );
  return applicable.toSorted((a, b) => b.priority - a.priority)[0]?.definition ?? {};
}
