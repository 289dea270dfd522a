import { type App, type AppOptions, createApp as createCoreApp } from '@ackord/core';
import { schemes } from './schemes.ts';

export * from '@ackord/core';
// These files alone, so that each block of a consumer's options is typed without its client being installed.
export type { EmbeddedConsumerOptions } from '../packages/embedded/src/consumer-options.ts';
export type { PubsubConsumerOptions } from '../packages/pubsub/src/consumer-options.ts';
export type { RabbitmqConsumerOptions } from '../packages/rabbitmq/src/consumer-options.ts';
export type { SqsConsumerOptions } from '../packages/sqs/src/consumer-options.ts';

/** Makes an app on the broker that `url`, or else `ACKORD_URL`, names. */
export function createApp(options: AppOptions = {}): App {
  return createCoreApp(options, schemes);
}
