import { setTimeout as sleep } from 'node:timers/promises';
import { status } from '@grpc/grpc-js';
import type { Entry } from './backlog.ts';
import { checkAckIds, checkLabels, checkName, checkPublish, completeSubscription, demand, Refusal } from './rules.ts';
import { Subscription } from './subscription.ts';
import { decodeMessage, encodeMessage } from './wire.ts';

// Small, so that every caller meets a second page.
const PAGE_SIZE = 25;
const PULL_WAIT = 40;

function page(field: string, items: unknown[], { pageSize, pageToken }) {
  const end = Number(pageToken) + Math.min(pageSize || PAGE_SIZE, PAGE_SIZE);
  return { [field]: items.slice(Number(pageToken), end), nextPageToken: end < items.length ? String(end) : '' };
}

function find<Item>(table: Map<string, Item>, name: string, collection: 'topics' | 'subscriptions') {
  if (table.has(name)) return table.get(name);
  checkName(name, collection);
  throw new Refusal(status.NOT_FOUND, `Resource not found (resource=${name.split('/').at(-1)}).`);
}

function refuseDuplicate(table: Map<string, unknown>, name: string) {
  if (table.has(name)) throw new Refusal(status.ALREADY_EXISTS, `Resource already exists (resource=${name}).`);
}

/** Topics, subscriptions, and the unary calls on them under their gRPC names. */
export class Service {
  readonly topics = new Map<string, { settings: object; subscriptions: Set<Subscription> }>();
  readonly subscriptions = new Map<string, Subscription>();
  #messages = 0;

  topic = (name: string) => find(this.topics, name, 'topics');
  subscription = (name: string) => find(this.subscriptions, name, 'subscriptions');

  CreateTopic(settings) {
    checkName(settings.name, 'topics');
    checkLabels(settings.labels);
    refuseDuplicate(this.topics, settings.name);
    this.topics.set(settings.name, { settings, subscriptions: new Set() });
    return settings;
  }

  GetTopic({ topic }) {
    return this.topic(topic).settings;
  }

  DeleteTopic({ topic }) {
    for (const { settings } of this.topic(topic).subscriptions) settings.topic = '_deleted-topic_';
    this.topics.delete(topic);
  }

  ListTopics(request) {
    const all = [...this.topics].filter(([name]) => name.startsWith(`${request.project}/`));
    const topics = all.map(([, { settings }]) => settings);
    return page('topics', topics, request);
  }

  ListTopicSubscriptions(request) {
    const names = [...this.topic(request.topic).subscriptions].map(({ settings }) => settings.name);
    return page('subscriptions', names, request);
  }

  CreateSubscription(settings) {
    completeSubscription(settings);
    refuseDuplicate(this.subscriptions, settings.name);
    const topic = this.topic(settings.topic);
    if (settings.deadLetterPolicy) this.topic(settings.deadLetterPolicy.deadLetterTopic);
    const subscription = new Subscription(settings, (entry) => this.#forward(settings, entry));
    this.subscriptions.set(settings.name, subscription);
    topic.subscriptions.add(subscription);
    return settings;
  }

  GetSubscription({ subscription }) {
    return this.subscription(subscription).settings;
  }

  DeleteSubscription({ subscription: name }) {
    const subscription = this.subscription(name);
    this.subscriptions.delete(name);
    this.topics.get(subscription.settings.topic)?.subscriptions.delete(subscription);
    subscription.endStreams(new Refusal(status.NOT_FOUND, `Resource not found (resource=${name}).`));
  }

  ListSubscriptions(request) {
    const all = [...this.subscriptions.values()].map(({ settings }) => settings);
    const inProject = all.filter(({ name }) => name.startsWith(`${request.project}/`));
    return page('subscriptions', inProject, request);
  }

  Publish(request) {
    checkPublish(request, request.size);
    return { messageIds: this.#store(request.topic, request.messages) };
  }

  async Pull({ subscription: name, maxMessages, returnImmediately }) {
    demand(maxMessages > 0, 'max_messages must be positive.');
    const subscription = this.subscription(name);
    const lease = subscription.settings.ackDeadlineSeconds * 1000;
    const window = { count: 0, bytes: 0, maxCount: maxMessages, maxBytes: Number.POSITIVE_INFINITY, lease };
    const response = subscription.respond(window);
    if (!response && !returnImmediately) await sleep(PULL_WAIT);
    return response;
  }

  Acknowledge(request, injected) {
    checkAckIds(request, request.size);
    this.subscription(request.subscription).settle(request.ackIds, undefined, injected);
  }

  ModifyAckDeadline(request, injected) {
    checkAckIds(request, request.size);
    this.subscription(request.subscription).settle(request.ackIds, request.ackDeadlineSeconds, injected);
  }

  #store(topic: string, messages) {
    const { subscriptions } = this.topic(topic);
    const now = Date.now();
    const publishTime = { seconds: Math.floor(now / 1000), nanos: (now % 1000) * 1e6 };
    for (const subscription of subscriptions) subscription.wake();
    return messages.map(({ data, attributes, orderingKey }) => {
      const messageId = String(++this.#messages);
      const wire = encodeMessage({ data, attributes, orderingKey, messageId, publishTime });
      for (const subscription of subscriptions) subscription.add({ attributes, orderingKey, wire });
      return messageId;
    });
  }

  #forward({ name, deadLetterPolicy }, { message, attempts }: Entry) {
    if (!this.topics.has(deadLetterPolicy.deadLetterTopic)) return false;
    const [, project, , id] = name.split('/');
    const original = decodeMessage(message.wire);
    const attributes = {
      ...original.attributes,
      CloudPubSubDeadLetterSourceDeliveryCount: String(attempts),
      CloudPubSubDeadLetterSourceSubscription: id,
      CloudPubSubDeadLetterSourceSubscriptionProject: project,
      CloudPubSubDeadLetterSourceTopicPublishTime: new Date(original.publishTime.seconds * 1000).toISOString(),
    };
    this.#store(deadLetterPolicy.deadLetterTopic, [{ ...original, attributes }]);
    return true;
  }
}
