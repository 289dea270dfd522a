import {
  CreateQueueCommand,
  DeleteQueueCommand,
  GetQueueAttributesCommand,
  GetQueueUrlCommand,
  SetQueueAttributesCommand,
  SQSClient,
} from '@aws-sdk/client-sqs';
import { PubSub } from '@google-cloud/pubsub';
import type { AppOptions } from 'ackord';
import { openBroker } from 'ackord/embedded';
import { expect, test, vi } from 'vitest';
import { describeBroker, rabbitmqBrokers } from '../brokers/index.ts';
import { strictPubsub } from '../brokers/pubsub.ts';
import { fauxqs } from '../brokers/sqs.ts';
import { ackord, ackordJson, deadIds, eventually, newFileUrl, project, withApp, workerOf } from './harness.ts';

vi.setConfig({ testTimeout: 240_000 });

const retry = { delays: ['10m'] };
const consumersOf = (...queues: string[]) => Object.fromEntries(queues.map((queue) => [queue, {}]));

function provision(options: AppOptions, consumers: Record<string, object>) {
  return withApp({ retry, ...options }, async (app) => {
    for (const [queue, settings] of Object.entries(consumers)) app.consume(queue, settings, () => {}).pause();
    await app.start();
  });
}

/** Expects each of the findings with a fix, and none for the queue `healthy`. */
async function expectFindings(url: string, consumers: Record<string, object>, wanted: [string, string, RegExp][]) {
  const cwd = project({ 'worker.mjs': workerOf(consumers, { retry }) });
  const { code, json } = await ackordJson(['doctor', '--app', 'worker.mjs'], { url, cwd });
  for (const [queue, severity, problem] of wanted)
    expect(json.findings).toContainEqual({
      queue,
      severity,
      problem: expect.stringMatching(problem),
      fix: expect.stringMatching(/\w/),
    });
  expect(json.findings.filter(({ queue }) => queue === 'healthy')).toEqual([]);
  expect(code).toBe(6);
}

test('doctor on the embedded broker', async () => {
  const url = newFileUrl();
  const consumers = consumersOf('healthy', 'limited', 'hasty', 'forgetful', 'bereft');
  await provision({ url }, consumers);
  const broker = await openBroker({ url });
  await broker.updateQueue('limited', { redrive: { queue: 'limited.dead', maxReceiveCount: 2 } });
  await broker.updateQueue('hasty', { maxLease: '1m' });
  await broker.updateQueue('forgetful', { messageTtl: '1m' });
  await broker.deleteQueue('bereft.dead');
  await broker.close();
  await expectFindings(url, consumers, [
    ['limited', 'warning', /gives up after 2 deliveries/],
    ['hasty', 'loss', /timeout is 10m.*after 1m/],
    ['forgetful', 'loss', /keeps a message for 1m/],
    ['bereft', 'warning', /bereft\.dead.* does not exist/],
  ]);
  await expect(provision({ url }, consumersOf('forgetful'))).rejects.toThrow(/keeps a message for 1m/);

  const cwd = project({ 'worker.mjs': workerOf(consumersOf('limited'), { retry }) });
  const lenient = await ackord(['doctor', '--app', 'worker.mjs', '--fail-on', 'loss'], { url, cwd });
  expect(lenient).toMatchObject({ code: 0, out: expect.stringMatching(/^WARNING {2}limited: .*\n {2}Fix: /) });
});

for (const broker of rabbitmqBrokers) {
  describeBroker(broker, (running) => {
    async function vhost() {
      const { server } = running();
      const plain = await server.createVhost();
      const url = `${plain}?managementUrl=${new URL(server.managementUrl).origin}`;
      return { server, plain, url, name: new URL(plain).pathname.slice(1) };
    }

    test.concurrent('doctor', async () => {
      const { server, plain, url, name } = await vhost();
      const consumers = consumersOf('healthy', 'limited', 'rejecting', 'bereft', 'expiring', 'orphaned');
      const declare = (queue: string, settings: object) =>
        server.api('PUT', `queues/${name}/${queue}`, {
          durable: true,
          arguments: { 'x-queue-type': 'quorum', ...settings },
        });
      for (const queue of ['limited', 'rejecting'])
        await declare(queue, {
          'x-delivery-limit': 1,
          'x-dead-letter-exchange': '',
          'x-dead-letter-routing-key': `${queue}.dead`,
        });
      await declare('bereft', { 'x-delivery-limit': 20 });
      await declare('expiring', { 'x-expires': 3_600_000 });
      await provision(
        { url: plain },
        { ...consumers, ...consumersOf('slow'), orphaned: { retry: { delays: ['10m', '45s'] } } },
      );
      const rejecting = { rabbitmq: { retryBy: 'reject' }, retry: { delays: ['10m', '10m', '10m'] } };
      await expectFindings(url, { ...consumers, slow: { timeout: '1h' }, rejecting }, [
        ['limited', 'warning', /gives up after 2 deliveries/],
        ['rejecting', 'loss', /gives up after 2 deliveries, before the policy's 4 attempts/],
        ['bereft', 'warning', /no dead-letter target/],
        ['expiring', 'warning', /deletes the queue/],
        ['orphaned', 'warning', /wait of 45s/],
        ['slow', 'loss', /timeout is 1h.*after 30m/],
      ]);

      const cwd = project({ 'worker.mjs': workerOf(consumersOf('limited'), { retry }) });
      expect(await ackordJson(['doctor', '--app', 'worker.mjs'], { url: plain, cwd })).toMatchObject({
        code: 5,
        json: { findings: [{ severity: 'unverified', fix: expect.stringContaining('managementUrl') }] },
      });
    });

    test.concurrent("an app starts with provision: 'verify' on its imported definitions, and retries through them", async () => {
      const { server, url, name } = await vhost();
      const billing = { subscribe: [{ topic: 'orders', key: 'order.*' }], retry: { immediate: 0, delays: ['200ms'] } };
      await expect(provision({ url, provision: 'verify' }, { billing })).rejects.toMatchObject({ kind: 'not-found' });
      const cwd = project({ 'worker.mjs': workerOf({ billing }) });
      const { out } = await ackord(['topology', '--app', 'worker.mjs', '--format', 'definitions'], { url, cwd });
      await server.api('POST', `definitions/${name}`, JSON.parse(out));

      const attempts: number[] = [];
      let died = false;
      await withApp({ url, provision: 'verify' }, async (app) => {
        app.consume('billing', { ...billing, onDeadLetter: () => (died = true) }, ({ attempt }) => {
          attempts.push(attempt);
          throw new Error('No');
        });
        await app.start();
        await app.publish('orders', {}, { id: 'a', key: 'order.created' });
        await eventually(() => expect(died).toBe(true));
      });
      expect([attempts, await deadIds(url, 'billing')]).toEqual([[1, 2], ['a']]);
    });
  });
}

describeBroker(fauxqs, (running) => {
  test('doctor', async () => {
    const { url, clientConfig } = running();
    const consumers = consumersOf('healthy', 'limited', 'bereft', 'forgetful');
    const sqs = new SQSClient(clientConfig);
    const urlOf = async (QueueName: string) => (await sqs.send(new GetQueueUrlCommand({ QueueName }))).QueueUrl;
    const set = async (queue: string, Attributes: object) =>
      sqs.send(new SetQueueAttributesCommand({ QueueUrl: await urlOf(queue), Attributes }));
    await sqs.send(new CreateQueueCommand({ QueueName: 'bereft' }));
    await provision({ url }, { ...consumers, deleted: {} });
    const { Attributes } = await sqs.send(
      new GetQueueAttributesCommand({ QueueUrl: await urlOf('limited-dead'), AttributeNames: ['QueueArn'] }),
    );
    await set('limited', {
      RedrivePolicy: JSON.stringify({ deadLetterTargetArn: Attributes.QueueArn, maxReceiveCount: 2 }),
    });
    await set('forgetful', { MessageRetentionPeriod: '60' });
    await sqs.send(new DeleteQueueCommand({ QueueUrl: await urlOf('deleted-dead') }));
    sqs.destroy();
    await expectFindings(url, { ...consumers, deleted: {} }, [
      ['limited', 'warning', /gives up after 2 deliveries/],
      ['bereft', 'warning', /no dead-letter target/],
      ['forgetful', 'loss', /keeps a message for 1m/],
      ['deleted', 'warning', /deleted-dead/],
    ]);
  });
});

describeBroker(strictPubsub, (running) => {
  test('doctor', async () => {
    const { url, project: projectId, emulator } = running();
    const consumers = consumersOf('healthy', 'expiring', 'bereft', 'orphaned');
    const pubsub = new PubSub({ projectId, apiEndpoint: emulator, emulatorMode: true });
    const [topic] = await pubsub.createTopic('adopted');
    await topic.createSubscription('expiring', { expirationPolicy: { ttl: { seconds: 10 * 86_400 } } });
    await topic.createSubscription('bereft', { expirationPolicy: {} });
    await pubsub.close();
    await provision({ url }, { ...consumers, orphaned: { retry: { delays: ['10m', '45s'] } } });
    await expectFindings(url, consumers, [
      ['expiring', 'warning', /deletes the queue.*10d/],
      ['bereft', 'warning', /no sign of redelivery/],
      ['orphaned', 'warning', /wait of 45s/],
    ]);
  });
});
