export type { PubsubConsumerOptions } from './consumer-options.ts';
export { limits } from './limits.ts';
export type { PubsubOptions } from './options.ts';
export { pubsub } from './transport.ts';
