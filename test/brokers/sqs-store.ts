// fauxqs exports only its server, so its stores are reached by path. Its version is pinned.
import { SqsQueue, SqsStore } from '../node_modules/fauxqs/dist/sqs/sqsStore.js';
import { INVALID_MESSAGE_BODY_CHAR } from '../node_modules/fauxqs/dist/sqs/sqsTypes.js';
import { allowsTopic, FORBIDDEN_CHARACTER } from './sqs-rules.ts';

export { S3Store } from '../node_modules/fauxqs/dist/s3/s3Store.js';
export { SnsStore } from '../node_modules/fauxqs/dist/sns/snsStore.js';

// fauxqs refuses characters above U+FFFF, which SQS allows.
INVALID_MESSAGE_BODY_CHAR.test = (text) => FORBIDDEN_CHARACTER.test(text);

const sources = new WeakMap<SqsQueue, Map<string, string>>();

/** A queue that, as SQS does and fauxqs does not, hands out several messages of one FIFO group at once. */
export class FaithfulQueue extends SqsQueue {
  /** The ARN of the queue whose redrive policy moved a message here, by message id. */
  get movedFrom(): Map<string, string> {
    if (!sources.has(this)) sources.set(this, new Map());
    return sources.get(this) as Map<string, string>;
  }

  override dequeue(...[max, visibility, findTarget]: Parameters<SqsQueue['dequeue']>) {
    const findQueue = (arn: string) => {
      const target = findTarget?.(arn) as FaithfulQueue | undefined;
      const enqueue: SqsQueue['enqueue'] = (message) => {
        target?.movedFrom.set(message.messageId, this.arn);
        target?.enqueue(message);
      };
      return target && ({ enqueue } as SqsQueue);
    };
    return this.take(max, visibility, findQueue);
  }

  take(...[max, visibility, findQueue]: Parameters<SqsQueue['dequeue']>) {
    if (!this.isFifo()) return super.dequeue(max, visibility, findQueue);
    this.processTimers();
    const groups = this.fifoMessages;
    const locks = this.fifoLockedGroups;
    const received = [];
    for (const [group, messages] of groups) {
      if (received.length === max) break;
      if (locks.has(group)) continue;
      // Messages that came back were put in front in the order of their return.
      messages.sort((a, b) => Number(a.sequenceNumber) - Number(b.sequenceNumber));
      const before = received.length;
      while (received.length < max && messages.length > 0) {
        this.fifoMessages = new Map([[group, messages]]);
        this.fifoLockedGroups = new Map();
        received.push(...super.dequeue(1, visibility, findQueue));
      }
      if (received.length > before) locks.set(group, received.length - before);
      if (messages.length === 0) groups.delete(group);
    }
    this.fifoMessages = groups;
    this.fifoLockedGroups = locks;
    return received;
  }

  /** Ends every lease and delay now. */
  expire() {
    for (const held of this.inflightMessages.values()) held.visibilityDeadline = 0;
    for (const message of this.delayedMessages) message.delayUntil = undefined;
    this.processTimers();
  }
}

/** A store in which a topic reaches a queue only if the queue's policy allows it. */
export class FaithfulStore extends SqsStore {
  publishingTopic: string | undefined;

  override createQueue(...settings: Parameters<SqsStore['createQueue']>) {
    return Object.setPrototypeOf(super.createQueue(...settings), FaithfulQueue.prototype);
  }

  override getQueueByArn(arn: string) {
    const queue = super.getQueueByArn(arn);
    return this.publishingTopic && !allowsTopic(queue?.attributes.Policy, this.publishingTopic) ? undefined : queue;
  }
}
