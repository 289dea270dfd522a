import {
  intervalName,
  parseOptions,
  type QueueSpec,
  type Resource,
  type Subscription,
  type Topology,
  wholeNumber,
} from '@ackord/core/transport';
import * as v from 'valibot';
import type { Binding, QueueSettings } from '../broker/settings.ts';
import type { EmbeddedConsumerOptions } from '../consumer-options.ts';

const BACKSTOP = 1000;

const block = v.optional(
  v.strictObject({ deliveryLimit: v.optional(wholeNumber(1)), maxLength: v.optional(wholeNumber(1)) }),
  {},
);

export const blockOf = (queue: QueueSpec): EmbeddedConsumerOptions =>
  parseOptions(block, queue.options, `The embedded block of consumer "${queue.name}"`);

export const suspectName = (queue: string): string => `${queue}.suspect`;

/** Where a queue's dead letters go: its own target if it has one, else ours. */
export function deadName(queue: string, settings?: QueueSettings): string {
  const direct = settings?.deadLetter?.exchange === '' ? settings.deadLetter.key : undefined;
  return settings?.redrive?.queue ?? direct ?? `${queue}.dead`;
}

/** The settings of a new work queue. */
export function workSettings(queue: QueueSpec): QueueSettings {
  const { deliveryLimit = BACKSTOP, maxLength } = blockOf(queue);
  const dead = queue.deadLetterQueue ?? deadName(queue.name);
  return {
    redrive: { queue: dead, maxReceiveCount: deliveryLimit },
    ...(queue.ordered && { ordered: true }),
    ...(maxLength && { maxLength, overflow: 'reject-publish' }),
  };
}

/** The queues that serve a work queue, by name. Their `role` tag tells them from work queues. */
export function helpers(queue: QueueSpec, dead: string): Map<string, QueueSettings> {
  const parking = [dead, ...queue.parkingQueues].map((name) => [name, { tags: { role: 'dead' } }] as const);
  const suspect = { tags: { role: 'suspect' }, redrive: { queue: dead, maxReceiveCount: BACKSTOP } };
  return new Map<string, QueueSettings>([...parking, [suspectName(queue.name), suspect]]);
}

export const bindingOf = ({ key, headers, match }: Subscription): Binding => ({
  ...(key !== undefined && { key }),
  ...(headers && { headers, match: `${match}-with-x` }),
});

function label({ key, headers, match }: Subscription): string | undefined {
  return [key, headers && `${match} of ${JSON.stringify(headers)}`].filter(Boolean).join(' and ') || undefined;
}

function describeQueue(queue: QueueSpec): Resource[] {
  const { name } = queue;
  const dead = queue.deadLetterQueue ?? deadName(name);
  const waits = queue.waits.map((delay): Resource => {
    const wait = { type: 'delay', name: `${name}.wait.${intervalName(delay)}`, role: 'wait', queue: name } as const;
    return { ...wait, settings: { delay }, flowsTo: [{ name, label: `after ${intervalName(delay)}` }] };
  });
  const others = [...helpers(queue, dead)].map(([helper, { tags, ...settings }]): Resource => {
    const role = tags?.role === 'suspect' ? 'suspect' : 'dead';
    const flowsTo = role === 'suspect' ? [{ name: dead }] : [];
    return { type: 'queue', name: helper, role, queue: name, settings, flowsTo };
  });
  const rest = [...waits, ...others];
  const flowsTo = rest.map((resource) => ({ name: resource.name }));
  return [{ type: 'queue', name, role: 'queue', queue: name, settings: { ...workSettings(queue) }, flowsTo }, ...rest];
}

/** What provisioning creates. A `delay` is no queue: its messages wait in their work queue, each with a due time. */
export function describe({ topics, queues }: Topology): Resource[] {
  const exchanges = topics.map(({ name, type = 'topic' }): Resource => {
    const flowsTo = queues.flatMap((queue) =>
      queue.subscriptions
        .filter(({ topic }) => topic.name === name)
        .map((subscription) => ({ name: queue.name, label: label(subscription) })),
    );
    return { type: 'exchange', name, role: 'topic', settings: { type }, flowsTo };
  });
  const byName = new Map<string, Resource>();
  for (const resource of queues.flatMap(describeQueue)) {
    // Consumers may share a dead-letter queue, and consume it too.
    if (resource.role === 'queue' || !byName.has(resource.name)) byName.set(resource.name, resource);
  }
  return [...exchanges, ...byName.values()];
}
