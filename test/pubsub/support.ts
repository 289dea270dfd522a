import { randomBytes } from 'node:crypto';
import { PubSub, v1 } from '@google-cloud/pubsub';
import { createApp } from 'ackord';
import { vi } from 'vitest';

export const eventually = (check) => vi.waitFor(check, { timeout: 50_000, interval: 50 });

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

export const numbers = (count: number) => [...Array(count).keys()];
export const sorted = (values: number[]) => values.toSorted((a, b) => a - b);

/** Apps and names of one test, and Google's own clients to stand for everyone who does not use Ackord. */
export async function stage(broker, { onTestFinished }) {
  const name = `q${randomBytes(5).toString('hex')}`;
  const logs: string[] = [];
  const log = (fields, message) => logs.push(`${message} ${JSON.stringify(fields)}`);
  const config = await new PubSub({
    projectId: broker.project,
    apiEndpoint: broker.emulator,
    clientOptions: broker.emulator && { universeDomain: 'googleapis.com' },
  }).getClientConfig();
  let clients: { publisher: v1.PublisherClient; subscriber: v1.SubscriberClient };
  const google = () =>
    (clients ??= { publisher: new v1.PublisherClient(config), subscriber: new v1.SubscriberClient(config) });
  onTestFinished(() => Promise.all(Object.values(clients ?? {}).map((client) => client.close())));
  const topicPath = (id: string) => `projects/${broker.project}/topics/${id}`;
  const subscriptionPath = (id: string) => `projects/${broker.project}/subscriptions/${id}`;

  return {
    queue: name,
    topic: `t${name}`,
    server: broker.server,
    logs,
    google,
    topicPath,
    subscriptionPath,
    app(options = {}) {
      const logger = { debug() {}, info() {}, warn: log, error: log };
      const app = createApp({ url: broker.url, logger, retry: { immediate: 0, delays: [] }, ...options });
      onTestFinished(() => app.stop({ timeout: 0 }));
      return app;
    },
    createTopic: (id: string) => google().publisher.createTopic({ name: topicPath(id) }),
    createSubscription: (id: string, topic: string, settings = {}) =>
      google().subscriber.createSubscription({
        name: subscriptionPath(id),
        topic: topicPath(topic),
        ackDeadlineSeconds: 10,
        ...settings,
      }),
    settingsOf: async (id: string) =>
      (await google().subscriber.getSubscription({ subscription: subscriptionPath(id) }))[0],
    publish: (topic: string, message) =>
      google().publisher.publish({ topic: topicPath(topic), messages: [message] }, { isBundling: false }),
    async pull(id: string) {
      const [{ receivedMessages }] = await google().subscriber.pull({
        subscription: subscriptionPath(id),
        maxMessages: 100,
      });
      return receivedMessages;
    },
  };
}
