import { BrokerError, ConfigError, Lookups, type ProvisionMode, type TopicSpec } from '@ackord/core/transport';
import { type Aws, checkRegion } from './aws.ts';
import { topicBlueprint } from './blueprint.ts';
import { isMissing } from './errors.ts';
import { isFifo, parseReference, spellings } from './names.ts';
import { firstSpelling } from './spelling.ts';

/** A topic that exists. */
export interface Topic {
  readonly name: string;
  readonly arn: string;
  readonly fifo: boolean;
  readonly contentBased: boolean;
}

const PARTITIONS = { 'cn-': 'aws-cn', 'us-gov-': 'aws-us-gov', 'eusc-': 'aws-eusc' };
const withoutName = (arn: string): string => arn.slice(0, arn.lastIndexOf(':') + 1);

/** Finds and creates topics. */
export class Topics {
  readonly #aws: Aws;
  readonly #found = new Lookups<Topic>();
  readonly #prefix = new Lookups<string>();

  constructor(aws: Aws) {
    this.#aws = aws;
  }

  /** The topic of a logical name, from memory if possible. */
  named(logical: string): Promise<Topic> {
    return this.#found.get(logical, () => this.#search(logical));
  }

  forget(logical: string): void {
    this.#found.forget(logical);
  }

  async prepare(spec: TopicSpec, mode: ProvisionMode): Promise<void> {
    const sns = await this.#aws.sns();
    if (mode === 'none') return;
    this.forget(spec.name);
    const topic = await this.named(spec.name).catch(async (error) => {
      if (!isMissing(error) || mode === 'verify' || parseReference(spec.name).account) throw error;
      const { name, attributes } = topicBlueprint(spec);
      const { TopicArn } = await sns.call('CreateTopic', name, { Name: name, Attributes: attributes });
      const created = { name, arn: TopicArn as string, fifo: isFifo(name), contentBased: false };
      return this.#found.get(spec.name, async () => created);
    });
    if (spec.ordered && !topic.fifo) {
      throw new ConfigError(
        `Topic '${spec.name}' is ordered, but the SNS topic ${topic.name} is a standard one. Give the ordered topic another name`,
      );
    }
  }

  async #search(logical: string): Promise<Topic> {
    const reference = parseReference(logical);
    checkRegion(this.#aws, reference);
    const sns = await this.#aws.sns();
    const prefix = reference.account
      ? withoutName(logical)
      : await this.#prefix.get('', () => this.#ownPrefix(logical));
    return firstSpelling('SNS topic', spellings('topic', reference), async (name) => {
      const { Attributes } = await sns.call('GetTopicAttributes', name, { TopicArn: prefix + name });
      const contentBased = Attributes?.ContentBasedDeduplication === 'true';
      return { name, arn: prefix + name, fifo: isFifo(name), contentBased };
    });
  }

  // SNS cannot find a topic by name, but the ARNs of an account's topics all start alike.
  async #ownPrefix(logical: string): Promise<string> {
    const { region, settings } = this.#aws;
    if (settings.account) {
      const partition = Object.entries(PARTITIONS).find(([start]) => region.startsWith(start))?.[1] ?? 'aws';
      return `arn:${partition}:sns:${region}:${settings.account}:`;
    }
    const { Topics } = await (await this.#aws.sns()).call('ListTopics', 'the account', {});
    const arn = Topics?.[0]?.TopicArn;
    if (!arn) throw new BrokerError('not-found', `There is no SNS topic in ${region}, so none named ${logical}`);
    return withoutName(arn);
  }
}
