export { limits } from './limits.ts';
export type { PubsubBlock, PubsubOptions } from './options.ts';
export { pubsub } from './transport.ts';
