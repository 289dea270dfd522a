/** The `pubsub` block of a consumer's options. */
export interface PubsubConsumerOptions {
  /** An existing pull subscription to read as well, by id or full path. Default: one with the queue's name, if any. */
  subscription?: string | undefined;
  /** Requires exactly-once delivery of the queue's subscriptions, and creates them with it. */
  exactlyOnce?: boolean | undefined;
}

declare global {
  interface AckordTransportBlocks {
    pubsub?: PubsubConsumerOptions | undefined;
  }
}
