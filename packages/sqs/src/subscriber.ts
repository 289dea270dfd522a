import { isDeepStrictEqual } from 'node:util';
import { BrokerError, ConfigError, type QueueSpec, type Subscription } from '@ackord/core/transport';
import type { Aws } from './aws.ts';
import { byTopic, checkPairing, sameType } from './blueprint.ts';
import { type FilterPolicy, filterPolicyFor, isOwnPolicy } from './filter-policy.ts';
import { type ConsumerSettings, deliversRaw, readConsumerOptions } from './options.ts';
import { mayAllowTopic, namesTopic, policyWithTopics } from './queue-policy.ts';
import type { Queue, Queues } from './queues.ts';
import { subscriptionsFromTags, subscriptionsToTags, unrecorded } from './tags.ts';
import type { Topic, Topics } from './topics.ts';

interface Job {
  readonly spec: QueueSpec;
  readonly work: Queue;
  readonly dead: Queue;
  readonly mode: 'create' | 'verify';
}

/** Creates or verifies the subscriptions of one queue. It only ever widens what a queue gets. */
export class Subscriber {
  readonly #aws: Aws;
  readonly #queues: Queues;
  readonly #job: Job;
  readonly #options: ConsumerSettings;

  constructor(aws: Aws, queues: Queues, job: Job) {
    this.#aws = aws;
    this.#queues = queues;
    this.#job = job;
    this.#options = readConsumerOptions(job.spec);
  }

  /** Resolves with whether it recorded subscriptions that were new to the queue. */
  async prepare(topics: Topics): Promise<boolean> {
    const { spec, work } = this.#job;
    const found = new Map<string, Topic>();
    for (const name of byTopic(spec.subscriptions).keys()) {
      const topic = await topics.named(name);
      checkPairing(spec, work.name, topic.name);
      found.set(name, topic);
    }
    // The record comes first, so that no worker drops what a wider filter lets in.
    const { all, added } = await this.#record();
    const queueArn = await this.#allow(work, [...found.values()]);
    for (const [name, topic] of found) {
      const wanted = all.filter((each) => each.topic.name === name);
      const arn = await this.#findSubscription(topic, queueArn);
      await (arn ? this.#widen(arn, topic, wanted) : this.#subscribe(topic, queueArn, wanted));
    }
    return added;
  }

  #needCreate(problem: string): void {
    if (this.#job.mode === 'create') return;
    throw new BrokerError(
      'not-found',
      `${problem}. Apply the exported topology, or start once with provision: 'create'`,
    );
  }

  async #record(): Promise<{ all: Subscription[]; added: boolean }> {
    const { spec, work, mode } = this.#job;
    const recorded = subscriptionsFromTags(await this.#queues.tags(work)) ?? [];
    const missing = unrecorded(spec.subscriptions, recorded);
    const all = [...recorded, ...missing];
    // A queue that was set up by hand has no record, and then nothing is dropped on the strength of one.
    const atRisk = missing.filter(({ topic }) => mode === 'create' || byTopic(recorded).has(topic.name));
    if (atRisk.length === 0) return { all, added: false };
    this.#needCreate(`The tags of ${work.name} do not record all of its subscriptions to '${atRisk[0]?.topic.name}'`);
    await this.#aws.sqs.call('TagQueue', work.name, { QueueUrl: work.url, Tags: subscriptionsToTags(missing) });
    return { all, added: true };
  }

  /** Without this, publishing succeeds and nothing arrives. Resolves with the queue's ARN. */
  #allow(queue: Queue, topics: readonly Topic[]): Promise<string> {
    return this.#queues.edit(queue, async () => {
      const { QueueArn = '', Policy } = await this.#queues.attributes(queue);
      const allows = this.#job.mode === 'create' ? namesTopic : mayAllowTopic;
      const shutOut = topics.filter(({ arn }) => !allows(Policy, arn)).map(({ arn }) => arn);
      if (shutOut.length > 0) {
        this.#needCreate(`The policy of ${queue.name} does not let ${shutOut.join(' and ')} send to it`);
        const Attributes = { Policy: JSON.stringify(policyWithTopics(QueueArn, shutOut, Policy)) };
        await this.#aws.sqs.call('SetQueueAttributes', queue.name, { QueueUrl: queue.url, Attributes });
      }
      return QueueArn;
    });
  }

  async #findSubscription({ name, arn }: Topic, queueArn: string): Promise<string | undefined> {
    const sns = await this.#aws.sns();
    let NextToken: string | undefined;
    do {
      const page = await sns.call('ListSubscriptionsByTopic', name, { TopicArn: arn, NextToken });
      // One that is pending or deleted has a word in place of its ARN.
      const own = page.Subscriptions?.find((s) => s.Endpoint === queueArn && s.SubscriptionArn?.startsWith('arn:'));
      if (own) return own.SubscriptionArn;
      NextToken = page.NextToken;
    } while (NextToken);
    return undefined;
  }

  #filter(wanted: readonly Subscription[], existing?: FilterPolicy): FilterPolicy {
    return this.#options.filterPolicy === false
      ? {}
      : filterPolicyFor(wanted, this.#aws.settings.keyAttribute, existing);
  }

  async #subscribe(topic: Topic, queueArn: string, wanted: readonly Subscription[]): Promise<void> {
    const { work, dead } = this.#job;
    this.#needCreate(`${work.name} is not subscribed to the SNS topic ${topic.name}`);
    const raw = deliversRaw(this.#options, this.#aws.settings.keyAttribute);
    const Attributes: Record<string, string> = { RawMessageDelivery: String(raw) };
    const filter = this.#filter(wanted);
    if (Object.keys(filter).length > 0) Attributes.FilterPolicy = JSON.stringify(filter);
    // SNS drops what a queue refuses, unless the subscription has somewhere else to put it.
    if (sameType(topic.name, work.name, dead.name))
      Attributes.RedrivePolicy = JSON.stringify({ deadLetterTargetArn: await this.#allow(dead, [topic]) });
    const input = { TopicArn: topic.arn, Protocol: 'sqs', Endpoint: queueArn, Attributes };
    await (await this.#aws.sns()).call('Subscribe', topic.name, input);
  }

  async #widen(SubscriptionArn: string, topic: Topic, wanted: readonly Subscription[]): Promise<void> {
    const { spec, work } = this.#job;
    const { logger, settings } = this.#aws;
    const sns = await this.#aws.sns();
    const { Attributes = {} } = await sns.call('GetSubscriptionAttributes', topic.name, { SubscriptionArn });
    const { rawDelivery } = this.#options;
    if (rawDelivery !== undefined && rawDelivery !== (Attributes.RawMessageDelivery === 'true')) {
      throw new ConfigError(
        `The sqs options of consumer '${spec.name}' ask for rawDelivery: ${rawDelivery}, but its subscription to ${topic.name} has the opposite. Change the subscription or the option`,
      );
    }
    const existing: FilterPolicy = JSON.parse(Attributes.FilterPolicy || '{}');
    const fields = { queue: spec.name, topic: topic.name };
    if (Object.keys(existing).length === 0) return;
    if (Attributes.FilterPolicyScope === 'MessageBody' || !isOwnPolicy(existing, settings.keyAttribute)) {
      logger.warn(fields, 'The subscription has a filter policy of its own, which applies before `subscribe`');
      return;
    }
    const filter = this.#filter(wanted, existing);
    if (isDeepStrictEqual(filter, existing)) return;
    this.#needCreate(`The filter policy between ${topic.name} and ${work.name} holds back messages that it asks for`);
    const input = { SubscriptionArn, AttributeName: 'FilterPolicy', AttributeValue: JSON.stringify(filter) };
    await sns.call('SetSubscriptionAttributes', topic.name, input);
    logger.warn(fields, 'Widened a filter policy. SNS may take 15 minutes to deliver the newly subscribed messages');
  }
}
