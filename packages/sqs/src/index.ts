import type { SqsConsumerOptions } from './options.ts';

export { limits } from './limits.ts';
export type { SqsConsumerOptions, SqsOptions } from './options.ts';
export { sqs } from './transport.ts';

declare module '@ackord/core/transport' {
  interface TransportBlocks {
    /** Applies on SQS only. */
    sqs?: SqsConsumerOptions;
  }
}
