import { BrokerError, type Limits, type QueueSpec, type Transport } from '@ackord/core/transport';
import { override } from '../intercept.ts';

/** A broker to imitate: the name and the declared limits of its transport. */
export type BrokerProfile = Pick<Transport, 'name' | 'limits'>;

// The imitated transport's block of consumer options means nothing to the embedded broker.
const withoutBlock = (queue: QueueSpec): QueueSpec => ({ ...queue, options: undefined });

/**
 * Has `transport` refuse what the profile's broker would. Its batching and waits stay its own. `ordered` collects the
 * ordered queues and topics of all apps on the broker.
 */
export function imitate(
  transport: Transport,
  { name, limits: theirs }: BrokerProfile,
  ordered: Set<string>,
): Transport {
  const { publish, settle, poll, waits, releaseKeepsOrder, lease } = transport.limits;
  const limits: Limits = { lease, ...theirs, publish, settle, poll, waits, releaseKeepsOrder };
  return override(transport, {
    name,
    limits,
    describe: (topology) => transport.describe({ ...topology, queues: topology.queues.map(withoutBlock) }),
    prepareTopic(topic, mode) {
      if (topic.ordered) ordered.add(`topic ${topic.name}`);
      return transport.prepareTopic(topic, mode);
    },
    prepareQueue(queue, mode) {
      if (queue.ordered) ordered.add(`queue ${queue.name}`);
      return transport.prepareQueue(withoutBlock(queue), mode);
    },
    async publish(to, messages) {
      const target = `${to.kind === 'topic' ? 'topic' : 'queue'} ${to.name}`;
      if (limits.deduplication !== 'ordered' || ordered.has(target)) return transport.publish(to, messages);
      const refusal = new BrokerError('fatal', `${name} honours deduplicationId only if ${target} is ordered`);
      const allowed = messages.filter(({ deduplicationId }) => !deduplicationId);
      const results = [...(await transport.publish(to, allowed))];
      return messages.map(({ deduplicationId }) => (deduplicationId ? refusal : results.shift()));
    },
  });
}
