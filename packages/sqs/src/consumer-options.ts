import type { Duration } from '@ackord/core/transport';

/** The `sqs` block of a consumer's options. */
export interface SqsConsumerOptions {
  /** Drop a message whose body repeats within five minutes. For ordered queues. */
  contentBasedDeduplication?: boolean | undefined;
  /** Apply the throughput quota and deduplication per ordering key. For ordered queues. */
  highThroughput?: boolean | undefined;
  /** Hold back every new message this long: whole seconds, up to 15 minutes. */
  deliveryDelay?: Duration | undefined;
  /** Encrypt the queues with this KMS key. */
  kmsKeyId?: string | undefined;
  /**
   * With false, new subscriptions deliver in an SNS envelope, which names the topic of any producer's message.
   * Default true, unless the transport has a `keyAttribute`.
   */
  rawDelivery?: boolean | undefined;
  /** With false, subscriptions have no filter policy, and Ackord alone does the matching. */
  filterPolicy?: boolean | undefined;
}

declare global {
  interface AckordTransportBlocks {
    sqs?: SqsConsumerOptions | undefined;
  }
}
