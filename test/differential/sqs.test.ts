import { SNS } from '@aws-sdk/client-sns';
import { SQS } from '@aws-sdk/client-sqs';
import { type FilterPolicy, openBroker, type Receipt } from 'ackord/embedded';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { fauxqs, moto } from '../brokers/sqs.ts';
import { forRandom, freshName, listOf, maybe } from './seeded.ts';

async function createQueue(sqs: SQS, QueueName: string, Attributes: Record<string, string> = {}) {
  const { QueueUrl } = await sqs.createQueue({ QueueName, Attributes });
  const found = await sqs.getQueueAttributes({ QueueUrl, AttributeNames: ['QueueArn'] });
  return { QueueUrl, arn: found.Attributes?.QueueArn };
}

const leaseCase = fc.record({
  fifo: fc.boolean(),
  lease: fc.constantFrom(5, 30),
  delay: fc.constantFrom(0, 0, 10),
  maxReceiveCount: fc.integer({ min: 2, max: 5 }),
  steps: listOf(
    fc.record({
      action: fc.constantFrom('send', 'send', 'send', 'receive', 'receive', 'ack', 'change', 'wait', 'wait'),
      body: fc.constantFrom('a', 'b', 'c'),
      group: fc.constantFrom('g', 'h', 'i'),
      deduplicationId: maybe(fc.constantFrom('1', '2', '3', '4')),
      seconds: maybe(fc.constantFrom(0, 3, 20), 3),
      pause: fc.constantFrom(1, 4, 12, 40, 290),
      pick: fc.nat(20),
    }),
    40,
    60,
  ),
});

describeBroker(fauxqs, (running) => {
  afterEach(() => void vi.useRealTimers());

  test('hides, orders, deduplicates and redrives as SQS does', { timeout: 600_000 }, async () => {
    // The emulator runs in this process, so both brokers read the same stopped clock.
    vi.useFakeTimers({ toFake: ['Date'] });
    const clock = { now: () => Date.now(), setTimer: () => () => {} };
    const sqs = new SQS(running().clientConfig);
    const seen = new Set<string>();

    await forRandom(leaseCase, 30, async ({ fifo, lease, delay, maxReceiveCount, steps }) => {
      const broker = await openBroker({ clock });
      const [suffix, kind] = fifo ? ['.fifo', { FifoQueue: 'true', ContentBasedDeduplication: 'true' }] : ['', {}];
      const dead = await createQueue(sqs, freshName() + suffix, kind);
      const { QueueUrl } = await createQueue(sqs, freshName() + suffix, {
        ...kind,
        VisibilityTimeout: `${lease}`,
        DelaySeconds: `${delay}`,
        RedrivePolicy: JSON.stringify({ deadLetterTargetArn: dead.arn, maxReceiveCount }),
      });
      await broker.createQueue('dead', { fifo });
      await broker.createQueue('work', {
        ...{ fifo, contentDeduplication: fifo, lease: `${lease}s`, delay: `${delay}s` },
        redrive: { queue: 'dead', maxReceiveCount },
      });

      // SQS promises no order between groups, so each receive takes all that can be seen, and is compared by group.
      async function receiveBoth(queue: string, url: string | undefined, seconds?: number) {
        const ours = await broker.receive(queue, { count: 1000, lease: seconds && `${seconds}s` });
        const { Messages = [] } = await sqs.receiveMessage({
          ...{ QueueUrl: url, MaxNumberOfMessages: 10, VisibilityTimeout: seconds },
          MessageAttributeNames: ['All'],
          MessageSystemAttributeNames: ['All'],
        });
        const inOrder = <Item extends { group?: string; n: number }>(items: Item[]) =>
          items.sort((a, b) => (fifo && queue === 'work' ? String(a.group).localeCompare(String(b.group)) : a.n - b.n));
        const mine = inOrder(
          ours.map(({ headers, orderingKey, receiveCount, receipt }) => {
            return { n: headers.n as number, group: orderingKey, count: receiveCount, receipt };
          }),
        );
        const theirs = inOrder(
          Messages.map(({ MessageAttributes, Attributes, ReceiptHandle }) => ({
            n: Number(MessageAttributes?.n?.StringValue),
            group: Attributes?.MessageGroupId,
            count: Number(Attributes?.ApproximateReceiveCount),
            handle: ReceiptHandle,
          })),
        );
        // The emulator counts the receive that moves a message, which SQS does not deliver.
        const shown = ({ n, group, count }: { n: number; group?: string; count: number }) =>
          queue === 'work' ? { n, group, count } : { n, group };
        expect(mine.map(shown)).toEqual(theirs.map(shown));
        return mine.map((message, index) => ({ ...message, handle: theirs[index].handle }));
      }

      const deliveries: { n: number; receipt: Receipt; handle?: string; until: number }[] = [];
      let stored = 0;
      for (const [n, { action, body, group, deduplicationId, seconds, pause, pick }] of steps.entries()) {
        const picked = deliveries.at(-1 - (pick % Math.min(deliveries.length, 6)));
        if (action === 'send' && stored < 10) {
          const { outcome } = await broker.send('work', {
            ...{ body, headers: { n } },
            ...(fifo ? { orderingKey: group, deduplicationId } : { delay: seconds && `${seconds}s` }),
          });
          await sqs.sendMessage({
            ...{ QueueUrl, MessageBody: body, MessageAttributes: { n: { DataType: 'Number', StringValue: `${n}` } } },
            ...(fifo ? { MessageGroupId: group, MessageDeduplicationId: deduplicationId } : { DelaySeconds: seconds }),
          });
          if (outcome === 'stored') stored++;
          seen.add(outcome);
        } else if (action === 'receive') {
          const own = seconds || undefined;
          for (const message of await receiveBoth('work', QueueUrl, own)) {
            deliveries.push({ ...message, until: Date.now() + (own ?? lease) * 1000 });
            seen.add(`${fifo ? 'fifo' : 'standard'} ${message.count > 1 ? 'again' : 'first'}`);
          }
        } else if (action === 'ack' && picked) {
          const newest = deliveries.findLast((other) => other.n === picked.n) === picked;
          // SQS leaves open whether a late delete works, until the message is delivered again.
          if (newest && picked.until <= Date.now()) continue;
          const [error] = await broker.ack([picked.receipt]);
          await sqs.deleteMessage({ QueueUrl, ReceiptHandle: picked.handle }).catch(() => {});
          seen.add(`ack ${error?.kind}`);
        } else if (action === 'change' && picked) {
          const [error] = await broker.extend([picked.receipt], `${seconds ?? 60}s`);
          const Entries = [{ Id: '1', ReceiptHandle: picked.handle, VisibilityTimeout: seconds ?? 60 }];
          const { Failed = [] } = await sqs.changeMessageVisibilityBatch({ QueueUrl, Entries });
          expect(Boolean(error), `step ${n} fails`).toBe(Failed.length > 0);
          if (!error) picked.until = Date.now() + (seconds ?? 60) * 1000;
          seen.add(`change ${error?.kind}`);
        } else if (action === 'wait') {
          // The odd millisecond keeps clear of the very instant at which a lease or window ends.
          vi.setSystemTime(Date.now() + pause * 1000 + 1);
        }
      }
      // SQS moves a message at the receive after its last, and the embedded broker when that lease ends.
      vi.setSystemTime(Date.now() + 3_600_000);
      await receiveBoth('work', QueueUrl);
      if ((await receiveBoth('dead', dead.QueueUrl)).length > 0) seen.add('redriven');
      await broker.close();
    });

    expect([...seen].sort()).toEqual([
      ...['ack lease-lost', 'ack undefined', 'change lease-lost', 'change undefined', 'duplicate', 'fifo again'],
      ...['fifo first', 'redriven', 'standard again', 'standard first', 'stored'],
    ]);
  });
});

const word = fc.constantFrom('red', 'rose', 'blue', 'Red');
const amount = fc.integer({ min: -1, max: 4 });
const exists = fc.record({ exists: fc.boolean() });
const affix = fc.oneof(fc.constant({ prefix: 'r' }), fc.constant({ suffix: 'e' }));
const conditions = (...kinds: fc.Arbitrary<unknown>[]) => maybe(listOf(fc.oneof(exists, ...kinds), 1, 2), 3);
const colour = conditions(word, affix, fc.record({ 'anything-but': fc.oneof(word, listOf(word, 1, 2), affix) }));
const size = conditions(
  fc.record({ numeric: fc.tuple(fc.constantFrom('=', '<', '<=', '>', '>='), amount) }),
  fc.record({ numeric: fc.constant(['>', 0, '<=', 3]) }),
);
const flat = fc.record({ colour, size }).filter((policy) => Boolean(policy.colour ?? policy.size));
const filterCase = fc.record({
  scope: fc.constantFrom('attributes', 'body'),
  nested: fc.boolean(),
  policy: fc.oneof(
    { weight: 3, arbitrary: flat },
    fc.record({ $or: fc.tuple(flat, fc.record({ colour: listOf(word, 1, 1) })) }),
  ),
  messages: listOf(fc.record({ colour: maybe(word, 4), size: maybe(amount, 4) }), 10, 10),
});

for (const emulator of [fauxqs, moto]) {
  describeBroker(emulator, (running) => {
    test('filters as SNS does', { timeout: 600_000 }, async () => {
      const [sqs, sns] = [new SQS(running().clientConfig), new SNS(running().clientConfig)];
      const seen = new Set<string>();
      await forRandom(filterCase, emulator === moto ? 15 : 40, async ({ scope, policy, messages, ...one }) => {
        // moto reads the branches of `$or` as if for attributes, and knows no suffix in `anything-but`.
        const beyondMoto = (scope === 'body' && '$or' in policy) || JSON.stringify(policy).includes('but":{"suffix');
        fc.pre(emulator !== moto || !beyondMoto);
        const nested = one.nested && scope === 'body' && !('$or' in policy);
        const FilterPolicy = JSON.stringify(nested ? { item: policy } : policy);
        const broker = await openBroker();
        await Promise.all([broker.createExchange('topic', 'fanout'), broker.createQueue('queue')]);
        await broker.bind('topic', 'queue', { filter: JSON.parse(FilterPolicy) as FilterPolicy, filterScope: scope });

        const { TopicArn } = await sns.createTopic({ Name: freshName() });
        const allow = { Effect: 'Allow', Principal: { Service: 'sns.amazonaws.com' }, Action: 'sqs:SendMessage' };
        const Statement = [{ ...allow, Resource: '*', Condition: { ArnEquals: { 'aws:SourceArn': TopicArn } } }];
        const { QueueUrl, arn } = await createQueue(sqs, freshName(), { Policy: JSON.stringify({ Statement }) });
        const FilterPolicyScope = scope === 'body' ? 'MessageBody' : 'MessageAttributes';
        const Attributes = { RawMessageDelivery: 'true', FilterPolicyScope, FilterPolicy };
        await sns.subscribe({ TopicArn, Protocol: 'sqs', Endpoint: arn, Attributes });

        const ours: string[] = [];
        const entries = [];
        for (const [n, given] of messages.entries()) {
          const fields = JSON.parse(JSON.stringify({ n, ...given })) as Record<string, string | number>;
          const body = JSON.stringify(nested ? { item: fields } : fields);
          const headers = scope === 'body' ? {} : fields;
          const { outcome } = await broker.publish('topic', { body, headers });
          if (outcome === 'stored') ours.push(body);
          seen.add(`${scope} ${outcome}`);
          const attributes = Object.entries(headers).map(([name, value]) => {
            return [name, { DataType: typeof value === 'number' ? 'Number' : 'String', StringValue: `${value}` }];
          });
          entries.push({ Id: `${n}`, Message: body, MessageAttributes: Object.fromEntries(attributes) });
        }
        await sns.publishBatch({ TopicArn, PublishBatchRequestEntries: entries });
        const { Messages = [] } = await sqs.receiveMessage({ QueueUrl, MaxNumberOfMessages: 10 });
        expect(ours.sort()).toEqual(Messages.map(({ Body }) => Body).sort());
        await broker.close();
      });
      expect(seen.size).toBe(4);
    });
  });
}
