import type { Table } from './field-table.ts';
import { asText } from './history.ts';
import { UNLIMITED } from './plan.ts';

/** How a queue behaves. Times are in milliseconds, and `Infinity` is no limit. */
export interface QueueSettings {
  readonly type: string;
  /** Whether policies were taken into account, or only arguments. */
  readonly withPolicies: boolean;
  readonly singleActiveConsumer: boolean;
  readonly deadLetterExchange: string | undefined;
  readonly deadLetterKey: string | undefined;
  readonly atLeastOnce: boolean;
  readonly deliveryLimit: number;
  readonly messageTtl: number;
  readonly expires: number;
  /** Whether a length limit pushes the oldest messages out. */
  readonly dropsHead: boolean;
  readonly ackTimeout: number | undefined;
}

/** Merges a queue's arguments with the definitions of its policies: the lower number wins, or else the argument. */
export function settingsFrom(args: Table, policies: readonly Table[] | undefined, release: number): QueueSettings {
  const given = (name: string): unknown[] => [args[`x-${name}`], ...(policies ?? []).map((policy) => policy[name])];
  const text = (name: string): string | undefined =>
    given(name)
      .map(asText)
      .find((value) => value !== undefined);
  const lowest = (name: string): number | undefined => {
    const numbers = given(name).filter((value) => typeof value === 'number');
    return numbers.length > 0
      ? Math.min(...numbers.map((value) => (value < 0 && release >= 400 ? Infinity : value)))
      : undefined;
  };
  const type = asText(args['x-queue-type']) ?? 'classic';
  const limit = type === 'quorum' ? (lowest('delivery-limit') ?? (release >= 400 ? 20 : UNLIMITED)) : UNLIMITED;
  const refusesOverflow = text('overflow')?.startsWith('reject-publish') ?? false;
  return {
    type,
    withPolicies: policies !== undefined,
    singleActiveConsumer: args['x-single-active-consumer'] === true,
    deadLetterExchange: text('dead-letter-exchange'),
    deadLetterKey: text('dead-letter-routing-key'),
    atLeastOnce: type === 'quorum' && text('dead-letter-strategy') === 'at-least-once' && refusesOverflow,
    deliveryLimit: limit >= UNLIMITED ? Infinity : Math.max(limit, 0),
    messageTtl: lowest('message-ttl') ?? Infinity,
    expires: lowest('expires') ?? Infinity,
    dropsHead: !refusesOverflow && (lowest('max-length') ?? lowest('max-length-bytes')) !== undefined,
    ackTimeout: release >= 312 ? lowest('consumer-timeout') : undefined,
  };
}
