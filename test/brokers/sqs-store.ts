// fauxqs exports only its server, so its stores are reached by path. Its version is pinned.
import { SqsQueue, SqsStore } from '../node_modules/fauxqs/dist/sqs/sqsStore.js';
import { INVALID_MESSAGE_BODY_CHAR } from '../node_modules/fauxqs/dist/sqs/sqsTypes.js';
import { allowsTopic, FORBIDDEN_CHARACTER } from './sqs-rules.ts';

export { S3Store } from '../node_modules/fauxqs/dist/s3/s3Store.js';
export { SnsStore } from '../node_modules/fauxqs/dist/sns/snsStore.js';

// fauxqs refuses characters above U+FFFF, which SQS allows.
INVALID_MESSAGE_BODY_CHAR.test = (text) => FORBIDDEN_CHARACTER.test(text);

const LARGE = 5000;
/** Past this even cutting off the front of an array is slow, and a standard queue owes no order. */
const HUGE = 200_000;

/** A queue that, as SQS does and fauxqs does not, hands out several messages of one FIFO group at once. */
export class FaithfulQueue extends SqsQueue {
  /** The ARN of the queue whose redrive policy moved a message here, by message id. */
  declare movedFrom: Map<string, string>;
  declare sweptAt: number;
  /** The groups and their locks are swapped for scratch ones, so a lease that ended now would be lost with those. */
  declare takingGroups: boolean;

  // fauxqs scans every held and delayed message on each receive, which would be all that a benchmark measures.
  override processTimers() {
    if (this.takingGroups) return;
    if (this.inflightMessages.size + this.delayedMessages.length > LARGE && Date.now() - this.sweptAt < 250) return;
    super.processTimers();
    this.sweptAt = Date.now();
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
    if (this.isFifo()) return this.takeGroups(max, visibility, findQueue);
    if (this.messages.length <= LARGE) return super.dequeue(max, visibility, findQueue);
    // Shifting a large array copies it, so the messages are cut off in one go.
    const rest = this.messages;
    this.messages = rest.splice(rest.length > HUGE ? -max : 0, max);
    const received = super.dequeue(max, visibility, findQueue);
    for (const returned of this.messages) rest.push(returned);
    this.messages = rest;
    return received;
  }

  takeGroups(...[max, visibility, findQueue]: Parameters<SqsQueue['dequeue']>) {
    this.processTimers();
    const groups = this.fifoMessages;
    const locks = this.fifoLockedGroups;
    const received = [];
    this.takingGroups = true;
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
    this.takingGroups = false;
    this.fifoMessages = groups;
    this.fifoLockedGroups = locks;
    return received;
  }

  /** Ends every lease and delay now. */
  expire() {
    for (const held of this.inflightMessages.values()) held.visibilityDeadline = 0;
    for (const message of this.delayedMessages) message.delayUntil = undefined;
    super.processTimers();
  }
}

/** A store in which a topic reaches a queue only if the queue's policy allows it. */
export class FaithfulStore extends SqsStore {
  publishingTopic: string | undefined;

  override createQueue(...settings: Parameters<SqsStore['createQueue']>) {
    const queue = Object.setPrototypeOf(super.createQueue(...settings), FaithfulQueue.prototype);
    return Object.assign(queue, { movedFrom: new Map(), sweptAt: 0 });
  }

  override getQueueByArn(arn: string) {
    const queue = super.getQueueByArn(arn);
    return this.publishingTopic && !allowsTopic(queue?.attributes.Policy, this.publishingTopic) ? undefined : queue;
  }
}
