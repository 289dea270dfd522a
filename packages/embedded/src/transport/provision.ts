import { isDeepStrictEqual } from 'node:util';
import {
  BrokerError,
  ConfigError,
  type Finding,
  type ProvisionMode,
  type QueueFacts,
  type QueueSpec,
  type TopicSpec,
} from '@ackord/core/transport';
import type { Broker } from '../broker/broker.ts';
import type { QueueSettings } from '../broker/settings.ts';
import { ruleText } from '../store/catalog.ts';
import { bindingOf, blockOf, deadName, helpers, workSettings } from './layout.ts';

const missing = (what: string): BrokerError =>
  new BrokerError(
    'not-found',
    `${what} does not exist in the embedded broker. Check the name, or start its consumer once with provision: 'create'.`,
  );

/** A queue's settings, or a `not-found` error. */
export async function existingQueue(broker: Broker, name: string): Promise<QueueSettings> {
  const settings = await broker.getQueue(name);
  if (!settings) throw missing(`Queue "${name}"`);
  return settings;
}

export async function prepareTopic(broker: Broker, { name, type }: TopicSpec, mode: ProvisionMode): Promise<void> {
  if (mode === 'none') return;
  if (mode === 'verify' && !(await broker.getExchange(name))) throw missing(`Topic "${name}"`);
  await broker.createExchange(name, type);
}

/** What the consumer's block asks for that the queue does not have. */
function changesTo(existing: QueueSettings, queue: QueueSpec, dead: string): QueueSettings {
  const { deliveryLimit, maxLength } = blockOf(queue);
  const wanted = {
    ...(deliveryLimit && { redrive: { queue: dead, maxReceiveCount: deliveryLimit } }),
    ...(maxLength && { maxLength, overflow: 'reject-publish' }),
  };
  return Object.fromEntries(
    Object.entries(wanted).filter(([name, value]) => !isDeepStrictEqual(value, existing[name as keyof QueueSettings])),
  );
}

async function create(broker: Broker, queue: QueueSpec): Promise<void> {
  const existing = await broker.getQueue(queue.name);
  const dead = queue.deadLetterQueue ?? deadName(queue.name, existing);
  // In one turn, so that no other process sees the queue without its bindings.
  const steps: Promise<unknown>[] = [
    ...[...helpers(queue, dead)].map(([name, settings]) => broker.createQueue(name, settings)),
    broker.createQueue(queue.name, workSettings(queue)),
    ...queue.subscriptions.map((wanted) => broker.bind(wanted.topic.name, queue.name, bindingOf(wanted))),
  ];
  // A dead-letter queue that is consumed is a work queue too, whichever consumer came first.
  if (existing?.tags?.role === 'dead')
    steps.push(broker.updateQueue(queue.name, { ...workSettings(queue), tags: undefined }));
  else if (existing) steps.push(broker.updateQueue(queue.name, changesTo(existing, queue, dead)));
  await Promise.all(steps);
}

async function verify(broker: Broker, queue: QueueSpec): Promise<void> {
  const existing = await existingQueue(broker, queue.name);
  const dead = queue.deadLetterQueue ?? deadName(queue.name, existing);
  for (const name of helpers(queue, dead).keys()) await existingQueue(broker, name);
  for (const subscription of queue.subscriptions) {
    const wanted = ruleText(bindingOf(subscription));
    const { bindings = [] } = (await broker.getExchange(subscription.topic.name)) ?? {};
    if (!bindings.some(({ queue: bound, ...rule }) => bound === queue.name && ruleText(rule) === wanted)) {
      throw missing(`The subscription ${wanted} of queue "${queue.name}" to topic "${subscription.topic.name}"`);
    }
  }
}

export async function prepareQueue(broker: Broker, queue: QueueSpec, mode: ProvisionMode): Promise<void> {
  const block = blockOf(queue);
  if (mode === 'create') return create(broker, queue);
  if (mode === 'verify') await verify(broker, queue);
  const existing = Object.keys(block).length > 0 && (await broker.getQueue(queue.name));
  if (existing && Object.keys(changesTo(existing, queue, deadName(queue.name, existing))).length > 0) {
    const fix = "Start once with provision: 'create', or remove the block.";
    throw new ConfigError(`Queue "${queue.name}" differs from its consumer's embedded block. ${fix}`);
  }
}

export async function inspect(broker: Broker, { name }: QueueSpec): Promise<QueueFacts> {
  const queue = await broker.getQueue(name);
  if (!queue) return {};
  const redriveAt = queue.redrive?.maxReceiveCount ?? Infinity;
  const deadLetterAt = (queue.deliveryLimit ?? Infinity) + 1;
  const target = redriveAt <= deadLetterAt && queue.redrive ? queue.redrive : queue.deadLetter;
  const findings: Finding[] = [];
  if (queue.maxLength !== undefined && queue.overflow !== 'reject-publish' && !queue.deadLetter) {
    const problem = `drops its oldest message when more than ${queue.maxLength} are ready`;
    findings.push({ severity: 'warning', queue: name, problem, fix: "Set overflow: 'reject-publish' on the queue." });
  }
  return {
    ordered: queue.fifo,
    maxHold: queue.maxLease,
    showsRedeliveries: true,
    deliveryLimit: Math.min(redriveAt, deadLetterAt),
    hasDeadLetterTarget: target !== undefined,
    // With a dead-letter exchange an expired message is not lost.
    retention: queue.deadLetter ? Infinity : (queue.messageTtl ?? Infinity),
    expiresAfter: Infinity,
    findings,
  };
}
