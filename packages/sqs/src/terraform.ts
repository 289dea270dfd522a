import { hcl, type Topology } from '@ackord/core/transport';
import { topicBlueprint } from './blueprint.ts';
import { type AwsResource, describe } from './describe.ts';
import { digest, parseReference, spellings } from './names.ts';
import type { Settings } from './options.ts';
import { policyWithTopics } from './queue-policy.ts';

const { block, Expression, JsonEncoded } = hcl;

const TYPES = { queue: 'aws_sqs_queue', topic: 'aws_sns_topic', subscription: 'aws_sns_topic_subscription' };

const ARGUMENTS: Record<string, string> = {
  MessageRetentionPeriod: 'message_retention_seconds',
  VisibilityTimeout: 'visibility_timeout_seconds',
  DelaySeconds: 'delay_seconds',
  FifoQueue: 'fifo_queue',
  FifoTopic: 'fifo_topic',
  ContentBasedDeduplication: 'content_based_deduplication',
  DeduplicationScope: 'deduplication_scope',
  FifoThroughputLimit: 'fifo_throughput_limit',
  KmsMasterKeyId: 'kms_master_key_id',
};

const SEND = ['sqs:GetQueueUrl', 'sqs:GetQueueAttributes', 'sqs:SendMessage'];
const RECEIVE = ['sqs:ReceiveMessage', 'sqs:DeleteMessage', 'sqs:ChangeMessageVisibility'];

const label = (name: string): string =>
  /^[a-z_][\w-]*$/i.test(name) ? name : `_${name.replace(/[^\w-]/g, '_')}_${digest(name, 6)}`;

// A broker's name and an account id hold nothing that Terraform would read as code.
const arnByName = (service: 'sqs' | 'sns', name: string, account = `\${local.ackord_account}`): hcl.Expression =>
  new Expression(`"arn:\${local.ackord_partition}:${service}:\${local.ackord_region}:${account}:${name}"`);

/** A topology's resources, which can refer to each other by name. */
class Module {
  readonly resources: readonly AwsResource[];

  constructor(resources: readonly AwsResource[]) {
    this.resources = resources;
  }

  of(type: AwsResource['type']): AwsResource[] {
    return this.resources.filter((resource) => resource.type === type);
  }

  arn(type: 'queue' | 'topic', name = ''): hcl.Expression {
    const account = this.of(type).find((resource) => resource.name === name)?.settings.account;
    if (account) return arnByName(type === 'queue' ? 'sqs' : 'sns', name, account);
    return new Expression(`${TYPES[type]}.${label(name)}.arn`);
  }

  /** The topics that deliver to a queue, or put there what they could not deliver. */
  sendersTo(queue: string): string[] {
    const routes = this.of('subscription').map(({ settings }) => settings);
    const senders = routes.filter(({ endpoint, deadLetterTarget }) => endpoint === queue || deadLetterTarget === queue);
    return [...new Set(senders.map(({ topic }) => topic as string))];
  }
}

function resourceBlocks(module: Module, { type, name, settings }: AwsResource): string[] {
  const header = `resource "${TYPES[type]}" "${label(name)}"`;
  const { account, attributes = {}, tags = {}, deadLetterTarget, maxReceiveCount, filterPolicy } = settings;
  const redrive_policy =
    deadLetterTarget &&
    new JsonEncoded({ deadLetterTargetArn: module.arn('queue', deadLetterTarget), maxReceiveCount });
  if (type === 'subscription') {
    const managed = module.of('queue').some((queue) => queue.name === settings.endpoint && !queue.settings.account);
    return [
      block(header, {
        topic_arn: module.arn('topic', settings.topic),
        protocol: 'sqs',
        endpoint: module.arn('queue', settings.endpoint),
        raw_message_delivery: settings.rawDelivery,
        filter_policy: filterPolicy && new JsonEncoded(filterPolicy),
        redrive_policy,
        depends_on: managed ? [new Expression(`aws_sqs_queue_policy.${label(settings.endpoint ?? '')}`)] : undefined,
      }),
    ];
  }
  const senders = type === 'queue' ? module.sendersTo(name) : [];
  if (account) {
    // A policy resource would replace the statements that the queue has.
    const note = senders.length > 0 ? ` Its policy must let sns.amazonaws.com send from ${senders.join(', ')}.` : '';
    return [`# The ${type} ${name} exists already.${note}\n`];
  }
  const own = block(header, {
    name,
    ...Object.fromEntries(Object.entries(attributes).map(([key, value]) => [ARGUMENTS[key], value])),
    // The provider's default is a quarter of SQS's.
    max_message_size: type === 'queue' ? 1024 * 1024 : undefined,
    redrive_policy,
    tags: Object.keys(tags).length > 0 ? tags : undefined,
  });
  if (senders.length === 0) return [own];
  const topicArns = senders.map((topic) => module.arn('topic', topic));
  const policy = block(`resource "aws_sqs_queue_policy" "${label(name)}"`, {
    queue_url: new Expression(`aws_sqs_queue.${label(name)}.url`),
    policy: new JsonEncoded(policyWithTopics(module.arn('queue', name), topicArns)),
  });
  return [own, policy];
}

function appPolicy(module: Module, topology: Topology, settings: Settings): object {
  const arns = (type: 'queue' | 'topic', wanted: (resource: AwsResource) => unknown = () => true): hcl.Expression[] =>
    module
      .of(type)
      .filter(wanted)
      .map(({ name }) => module.arn(type, name));
  const routes = module.of('subscription').map((route) => route.settings);
  const targets = topology.targets
    .map(parseReference)
    .flatMap((target) => spellings('queue', target).map((name) => arnByName('sqs', name, target.account)));
  const published = topology.topics
    .filter(({ name }) => topology.publishes.includes(name))
    .map((topic) => topicBlueprint(topic).name);
  const lookedUp = !settings.account && module.of('topic').some((topic) => !topic.settings.account);
  const statements: [Sid: string, Action: string[], Resource: unknown[]][] = [
    ['Consume', [...SEND, ...RECEIVE], arns('queue', ({ role }) => role !== 'dead')],
    ['Send', SEND, [...arns('queue', ({ role }) => role === 'dead'), ...targets]],
    ['ReadSubscriptions', ['sqs:ListQueueTags'], arns('queue', ({ name }) => routes.some((r) => r.endpoint === name))],
    ['ReadTopics', ['sns:GetTopicAttributes'], arns('topic')],
    ['Publish', ['sns:Publish'], arns('topic', ({ name }) => published.includes(name))],
    [
      'VerifySubscriptions',
      ['sns:ListSubscriptionsByTopic', 'sns:GetSubscriptionAttributes'],
      arns('topic', ({ name }) => routes.some(({ topic }) => topic === name)),
    ],
    ['FindTopics', ['sns:ListTopics'], lookedUp ? ['*'] : []],
  ];
  return iamPolicy(statements);
}

function operatorPolicy(module: Module): object {
  const queues = module.of('queue');
  const arns = (resources: AwsResource[]): hcl.Expression[] => resources.map(({ name }) => module.arn('queue', name));
  return iamPolicy([
    ['Redrive', [...SEND, 'sqs:ListQueueTags'], arns(queues)],
    ['Browse', RECEIVE, arns(queues.filter(({ role }) => role === 'dead'))],
    ['List', ['sqs:ListQueues'], ['*']],
  ]);
}

const iamPolicy = (statements: [string, string[], unknown[]][]): object => ({
  Version: '2012-10-17',
  Statement: statements
    .filter(([, , Resource]) => Resource.length > 0)
    .map(([Sid, Action, Resource]) => ({ Sid, Effect: 'Allow', Action, Resource })),
});

/** A Terraform module with the topology, and the least IAM policies for the app and for its operators. */
export function terraform(topology: Topology, settings: Settings): string {
  const module = new Module(describe(topology, settings.keyAttribute));
  return [
    block('data "aws_partition" "ackord"'),
    block('data "aws_region" "ackord"'),
    block('data "aws_caller_identity" "ackord"'),
    block('locals', {
      ackord_partition: new Expression('data.aws_partition.ackord.partition'),
      ackord_region: new Expression('data.aws_region.ackord.name'),
      ackord_account: new Expression('data.aws_caller_identity.ackord.account_id'),
    }),
    ...module.resources.flatMap((resource) => resourceBlocks(module, resource)),
    block('resource "aws_iam_policy" "ackord_app"', {
      name_prefix: 'ackord-app-',
      description: "Runs the app with provision: 'verify' or 'none'",
      policy: new JsonEncoded(appPolicy(module, topology, settings)),
    }),
    block('resource "aws_iam_policy" "ackord_operator"', {
      name_prefix: 'ackord-operator-',
      description: 'Lists, redrives and purges dead letters',
      policy: new JsonEncoded(operatorPolicy(module)),
    }),
  ].join('\n');
}
