import { randomUUID } from 'node:crypto';
import { HEADER_PREFIX, type Outgoing } from '@ackord/core/transport';
import { digest } from './names.ts';

/** The fields of an entry that place it in a group. */
export interface Grouping {
  MessageGroupId?: string | undefined;
  MessageDeduplicationId?: string | undefined;
}

/** What grouping needs to know of a FIFO queue or topic. */
export interface FifoTarget {
  readonly contentBased: boolean;
  /** It holds dead letters. */
  readonly parks: boolean;
}

const KEYLESS = `${HEADER_PREFIX}keyless-`;
const uniqueIds = new WeakMap<Outgoing, string>();

/** Whether SQS takes this as a group or deduplication id. */
export const isToken = (text: unknown): text is string => typeof text === 'string' && /^[!-~]{1,128}$/.test(text);

const toToken = (text: string): string => (isToken(text) ? text : HEADER_PREFIX + digest(text, 64));

// The same for a repeated call, so that SQS drops the repeat, and for nothing else.
function uniqueId(message: Outgoing): string {
  const id = uniqueIds.get(message) ?? randomUUID();
  uniqueIds.set(message, id);
  return id;
}

/** The group and deduplication id of a message for a FIFO queue or topic. */
export function fifoGrouping(message: Outgoing, { contentBased, parks }: FifoTarget): Grouping {
  const { orderingKey, deduplicationId, copy } = message;
  // A group shows only its first ten messages to a reader that deletes none, so each dead letter gets a group of its
  // own. A bare one has no other place for its key.
  const alone = orderingKey === undefined || (parks && copy === 'marked');
  const chosen = deduplicationId === undefined || copy ? undefined : toToken(deduplicationId);
  return {
    MessageGroupId: alone ? KEYLESS + uniqueId(message) : toToken(orderingKey),
    MessageDeduplicationId: chosen ?? (contentBased && !copy ? undefined : uniqueId(message)),
  };
}

/** The ordering key that a group stands for. */
export const keyOfGroup = (group: string | undefined): string | undefined =>
  group?.startsWith(KEYLESS) ? undefined : group;
