export * from '@ackord/sqs';
