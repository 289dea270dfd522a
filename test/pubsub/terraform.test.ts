import { parse } from '@cdktf/hcl2json';
import { createApp } from 'ackord';
import { pubsub } from 'ackord/pubsub';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { strictPubsub } from '../brokers/pubsub.ts';
import { checkName } from '../brokers/pubsub-server/rules.ts';
import { eventually, stage } from './support.ts';

async function exported(app) {
  const { resource } = await parse('main.tf', (await app.inspect.topology()).exporters.terraform());
  const resolve = (text) =>
    text.replace(/^\$\{(google_\w+)\.(\w+)\.\w+\}$/, (_, type, label) => resource[type][label][0].name);
  return { resolve, all: (type) => Object.values(resource[`google_${type}`] ?? {}).flat() };
}

test('no two logical names share a resource, and every resource has a legal name', () => {
  const name = fc.array(fc.constantFrom('a', 'x', '+', '~', '1', 'goog', 'queue', 'dead', '7E', 'é', '.'), {
    minLength: 1,
    maxLength: 4,
  });
  const transport = pubsub({ url: 'pubsub://shop' });
  const pathsOf = (name, topicName) => {
    const topic = { name: topicName, ordered: false };
    const queue = {
      name,
      subscriptions: [{ topic, match: 'all' }],
      waits: [1000],
      rungs: [],
      parkingQueues: [],
      lease: 10_000,
    };
    return transport.describe({ topics: [topic], queues: [queue], targets: [] }).map((resource) => resource.name);
  };
  const owners = new Map();
  for (const each of fc.sample(name, { seed: 4, numRuns: 3000 }).map((parts) => parts.join(''))) {
    for (const path of pathsOf(each, each)) {
      checkName(path, path.split('/')[2]);
      expect(owners.get(path) ?? each).toBe(each);
      owners.set(path, each);
    }
  }
  const long = ['1', '2'].map((end) => pathsOf('q'.repeat(200), 't'.repeat(199) + end).at(-2));
  for (const path of long) checkName(path, 'subscriptions');
  expect(long[0]).not.toBe(long[1]);
  expect(() => pathsOf('é'.repeat(50), 'topic')).toThrow('too long for Pub/Sub');
});

test('the app may use its own resources and no others, and text stays text', async () => {
  const app = createApp({ url: 'pubsub://shop?retention=31d', topics: { receipts: {} }, queues: ['mail'] });
  const key = ['$', '{var.x}%{if}'].join('');
  const subscribe = [{ topic: 'orders', key }, { topic: 'projects/other/topics/prices' }];
  app.consume('billing', { subscribe, pubsub: { subscription: 'legacy' } }, () => {});
  const { all, resolve } = await exported(app);
  const grants = (type, member) =>
    all(`pubsub_${type}_iam_member`).flatMap((grant) => (grant.member.includes(member) ? [resolve(grant[type])] : []));
  const foreign = (ids) => ids.filter((id) => !id.startsWith('billing~')).sort();
  expect(foreign(grants('topic', 'var.'))).toEqual(['mail~queue', 'receipts']);
  expect(foreign(grants('subscription', 'var.'))).toEqual(['legacy']);
  expect(grants('topic', 'agent')).toEqual(['billing~dead']);
  const withBackstop = all('pubsub_subscription').filter((each) => each.dead_letter_policy);
  expect(grants('subscription', 'agent').sort()).toEqual(withBackstop.map(({ name }) => name).sort());
  expect(all('project_iam_member')).toMatchObject([{ role: 'roles/pubsub.viewer' }]);
  expect(foreign(all('pubsub_topic').map(({ name }) => name))).toEqual(['orders', 'receipts']);
  expect(all('pubsub_subscription').find(({ name }) => name === 'billing~from~orders')).toMatchObject({
    // The parser gives a literal's template markers in their escaped form.
    filter: `attributes."ackord-key" = "$${key.replace('%', '%%')}"`,
    message_retention_duration: '2678400s',
    expiration_policy: [{ ttl: '' }],
  });
});

describeBroker(strictPubsub, (running) => {
  test('an app starts with provision verify on what its Terraform declares', async (context) => {
    const { app, queue, topic, google, topicPath, createSubscription } = await stage(running(), context);
    const worker = app({ provision: 'verify' });
    const seen = [];
    const options = {
      subscribe: [{ topic, key: 'a.*' }],
      retry: { immediate: 0, delays: [100] },
      pubsub: { exactlyOnce: true },
    };
    worker.consume(queue, options, (message) => {
      seen.push(message.body);
      if (seen.length === 1) throw new Error();
      if (seen.length === 2) return message.release(1000);
    });
    const { all, resolve } = await exported(worker);
    for (const { name, labels } of all('pubsub_topic'))
      await google().publisher.createTopic({ name: topicPath(name), labels });
    for (const each of all('pubsub_subscription')) {
      const [policy] = each.dead_letter_policy ?? [];
      await createSubscription(each.name, resolve(each.topic), {
        filter: each.filter,
        enableExactlyOnceDelivery: each.enable_exactly_once_delivery,
        expirationPolicy: {},
        deadLetterPolicy: policy && {
          deadLetterTopic: topicPath(resolve(policy.dead_letter_topic)),
          maxDeliveryAttempts: policy.max_delivery_attempts,
        },
      });
    }
    await worker.start();
    await worker.publish(topic, 'unwanted', { key: 'a.b.c' });
    await worker.publish(topic, 'wanted', { key: 'a.b' });
    await eventually(() => expect(seen).toEqual(['wanted', 'wanted', 'wanted']));
    expect(await worker.inspect.diagnose()).toEqual([]);
  });
});
