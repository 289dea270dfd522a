import { createHash } from 'node:crypto';
import { ConfigError, type QueueSpec, type Resource, type Subscription, type TopicSpec } from '@ackord/core/transport';
import { aboutQueue, readBlock } from './block.ts';
import { type Table, toField } from './field-table.ts';
import { deadName, suspectName, waitName } from './names.ts';

/** A durable queue to declare. */
export interface QueuePlan {
  readonly name: string;
  readonly role: Resource['role'];
  readonly arguments: Table;
}

/** A durable exchange to declare. */
export interface ExchangePlan {
  readonly name: string;
  readonly type: string;
  readonly internal: boolean;
}

/** A binding to make. */
export interface BindingPlan {
  readonly source: string;
  readonly destination: string;
  readonly destinationType: 'queue' | 'exchange';
  readonly key: string;
  readonly arguments: Table;
}

/** All that one consumer needs, apart from its topics. */
export interface Plan {
  /** Dead-letter and parking queues. They are made first, since the others lead to them. */
  readonly terminals: readonly QueuePlan[];
  readonly work: QueuePlan;
  readonly suspect: QueuePlan;
  readonly waits: readonly QueuePlan[];
  readonly exchanges: readonly ExchangePlan[];
  readonly bindings: readonly BindingPlan[];
}

/** No delivery limit. The documented -1 makes 3.10 destroy a message at its first return. */
export const UNLIMITED = 2_147_483_647;
const BACKSTOP = 1000;

const deadLetterTo = (queue: string): Table => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queue });

// Without both the strategy and the overflow, the broker dead-letters unconfirmed.
const quorumInto = (queue: string): Table => ({
  'x-queue-type': 'quorum',
  ...deadLetterTo(queue),
  'x-dead-letter-strategy': 'at-least-once',
  'x-overflow': 'reject-publish',
});

/** A queue that keeps messages however often they are browsed. */
export const planTerminal = (name: string): QueuePlan => ({
  name,
  role: 'dead',
  arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': UNLIMITED },
});

/** A queue that returns each message to `queue`, and to no other subscriber, after `delay`. */
export const planWait = (queue: string, delay: number): QueuePlan => ({
  name: waitName(queue, delay),
  role: 'wait',
  arguments: { ...quorumInto(queue), 'x-message-ttl': delay },
});

/** Quorum even beside a classic queue, since only a quorum queue counts deliveries. */
export const planSuspect = (queue: string, dead: string = deadName(queue)): QueuePlan => ({
  name: suspectName(queue),
  role: 'suspect',
  arguments: { ...quorumInto(dead), 'x-delivery-limit': BACKSTOP },
});

/** The exchange of a topic. */
export const planTopic = ({ name, type = 'topic' }: TopicSpec): ExchangePlan => ({ name, type, internal: false });

function planWork(queue: QueueSpec, dead: string): QueuePlan {
  const { queueType, rejectDelay, ackTimeout } = readBlock(queue);
  const target = rejectDelay === undefined ? dead : waitName(queue.name, rejectDelay);
  // A message that a delivery limit sends into a loop is dropped as a cycle.
  const limit = rejectDelay === undefined ? BACKSTOP : UNLIMITED;
  return {
    name: queue.name,
    role: 'queue',
    arguments: {
      ...(queueType === 'classic'
        ? { 'x-queue-type': 'classic', ...deadLetterTo(target) }
        : { ...quorumInto(target), 'x-delivery-limit': limit }),
      ...(queue.ordered && { 'x-single-active-consumer': true }),
      ...(ackTimeout !== undefined && { 'x-consumer-timeout': ackTimeout }),
    },
  };
}

/** Refuses a subscription that its topic's type of exchange cannot serve. */
export function checkSubscription(queue: QueueSpec, { topic, key, headers }: Subscription): void {
  const refuse = (problem: string): never => {
    throw new ConfigError(`${aboutQueue(queue)}: the subscription to '${topic.name}' ${problem}`);
  };
  if (topic.type === 'direct' && key === undefined) refuse('needs a key: a direct exchange cannot bind every key');
  if ((topic.type === 'fanout' || topic.type === 'headers') && key !== undefined && key !== '#') {
    refuse(`has a key, which a ${topic.type} exchange would ignore; remove it`);
  }
  if (headers && Object.hasOwn(headers, 'x-match')) refuse("cannot test the header 'x-match'; use the option match");
}

function planSubscription(queue: QueueSpec, subscription: Subscription): Pick<Plan, 'exchanges' | 'bindings'> {
  checkSubscription(queue, subscription);
  const { topic, headers, match } = subscription;
  const key = subscription.key ?? (topic.type === 'fanout' || topic.type === 'headers' ? '' : '#');
  const direct: BindingPlan = {
    source: topic.name,
    destination: queue.name,
    destinationType: 'queue',
    key,
    arguments: {},
  };
  if (!headers) return { exchanges: [], bindings: [direct] };
  // The plain modes skip every name that starts with `x-`.
  const wanted = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, toField(value)]));
  const byHeaders = { ...direct, key: '', arguments: { ...wanted, 'x-match': `${match}-with-x` } };
  if (topic.type === 'headers') return { exchanges: [], bindings: [byHeaders] };
  const digest = createHash('sha256').update(JSON.stringify([topic.name, key]));
  const name = `${queue.name}.match.${digest.digest('hex').slice(0, 12)}`;
  return {
    exchanges: [{ name, type: 'headers', internal: true }],
    bindings: [
      { ...byHeaders, source: name },
      { ...direct, destination: name, destinationType: 'exchange' },
    ],
  };
}

/** What a consumer needs. `dead` is given for an adopted queue that has a dead-letter queue of its own. */
export function planQueue(queue: QueueSpec, dead: string = queue.deadLetterQueue ?? deadName(queue.name)): Plan {
  const routes = queue.subscriptions.map((subscription) => planSubscription(queue, subscription));
  return {
    terminals: [...new Set([dead, ...queue.parkingQueues])].map(planTerminal),
    work: planWork(queue, dead),
    suspect: planSuspect(queue.name, dead),
    waits: queue.waits.map((delay) => planWait(queue.name, delay)),
    exchanges: routes.flatMap(({ exchanges }) => exchanges),
    bindings: routes.flatMap(({ bindings }) => bindings),
  };
}
