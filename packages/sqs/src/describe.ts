import type { Resource, Topology } from '@ackord/core/transport';
import {
  BACKSTOP,
  byTopic,
  checkPairing,
  consumerBlueprint,
  type QueueBlueprint,
  sameType,
  topicBlueprint,
} from './blueprint.ts';
import { type FilterPolicy, filterPolicyFor } from './filter-policy.ts';
import { parseReference } from './names.ts';
import { deliversRaw } from './options.ts';
import { subscriptionsToTags, type Tags } from './tags.ts';

/** The settings of a described queue, topic or subscription. Other resources are named by their names. */
export type ResourceSettings = {
  /** Set for a queue or topic that was named by URL or ARN, and so is not created. */
  readonly account?: string | undefined;
  readonly attributes?: Readonly<Record<string, string | undefined>> | undefined;
  readonly tags?: Tags | undefined;
  readonly deadLetterTarget?: string | undefined;
  readonly maxReceiveCount?: number | undefined;
  readonly topic?: string;
  readonly endpoint?: string;
  readonly rawDelivery?: boolean;
  readonly filterPolicy?: FilterPolicy | undefined;
};

/** A resource of SQS or SNS. */
export interface AwsResource extends Resource {
  readonly type: 'queue' | 'topic' | 'subscription';
  readonly settings: ResourceSettings;
}

/** What provisioning creates in an empty account. */
export function describe(topology: Topology, keyAttribute: string): AwsResource[] {
  const resources = new Map<string, AwsResource>();
  const add = (resource: AwsResource): void => {
    const key = `${resource.type} ${resource.name}`;
    // A queue that is consumed outranks its mention as a place for dead letters.
    if (!resources.has(key) || resource.role === 'queue') resources.set(key, resource);
  };

  const subscribed = topology.queues.flatMap(({ subscriptions }) => subscriptions.map(({ topic }) => topic));
  const topics = new Map([...subscribed, ...topology.topics].map((spec) => [spec.name, topicBlueprint(spec)]));
  const routes: AwsResource[] = [];

  for (const spec of topology.queues) {
    const { work, dead, suspect, parking, options } = consumerBlueprint(spec);
    const addQueue = (
      role: Resource['role'],
      { name, attributes, tags }: QueueBlueprint,
      logical = '',
      settings: ResourceSettings = {},
      flowsTo: Resource['flowsTo'] = [],
    ): void => {
      const { account } = parseReference(logical);
      const all = account ? { account } : { attributes, ...settings, tags: { ...tags, ...settings.tags } };
      add({ type: 'queue', name, role, queue: spec.name, settings: all, flowsTo });
    };
    const toDead = [dead, ...parking.values()].map(({ name }) => ({ name, label: 'dead letters' }));
    const backstop = sameType(work.name, dead.name) ? { deadLetterTarget: dead.name, maxReceiveCount: BACKSTOP } : {};
    addQueue('queue', work, spec.name, { ...backstop, tags: subscriptionsToTags(spec.subscriptions) }, [
      { name: suspect.name, label: 'redelivered' },
      ...toDead,
    ]);
    addQueue('suspect', suspect, '', {}, toDead.slice(0, 1));
    addQueue('dead', dead, spec.deadLetterQueue);
    for (const [logical, queue] of parking) addQueue('dead', queue, logical);

    for (const [logical, wanted] of byTopic(spec.subscriptions)) {
      const topic = topics.get(logical)?.name as string;
      checkPairing(spec, work.name, topic);
      const filter = options.filterPolicy === false ? {} : filterPolicyFor(wanted, keyAttribute);
      routes.push({
        type: 'subscription',
        name: `${topic}:${work.name}`,
        role: 'routing',
        queue: spec.name,
        settings: {
          topic,
          endpoint: work.name,
          rawDelivery: deliversRaw(options, keyAttribute),
          filterPolicy: Object.keys(filter).length > 0 ? filter : undefined,
          deadLetterTarget: sameType(topic, work.name, dead.name) ? dead.name : undefined,
        },
        flowsTo: [{ name: work.name, label: wanted.flatMap(({ key }) => key ?? []).join(', ') || undefined }],
      });
    }
  }

  const described = [...topics].map(([logical, { name, attributes }]): AwsResource => {
    const { account } = parseReference(logical);
    const flowsTo = routes.filter(({ settings }) => settings.topic === name).map((route) => ({ name: route.name }));
    return { type: 'topic', name, role: 'topic', settings: account ? { account } : { attributes }, flowsTo };
  });
  return [...described, ...routes, ...resources.values()];
}
