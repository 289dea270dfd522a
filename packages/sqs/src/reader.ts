import { BrokerError, type Delivery, type Results, type Settling } from '@ackord/core/transport';
import type { Aws } from './aws.ts';
import { decode, type Receipt, type Source, SYSTEM_ATTRIBUTES } from './decode.ts';
import { batchResults } from './errors.ts';
import type { Queue } from './queues.ts';

// SQS fails a change that reaches past 12 hours from the receive. The margin is for the time that the call takes.
const LAST_SECOND = 43_200 - 30;

/** Receives and settles the messages of one queue. */
export class Reader implements Settling<Receipt> {
  protected readonly aws: Aws;
  protected readonly queue: Queue;
  readonly #source: Source;
  readonly #lease: number;

  constructor(aws: Aws, queue: Queue, lease: number, nameOf: Source['nameOf']) {
    const { keyAttribute, unwrapSns } = aws.settings;
    this.aws = aws;
    this.queue = queue;
    this.#source = { keyAttribute, unwrapSns, fifo: queue.fifo, nameOf };
    this.#lease = lease;
  }

  /** One poll, which waits up to `wait` milliseconds. */
  protected async poll(count: number, wait: number): Promise<Delivery<Receipt>[]> {
    const askedAt = this.aws.clock.now();
    const input = {
      QueueUrl: this.queue.url,
      MaxNumberOfMessages: count,
      WaitTimeSeconds: wait / 1000,
      VisibilityTimeout: Math.ceil(this.#lease / 1000),
      MessageAttributeNames: ['All'],
      MessageSystemAttributeNames: SYSTEM_ATTRIBUTES,
    };
    const { Messages = [] } = await this.aws.sqs.call('ReceiveMessage', this.queue.name, input, wait);
    return Messages.map((message) => decode(message, askedAt, this.#source));
  }

  async ack(receipts: readonly Receipt[]): Promise<Results> {
    const { name, url } = this.queue;
    const Entries = receipts.map(({ handle }, index) => ({ Id: String(index), ReceiptHandle: handle }));
    const answer = await this.aws.sqs.call('DeleteMessageBatch', name, { QueueUrl: url, Entries });
    return batchResults('sqs:DeleteMessage', name, Entries, answer);
  }

  release(receipts: readonly Receipt[]): Promise<Results> {
    return this.extend(receipts, 0);
  }

  async extend(receipts: readonly Receipt[], lease: number): Promise<Results> {
    const { name, url } = this.queue;
    const now = this.aws.clock.now();
    const spent: (BrokerError | undefined)[] = [];
    const Entries = receipts.flatMap(({ handle, askedAt }, index) => {
      const left = LAST_SECOND - Math.ceil((now - askedAt) / 1000);
      if (left > 0 || lease === 0) {
        const VisibilityTimeout = Math.max(0, Math.min(Math.ceil(lease / 1000), left));
        return { Id: String(index), ReceiptHandle: handle, VisibilityTimeout };
      }
      spent[index] = new BrokerError('lease-lost', 'SQS lets a message be held for 12 hours at most');
      return [];
    });
    if (Entries.length === 0) return spent;
    const answer = await this.aws.sqs.call('ChangeMessageVisibilityBatch', name, { QueueUrl: url, Entries });
    return batchResults('sqs:ChangeMessageVisibility', name, Entries, answer, spent);
  }

  /** There is no connection to close, and every ack was confirmed when it resolved. */
  async close(): Promise<void> {}
}
