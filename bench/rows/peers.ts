import { contest, type Row } from './row.ts';

const window = (size: number) => ({ prefetch: size, concurrency: size });

const rabbitmqPeers = {
  Ackord: {},
  rascal: { client: 'rascal' },
  'rabbitmq-client': { client: 'rabbitmq-client' },
  amqplib: { client: 'amqplib' },
};

/** Ackord beside the libraries that people use today. */
export const peerRows: Row[] = [
  contest(
    'rabbitmq-backlog',
    'RabbitMQ: backlog, empty handler, prefetch 200',
    { on: 'rabbitmq', count: 120_000, ...window(200) },
    rabbitmqPeers,
  ),
  contest(
    'rabbitmq-narrow',
    'RabbitMQ: backlog, empty handler, prefetch 10',
    { on: 'rabbitmq', count: 20_000, ...window(10) },
    rabbitmqPeers,
  ),
  contest(
    'rabbitmq-handler',
    'RabbitMQ: backlog, 1-5 ms handler, prefetch 200',
    { on: 'rabbitmq', count: 45_000, handler: 'short', ...window(200) },
    rabbitmqPeers,
  ),
  contest(
    'rabbitmq-failing',
    'RabbitMQ: every message fails into a wait queue',
    { on: 'rabbitmq', count: 30_000, handler: 'failing', ...window(200) },
    {
      Ackord: {},
      rascal: { client: 'rascal', count: 8000 },
    },
  ),
  contest(
    'rabbitmq-publish',
    'RabbitMQ: confirmed publishing, 200 in flight',
    { on: 'rabbitmq', workload: 'publish', count: 40_000 },
    { ...rabbitmqPeers, rascal: { client: 'rascal', count: 12_000 } },
  ),
  contest(
    'rabbitmq-latency',
    'RabbitMQ: from send to handler at 1,000 a second',
    { on: 'rabbitmq', workload: 'latency', count: 20_000, ...window(200) },
    { Ackord: {}, amqplib: { client: 'amqplib' } },
  ),
  contest(
    'sqs-uneven',
    'SQS: 10 ms a call, 100 handlers of 20 ms, one in twenty 500 ms',
    { on: 'sqs', latency: 10, count: 5000, handler: 'uneven', concurrency: 100 },
    {
      Ackord: {},
      'sqs-consumer, batch': { client: 'sqs-consumer', variant: 'batch', count: 1200 },
      'sqs-consumer, each': { client: 'sqs-consumer', count: 1200 },
    },
  ),
  contest(
    'sqs-empty',
    'SQS: 10 ms a call, 100 empty handlers',
    { on: 'sqs', latency: 10, count: 12_000, concurrency: 100 },
    {
      Ackord: {},
      'sqs-consumer, batch': { client: 'sqs-consumer', variant: 'batch', count: 8000 },
      'sqs-consumer, each': { client: 'sqs-consumer', count: 4000 },
    },
  ),
  contest(
    'pubsub-backlog',
    'Pub/Sub: backlog, 1,000 outstanding',
    { on: 'pubsub', count: 100_000, ...window(1000) },
    {
      Ackord: {},
      '@google-cloud/pubsub': { client: 'pubsub' },
    },
  ),
  contest(
    'embedded-both',
    'Embedded file: send, then consume',
    { on: 'embedded', workload: 'sendThenConsume', count: 50_000, ...window(200) },
    { Ackord: {}, BullMQ: { client: 'bullmq', on: 'redis', count: 20_000 } },
  ),
];
