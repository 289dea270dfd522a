/** The `embedded` block of a consumer's options. Unlike other settings, these also change a queue that exists. */
export interface EmbeddedConsumerOptions {
  /** Deliveries after which the broker itself moves a message to the dead-letter queue. 1,000 by default. */
  readonly deliveryLimit?: number | undefined;
  /** With this many messages ready, sends are refused and repeated until there is room. Retries always fit. */
  readonly maxLength?: number | undefined;
}

declare global {
  interface AckordTransportBlocks {
    embedded?: EmbeddedConsumerOptions | undefined;
  }
}
