import { randomUUID } from 'node:crypto';
import { type AppOptions, createApp } from '@ackord/core';
import { type SqsOptions, sqs } from '@ackord/sqs';
import { SNS } from '@aws-sdk/client-sns';
import { type Message, SQS } from '@aws-sdk/client-sqs';
import { type TestContext, vi } from 'vitest';
import type { SqsEmulator } from '../brokers/sqs-emulator.ts';

/** Polls until `check` stops throwing. */
export const eventually = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 45_000, interval: 25 });

export const text = (StringValue: string, DataType = 'String') => ({ DataType, StringValue });

/** One test's apps, its own names, and the SDK as a program that does not use Ackord. */
export function scene(broker: SqsEmulator, { onTestFinished }: TestContext) {
  const id = randomUUID().slice(0, 8);
  const aws = new SQS(broker.clientConfig);
  const sns = new SNS(broker.clientConfig);
  const apps: { stop(): Promise<unknown> }[] = [];
  const logs: string[] = [];
  const log = (fields: object, message: string) => void logs.push(`${message} ${JSON.stringify(fields)}`);
  onTestFinished(async () => {
    await Promise.all(apps.map((app) => app.stop()));
    aws.destroy();
    sns.destroy();
  });

  const urlOf = async (QueueName: string) => (await aws.getQueueUrl({ QueueName })).QueueUrl as string;
  const attributesOf = async (name: string) =>
    (await aws.getQueueAttributes({ QueueUrl: await urlOf(name), AttributeNames: ['All'] })).Attributes ?? {};

  return {
    queue: `q${id}`,
    topic: `t${id}`,
    aws,
    sns,
    logs,
    urlOf,
    attributesOf,
    app(options: AppOptions = {}, transport: SqsOptions = {}) {
      const app = createApp({
        transport: sqs({ url: broker.url, pollWait: '1s', ...transport }),
        logger: { debug() {}, info() {}, warn: log, error: log },
        retry: { immediate: 0, delays: [] },
        ...options,
      });
      apps.push(app);
      return app;
    },
    async createQueue(QueueName: string, attributes: Record<string, string> = {}) {
      const Attributes = QueueName.endsWith('.fifo') ? { FifoQueue: 'true', ...attributes } : attributes;
      const { QueueUrl } = await aws.createQueue({ QueueName, Attributes });
      return { url: QueueUrl as string, arn: (await attributesOf(QueueName)).QueueArn as string };
    },
    /** Messages that are ready, held or delayed. */
    async depth(name: string) {
      const counts = Object.entries(await attributesOf(name)).filter(([key]) => key.startsWith('ApproximateNumber'));
      return counts.reduce((sum, [, count]) => sum + Number(count), 0);
    },
    async receive(name: string): Promise<Message> {
      const QueueUrl = await urlOf(name);
      return eventually(async () => {
        const { Messages } = await aws.receiveMessage({ QueueUrl, MessageAttributeNames: ['All'], WaitTimeSeconds: 1 });
        if (!Messages?.[0]) throw new Error(`Nothing came from ${name}`);
        return Messages[0];
      });
    },
  };
}

export async function toArray<Item>(items: AsyncIterable<Item>) {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const fail = () => {
  throw new Error('It failed');
};
