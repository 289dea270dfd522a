export * from '@ackord/pubsub';
