import type { Duration } from '@ackord/core/transport';

/** The `rabbitmq` block of a consumer's options. */
export interface RabbitmqConsumerOptions {
  /** The type of the work queue. Default: `quorum` for a new queue, and either for one that exists. */
  queueType?: 'quorum' | 'classic' | undefined;
  /**
   * `copy`, the default, publishes a retry to a wait queue. `reject` sends it round the queue's own dead-letter loop,
   * counted by `x-death`, and needs a policy whose delays are all equal.
   */
  retryBy?: 'copy' | 'reject' | undefined;
  /** How long the broker lets a message of this queue go unacknowledged. Needs RabbitMQ 3.12. */
  ackTimeout?: Duration | undefined;
}

declare global {
  interface AckordTransportBlocks {
    rabbitmq?: RabbitmqConsumerOptions | undefined;
  }
}
