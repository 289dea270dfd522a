import { parseOptions } from '@ackord/core/transport';
import { limits as pubsub } from '@ackord/pubsub/limits';
import { limits as rabbitmq } from '@ackord/rabbitmq/limits';
import { limits as sqs } from '@ackord/sqs/limits';
import {
  type BrokerProfile,
  createTestKit as createKit,
  type TestKitOptions as KitOptions,
  type TestKit,
} from '@ackord/testing';
import * as v from 'valibot';

export * from '@ackord/testing';

/** Options of `createTestKit`. */
export interface TestKitOptions extends Omit<KitOptions, 'like'> {
  /** Refuses what this broker would: names, sizes, headers, leases, timeouts and deduplication. */
  readonly like?: 'rabbitmq' | 'sqs' | 'pubsub' | BrokerProfile | undefined;
}

const limitsByName = { rabbitmq, sqs, pubsub };

/** Makes a test kit with a broker of its own. It loads no broker's client, whichever it is `like`. */
export async function createTestKit({ like, ...options }: TestKitOptions = {}): Promise<TestKit> {
  if (typeof like !== 'string') return createKit({ ...options, like });
  const known = v.object({ like: v.picklist(['rabbitmq', 'sqs', 'pubsub']) });
  const { like: name } = parseOptions(known, { like }, 'createTestKit');
  return createKit({ ...options, like: { name, limits: limitsByName[name] } });
}
