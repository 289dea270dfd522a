export * from '@ackord/core/transport';
