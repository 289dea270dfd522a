export * from '@ackord/embedded';
