export type { SqsConsumerOptions } from './consumer-options.ts';
export { limits } from './limits.ts';
export type { SqsOptions } from './options.ts';
export { sqs } from './transport.ts';
