import type { Resource, Topology } from '@ackord/core/transport';
import { type Layout, layoutOf, type Part } from './layout.ts';
import type { Names } from './names.ts';
import type { Settings } from './options.ts';
import { toLabels } from './records.ts';

/** Each topic and subscription once, by its full path. */
export function describe(names: Names, settings: Settings, topology: Topology): Resource[] {
  const topics = new Map<string, Resource & { flowsTo: Resource['flowsTo'][number][] }>();
  const subscriptions = new Map<string, Resource>();
  const addTopic = (name: string, role: Resource['role'], queue?: string, labels?: object): void => {
    if (!topics.has(name))
      topics.set(name, { type: 'topic', name, role, queue, settings: labels ? { labels } : {}, flowsTo: [] });
  };
  const addPart = ({ role, queue, settings: { name, ...rest } }: Part, flowsTo: Resource['flowsTo'] = []): void => {
    if (subscriptions.has(name)) return;
    const backstop = rest.deadLetterPolicy
      ? [{ name: rest.deadLetterPolicy.deadLetterTopic, label: 'dead letters' }]
      : [];
    const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value));
    subscriptions.set(name, {
      type: 'subscription',
      name,
      role,
      queue,
      settings: given,
      flowsTo: [...flowsTo, ...backstop],
    });
    addTopic(rest.topic, role, queue);
    topics.get(rest.topic)?.flowsTo.push({ name, label: rest.filter || undefined });
  };

  const subscribed = topology.queues.flatMap((queue) => queue.subscriptions.map(({ topic }) => topic));
  for (const { name } of [...topology.topics, ...subscribed]) addTopic(names.topic({ kind: 'topic', name }), 'topic');
  const layouts = topology.queues.map((queue): [string, Layout] => [queue.name, layoutOf(names, settings, queue)]);
  for (const [queue, { work, rungs, feeds, entries }] of layouts) {
    const detours = [...work, ...rungs].filter(({ role }) => role !== 'queue');
    const copies = detours.map(({ role, settings: { topic } }) => ({
      name: topic,
      label: role === 'wait' ? 'retry' : role,
    }));
    for (const part of [...work, ...rungs, ...feeds]) addPart(part, part.role === 'queue' ? copies : []);
    for (const [index, labels] of toLabels(entries).entries())
      addTopic(names.record(queue, index + 1), 'routing', queue, labels);
  }
  // Last, so that a parking queue which the app also consumes is described as a work queue.
  for (const [, { parking }] of layouts) for (const part of parking) addPart(part);
  return [...topics.values(), ...subscriptions.values()];
}
