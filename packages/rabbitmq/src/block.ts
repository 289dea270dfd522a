import { ConfigError, parseOptions, positiveDuration, type QueueSpec } from '@ackord/core/transport';
import * as v from 'valibot';
import type { RabbitmqConsumerOptions } from './consumer-options.ts';

/** That block, checked. */
export interface Block extends RabbitmqConsumerOptions {
  readonly ackTimeout?: number | undefined;
  /** The wait of the dead-letter loop, when retries go by reject. */
  readonly rejectDelay?: number | undefined;
}

const schema = v.optional(
  v.strictObject({
    queueType: v.optional(v.picklist(['quorum', 'classic'])),
    retryBy: v.optional(v.picklist(['copy', 'reject'])),
    ackTimeout: v.optional(positiveDuration),
  }),
  {},
);

/** Starts the message of an error about a consumer's options. */
export const aboutQueue = (queue: QueueSpec): string => `consume('${queue.name}')`;

/** Checks a consumer's block. */
export function readBlock(queue: QueueSpec): Block {
  const where = `${aboutQueue(queue)}: rabbitmq`;
  const block = parseOptions(schema, queue.options, where);
  if (block.retryBy !== 'reject') return block;
  if (queue.ordered) {
    throw new ConfigError(`${where}: retryBy 'reject' would break the order of an ordered consumer; remove it`);
  }
  if (queue.waits.length !== 1) {
    throw new ConfigError(
      `${where}: retryBy 'reject' needs a policy with equal delays, such as ['30s', '30s'], as a dead-letter loop has one wait`,
    );
  }
  return { ...block, rejectDelay: queue.waits[0] };
}
