import { ConfigError, type QueueSpec, type Subscription, type TopicSpec } from '@ackord/core/transport';
import { brokerName, isFifo, parseReference, ROLE, stemOf } from './names.ts';
import { type ConsumerSettings, readConsumerOptions } from './options.ts';
import type { QueueAttributes } from './queues.ts';
import { nameToTags, type Tags } from './tags.ts';

// What Ackord creates, for provisioning and for `describe` alike.

/** Receives after which SQS itself moves a message to the dead letters. The most that it allows. */
export const BACKSTOP = 1000;

const FOURTEEN_DAYS = 14 * 24 * 3600;

/** A queue to be created. */
export interface QueueBlueprint {
  readonly name: string;
  readonly attributes: QueueAttributes;
  readonly tags: Tags;
}

/** The queues that serve one consumer. */
export interface ConsumerBlueprint {
  readonly options: ConsumerSettings;
  readonly work: QueueBlueprint;
  /** The attributes of `work` that the consumer's options ask for. */
  readonly requested: QueueAttributes;
  readonly dead: QueueBlueprint;
  readonly suspect: QueueBlueprint;
  /** By logical name, without the consumer's `deadLetterQueue`. */
  readonly parking: ReadonlyMap<string, QueueBlueprint>;
}

function requestedAttributes(spec: QueueSpec, options: ConsumerSettings, fifo: boolean): QueueAttributes {
  const { contentBasedDeduplication, highThroughput, deliveryDelay, kmsKeyId } = options;
  if (!fifo && (contentBasedDeduplication || highThroughput)) {
    const option = highThroughput ? 'highThroughput' : 'contentBasedDeduplication';
    throw new ConfigError(`The sqs options of consumer '${spec.name}': ${option} needs ordered: true`);
  }
  const attributes: QueueAttributes = {};
  if (deliveryDelay !== undefined) attributes.DelaySeconds = String(deliveryDelay / 1000);
  if (kmsKeyId !== undefined) attributes.KmsMasterKeyId = kmsKeyId;
  if (fifo && contentBasedDeduplication !== undefined)
    attributes.ContentBasedDeduplication = String(contentBasedDeduplication);
  if (fifo && highThroughput !== undefined) {
    attributes.DeduplicationScope = highThroughput ? 'messageGroup' : 'queue';
    attributes.FifoThroughputLimit = highThroughput ? 'perMessageGroupId' : 'perQueue';
  }
  return attributes;
}

/** The queues of a consumer. `fifo` is given when its queue exists already. */
export function consumerBlueprint(
  spec: QueueSpec,
  fifo: boolean = parseReference(spec.name).fifo ?? spec.ordered,
): ConsumerBlueprint {
  const options = readConsumerOptions(spec);
  const requested = requestedAttributes(spec, options, fifo);
  const queue = (logical: string, ordered: boolean, role?: string): QueueBlueprint => {
    const reference = parseReference(logical);
    const name = brokerName('queue', reference.stem, role ? ordered : (reference.fifo ?? ordered), role);
    const attributes: QueueAttributes = { MessageRetentionPeriod: String(FOURTEEN_DAYS) };
    if (isFifo(name)) attributes.FifoQueue = 'true';
    if (options.kmsKeyId) attributes.KmsMasterKeyId = options.kmsKeyId;
    return { name, attributes, tags: role || stemOf(name) === reference.stem ? {} : nameToTags(logical) };
  };
  const work = queue(spec.name, fifo);
  const VisibilityTimeout = String(Math.ceil(spec.lease / 1000));
  const parking = spec.parkingQueues.filter((name) => name !== spec.deadLetterQueue);
  return {
    options,
    requested,
    work: { ...work, attributes: { ...work.attributes, VisibilityTimeout, ...requested } },
    dead: spec.deadLetterQueue === undefined ? queue(spec.name, fifo, ROLE.dead) : queue(spec.deadLetterQueue, fifo),
    suspect: queue(spec.name, false, ROLE.suspect),
    parking: new Map(parking.map((name) => [name, queue(name, false)])),
  };
}

/** A topic to be created. */
export function topicBlueprint(spec: TopicSpec): { name: string; attributes: Record<string, string> | undefined } {
  const { stem, fifo = spec.ordered } = parseReference(spec.name);
  return { name: brokerName('topic', stem, fifo), attributes: fifo ? { FifoTopic: 'true' } : undefined };
}

/** Subscriptions by the logical name of their topic. SNS allows a queue one subscription to each. */
export function byTopic(subscriptions: readonly Subscription[]): Map<string, Subscription[]> {
  const groups = new Map<string, Subscription[]>();
  for (const each of subscriptions) groups.set(each.topic.name, [...(groups.get(each.topic.name) ?? []), each]);
  return groups;
}

/** Refuses the one pairing that SNS does not allow. */
export function checkPairing(spec: QueueSpec, queue: string, topic: string): void {
  if (!isFifo(queue) || isFifo(topic)) return;
  throw new ConfigError(
    `The ordered queue '${spec.name}' cannot subscribe to ${topic}, which is not ordered. Declare the topic as topics: { NAME: { ordered: true } } in every app that may create it`,
  );
}

/** Whether all are FIFO or none is, as a queue or subscription and its dead-letter target must be. */
export const sameType = (...names: string[]): boolean => new Set(names.map(isFifo)).size === 1;
