import { BrokerError, type QueueSpec } from '@ackord/core/transport';
import type { Client, SubscriptionSettings } from './client.ts';
import { Code, unless } from './errors.ts';
import { Names, parseSubscription } from './names.ts';
import { readBlock, type Settings } from './options.ts';
import { type Entry, fromLabels, parseEntries, type Recorded } from './records.ts';

/** What Pub/Sub gives as the topic of a subscription that has lost its own. */
export const DELETED_TOPIC = '_deleted-topic_';

/** A subscription that is read for a queue. */
export interface Source {
  readonly subscription: string;
  /** The logical name of its topic, if that is a shared one. */
  readonly topic?: string | undefined;
  /** Absent when they may not be read, or when the subscription is missing. */
  readonly settings?: SubscriptionSettings | undefined;
}

/** A topic, and the subscription that keeps what is published to it. */
export interface Store {
  readonly topic: string;
  readonly subscription: string;
  /** The subscription's, if they were read on the way. */
  readonly settings?: SubscriptionSettings | undefined;
}

/** For `catch`: what may not be read counts as absent. */
export const ifPermitted: (error: unknown) => undefined = unless(Code.PERMISSION_DENIED);

/** Whether the service delivers a subscription's messages by itself, so that they cannot be pulled. */
export const isPushed = (settings: SubscriptionSettings): boolean =>
  Boolean(settings.pushConfig?.pushEndpoint || settings.bigqueryConfig?.table || settings.cloudStorageConfig?.bucket);

/** Finds out what a queue consists of at the broker. It changes nothing. */
export class Directory {
  readonly client: Client;
  readonly settings: Settings;
  readonly names: Names;
  #listing: Promise<SubscriptionSettings[] | undefined> | undefined;

  constructor(client: Client, settings: Settings) {
    this.client = client;
    this.settings = settings;
    this.names = new Names(settings.project);
  }

  /** A subscription's settings, if it exists and they may be read. */
  peek(subscription: string): Promise<SubscriptionSettings | undefined> {
    return this.client.findSubscription(subscription).catch(ifPermitted);
  }

  /** The entries of each of a queue's records. */
  async records(queue: string): Promise<Entry[][]> {
    const records: Entry[][] = [];
    for (;;) {
      const topic = await this.client.findTopic(this.names.record(queue, records.length + 1));
      if (!topic) return records;
      records.push(fromLabels(topic.labels ?? {}));
    }
  }

  async recorded(queue: string): Promise<Recorded | undefined> {
    const records = await this.records(queue).catch(ifPermitted);
    return records && parseEntries(records.flat());
  }

  /** The existing subscription that a consumer takes over: the one that it names, else one with its own name. */
  async adopted(queue: QueueSpec): Promise<Source | undefined> {
    const named = readBlock(queue).subscription;
    const subscription = named ? this.names.existing(named) : this.names.namesake(queue.name);
    const settings = subscription ? await this.peek(subscription) : undefined;
    if (!subscription || !(named || settings)) return undefined;
    const topic =
      settings?.topic && settings.topic !== DELETED_TOPIC ? this.names.logicalTopic(settings.topic) : undefined;
    return { subscription, settings, topic };
  }

  /** Every subscription that holds first deliveries for a queue, even from topics that only other workers asked for. */
  async sources(queue: QueueSpec): Promise<Source[]> {
    const inbox = this.names.subscription({ kind: 'queue', name: queue.name });
    const [settings, adopted, recorded] = await Promise.all([
      this.peek(inbox),
      this.adopted(queue),
      this.recorded(queue.name),
    ]);
    const wanted = queue.subscriptions.map(({ topic }) => topic.name);
    const topics = new Set([...wanted, ...(recorded?.subscriptions.map(({ topic }) => topic.name) ?? [])]);
    const served = (topic: string): boolean =>
      this.names.topic({ kind: 'topic', name: topic }) === adopted?.settings?.topic;
    const feeds = await Promise.all(
      [...topics].map((topic) => this.#feeds(queue.name, topic, wanted.includes(topic) && !served(topic))),
    );
    return [{ subscription: inbox, settings }, ...(adopted ? [adopted] : []), ...feeds.flat()];
  }

  /** Where a queue's dead letters are: with us, or else at the target of the subscription that it adopted. */
  async deadLetters(name: string): Promise<Store> {
    const address = { kind: 'dead', name } as const;
    const own = { topic: this.names.topic(address), subscription: this.names.subscription(address) };
    const settings = await this.peek(own.subscription);
    if (settings?.topic)
      return { ...own, settings, topic: settings.topic === DELETED_TOPIC ? own.topic : settings.topic };
    const adopted = (await this.recorded(name))?.adopted ?? this.names.namesake(name);
    const topic = adopted && (await this.peek(adopted))?.deadLetterPolicy?.deadLetterTopic;
    const subscription = topic && (await this.soleReaderOf(topic));
    return topic && subscription ? { topic, subscription } : own;
  }

  /** A topic's one pull subscription, unless it has several or none. */
  async soleReaderOf(topic: string): Promise<string | undefined> {
    const paths = await this.client
      .list('listTopicSubscriptions', { topic })
      .catch(unless(Code.PERMISSION_DENIED, Code.NOT_FOUND));
    const theirs = await Promise.all(
      (paths ?? []).filter((path) => !parseSubscription(path)).map((path) => this.peek(path)),
    );
    const readers = theirs.filter((settings) => settings && !isPushed(settings) && !settings.filter);
    return readers.length === 1 ? (readers[0]?.name ?? undefined) : undefined;
  }

  /** Fails as `not-found` unless a queue exists, adopted or not. */
  async checkQueue(name: string): Promise<void> {
    const inbox = this.names.subscription({ kind: 'queue', name });
    if (await this.client.findSubscription(inbox).then(Boolean, (error) => ifPermitted(error) ?? true)) return;
    throw new BrokerError(
      'not-found',
      `Queue ${name} does not exist: there is no subscription ${inbox}. Start its consumer first.`,
    );
  }

  /** The project's subscriptions, or nothing if they may not be listed. Callers that overlap share one listing. */
  subscriptions(): Promise<SubscriptionSettings[] | undefined> {
    this.#listing ??= this.client
      .list('listSubscriptions', { project: this.names.project })
      .catch(ifPermitted)
      .finally(() => {
        this.#listing = undefined;
      });
    return this.#listing;
  }

  async waits(queue: string): Promise<number[] | undefined> {
    const parsed = (await this.subscriptions())?.map(({ name }) => parseSubscription(name ?? ''));
    return parsed?.flatMap((each) => (each?.queue === queue && each.delay ? [each.delay] : [])).sort((a, b) => a - b);
  }

  /** Only a queue that is consumed has a suspect queue. */
  async queues(): Promise<string[] | undefined> {
    const parsed = (await this.subscriptions())?.map(({ name }) => parseSubscription(name ?? ''));
    return parsed?.flatMap((each) => (each?.role === 'suspect' ? [each.queue] : [])).sort();
  }

  async #feeds(queue: string, topic: string, required: boolean): Promise<Source[]> {
    const source = async (role: 'from' | 'rest'): Promise<Source> => {
      const subscription = this.names.feed(queue, role, topic);
      return { subscription, topic, settings: await this.peek(subscription) };
    };
    const [from, rest] = await Promise.all([source('from'), source('rest')]);
    return [...(required || from.settings ? [from] : []), ...(rest.settings ? [rest] : [])];
  }
}
