import { type Address, BrokerError, Lookups, type Outgoing, type Results } from '@ackord/core/transport';
import type { Aws } from './aws.ts';
import { type Encoded, encode } from './encode.ts';
import { batchResults, isMissing } from './errors.ts';
import { type FifoTarget, fifoGrouping, type Grouping, isToken } from './fifo.ts';
import type { Queues } from './queues.ts';
import type { Topics } from './topics.ts';

const MAX_BYTES = 1024 * 1024;

const isFatal = (error: BrokerError | undefined): boolean => error?.kind === 'fatal';

interface Entry extends Encoded {
  readonly Id: string;
  readonly message: Outgoing;
  readonly grouping: Grouping;
}

/** Sends batches to queues and topics. */
export class Publisher {
  readonly #aws: Aws;
  readonly #queues: Queues;
  readonly #topics: Topics;
  readonly #contentBased = new Lookups<boolean>();

  constructor(aws: Aws, queues: Queues, topics: Topics) {
    this.#aws = aws;
    this.#queues = queues;
    this.#topics = topics;
  }

  async publish(to: Address, messages: readonly Outgoing[]): Promise<Results> {
    try {
      return await (to.kind === 'topic' ? this.#toTopic(to, messages) : this.#toQueue(to, messages));
    } catch (error) {
      // It may come back under its other spelling, or with other settings.
      if (isMissing(error) && to.kind === 'topic') this.#topics.forget(to.name);
      else if (isMissing(error)) this.#queues.forget(to);
      throw error;
    }
  }

  async #toQueue(to: Address, messages: readonly Outgoing[]): Promise<Results> {
    const queue = await this.#queues.at(to);
    if (to.kind === 'wait' && queue.fifo) {
      throw new BrokerError(
        'fatal',
        `SQS cannot delay one message of the ordered queue '${to.name}'. Send it without a delay, or delay them all with sqs: { deliveryDelay }`,
      );
    }
    let fifo: FifoTarget | undefined;
    if (queue.fifo) {
      const read = async (): Promise<boolean> =>
        (await this.#queues.attributes(queue)).ContentBasedDeduplication === 'true';
      const matters = messages.some(({ copy, deduplicationId }) => !copy && deduplicationId === undefined);
      fifo = { contentBased: matters && (await this.#contentBased.get(queue.url, read)), parks: this.#parks(to) };
    }
    const { entries, refused } = this.#prepare(to, messages, fifo);
    if (entries.length === 0) return refused;
    const DelaySeconds = to.kind === 'wait' ? Math.ceil(to.delay / 1000) : undefined;
    const Entries = entries.map(({ Id, text, attributes, grouping, message }) => {
      const trace = message.properties?.sqsTraceHeader;
      return {
        Id,
        MessageBody: text,
        MessageAttributes: attributes,
        MessageSystemAttributes:
          typeof trace === 'string' ? { AWSTraceHeader: { DataType: 'String', StringValue: trace } } : undefined,
        DelaySeconds,
        ...grouping,
      };
    });
    const answer = await this.#aws.sqs.call('SendMessageBatch', queue.name, { QueueUrl: queue.url, Entries });
    const results = batchResults('sqs:SendMessage', queue.name, entries, answer, refused);
    // Someone may have turned content-based deduplication off.
    if (results.some(isFatal)) this.#contentBased.forget(queue.url);
    return results;
  }

  async #toTopic(to: Address, messages: readonly Outgoing[]): Promise<Results> {
    const { name, arn, fifo, contentBased } = await this.#topics.named(to.name);
    const { entries, refused } = this.#prepare(to, messages, fifo ? { contentBased, parks: false } : undefined);
    if (entries.length === 0) return refused;
    const answer = await (await this.#aws.sns()).call('PublishBatch', name, {
      TopicArn: arn,
      PublishBatchRequestEntries: entries.map(({ Id, text, attributes, grouping }) => ({
        Id,
        Message: text,
        MessageAttributes: attributes,
        ...grouping,
      })),
    });
    const results = batchResults('sns:Publish', name, entries, answer, refused);
    if (results.some(isFatal)) this.#topics.forget(to.name);
    return results;
  }

  // AWS may fail a whole batch for one wrong entry, so those are kept out of it.
  #prepare(to: Address, messages: readonly Outgoing[], fifo: FifoTarget | undefined) {
    const entries: Entry[] = [];
    const refused: (BrokerError | undefined)[] = [];
    for (const [index, message] of messages.entries()) {
      const encoded = encodeFor(to, message, this.#aws.settings.keyAttribute);
      if (encoded.size > MAX_BYTES) {
        const problem = `The message takes ${encoded.size} bytes on SQS, which allows ${MAX_BYTES}`;
        refused[index] = new BrokerError('too-large', `${problem}. A binary body grows by a third there`);
      } else if (!fifo && !message.copy && message.deduplicationId !== undefined) {
        const problem = `deduplicationId needs an ordered queue or topic on SQS, and '${to.name}' is a standard one`;
        refused[index] = new BrokerError('fatal', problem);
      } else {
        const tenant = message.properties?.sqsGroupId;
        const grouping = fifo ? fifoGrouping(message, fifo) : { MessageGroupId: isToken(tenant) ? tenant : undefined };
        entries.push({ Id: String(index), message, grouping, ...encoded });
      }
    }
    return { entries, refused };
  }

  #parks({ kind, name }: Address): boolean {
    const { specs } = this.#queues;
    if (kind === 'dead') return true;
    return !specs.has(name) && [...specs.values()].some(({ parkingQueues }) => parkingQueues.includes(name));
  }
}

const lastEncoded = new WeakMap<Outgoing, Encoded & { to: Address }>();

/** Encodes a message once, however often it is measured and sent. */
export function encodeFor(to: Address, message: Outgoing, keyAttribute: string): Encoded {
  let encoded = lastEncoded.get(message);
  if (encoded?.to.kind !== to.kind || encoded.to.name !== to.name) {
    const onTopic = to.kind === 'topic';
    encoded = { to, ...(onTopic ? encode({ topic: to.name, ...message }, keyAttribute) : encode(message)) };
    lastEncoded.set(message, encoded);
  }
  return encoded;
}
