import { BrokerError, type Transport } from '@ackord/core/transport';
import { type Aws, connect } from './aws.ts';
import { browse } from './browser.ts';
import type { Receipt } from './decode.ts';
import { describe } from './describe.ts';
import { unlessDenied } from './errors.ts';
import { depths, inspect, listQueues } from './inspect.ts';
import { limits } from './limits.ts';
import { brokerName, logicalName, parseReference } from './names.ts';
import { readOptions, type SqsOptions } from './options.ts';
import { checkOrdered, prepareQueue } from './provision.ts';
import { encodeFor, Publisher } from './publisher.ts';
import { Queues } from './queues.ts';
import { SqsReceiver } from './receiver.ts';
import { subscriptionsFromTags } from './tags.ts';
import { terraform } from './terraform.ts';
import { Topics } from './topics.ts';

interface Session {
  readonly aws: Aws;
  readonly queues: Queues;
  readonly topics: Topics;
  readonly publisher: Publisher;
}

/** The transport for Amazon SQS, with SNS for topics. */
export function sqs(options: SqsOptions = {}): Transport {
  const settings = readOptions(options);
  let current: Session | undefined;
  const session = (): Session => {
    if (!current) throw new BrokerError('transient', 'The SQS transport is not connected');
    return current;
  };

  const transport: Transport<Receipt> = {
    name: 'sqs',
    system: 'aws_sqs',
    limits,
    canonicalName: (queue) => brokerName('queue', parseReference(queue).stem, false),

    async connect(context) {
      if (current) return;
      const aws = await connect(settings, context);
      const queues = new Queues(aws);
      const topics = new Topics(aws);
      current ??= { aws, queues, topics, publisher: new Publisher(aws, queues, topics) };
    },
    async close() {
      current?.aws.close();
      current = undefined;
    },

    prepareTopic: async (topic, mode) => session().topics.prepare(topic, mode),
    async prepareQueue(spec, mode) {
      const { aws, queues, topics } = session();
      return prepareQueue(aws, queues, topics, spec, mode);
    },
    async checkQueue(name) {
      await session().queues.fresh({ kind: 'queue', name });
    },

    publish: async (to, messages) => session().publisher.publish(to, messages),
    sizeOf: (to, message) => encodeFor(to, message, settings.keyAttribute).size,

    async open(from, { queue: spec }) {
      const { aws, queues } = session();
      const queue = await queues.fresh(from);
      if (from.kind === 'queue') checkOrdered(spec, queue);
      const topics = spec.subscriptions.map(({ topic }) => topic.name);
      return new SqsReceiver(aws, queue, spec.lease, (arn) => logicalName(arn, topics));
    },
    async browse(from, lease) {
      const { aws, queues } = session();
      const known = [from.name, ...queues.specs.keys()];
      return browse(aws, queues, await queues.fresh(from), lease, (arn) => logicalName(arn, known));
    },

    inspect: async (spec) => inspect(session().queues, spec),
    depths: async (name, { deadLetterQueue }) => depths(session().queues, name, deadLetterQueue),
    listQueues: async () => listQueues(session().aws, session().queues).catch(unlessDenied),
    async recordedSubscriptions(name) {
      const { queues } = session();
      const tags = await queues.tags(await queues.at({ kind: 'queue', name })).catch(unlessDenied);
      return tags && subscriptionsFromTags(tags);
    },

    describe: (topology) => describe(topology, settings.keyAttribute),
    exporters: { terraform: (topology) => terraform(topology, settings) },
  };
  return transport as Transport;
}
