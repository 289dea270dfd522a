/** How core may group the items of one kind of call. */
export interface BatchLimits {
  readonly maxCount: number;
  /** The most bytes in one call, as `Transport.sizeOf` counts them. An item above it goes alone. */
  readonly maxBytes?: number;
  /** The most calls under way at once, per address or receiver. Past twice that in all, an address gets one publish. */
  readonly maxParallel: number;
  /** How long an ack may wait for others to fill its batch, in milliseconds. For brokers to which a call is dear. */
  readonly linger?: number;
}

/** What a name may look like, and that rule in words for the error message. */
export interface NameRule {
  readonly pattern: RegExp;
  readonly rule: string;
}

/** What a user's message may hold. Core refuses a `send` or `publish` past these before it calls the adapter. */
export interface MessageLimits {
  /** Body and headers together. */
  readonly maxBytes: number;
  readonly maxHeaders?: number;
  /** All names and values together. */
  readonly maxHeaderBytes?: number;
  readonly maxHeaderValueBytes?: number;
  readonly headerName?: NameRule;
  /** For `id`, `key`, `orderingKey` and `deduplicationId`. */
  readonly maxKeyBytes?: number;
}

/**
 * How the broker delays a message.
 *
 * - `exact`: any delay up to `max`, chosen per message and rounded up. Core makes longer ones in hops.
 * - `tiers`: one wait per interval, which the broker empties back into the queue.
 * - `held`: one wait per interval, which core reads, holding each message under lease until it is due.
 */
export interface WaitLimits {
  readonly kind: 'exact' | 'tiers' | 'held';
  /** The longest single wait, in milliseconds. */
  readonly max: number;
}

/** What a broker can do, as data. Times are in milliseconds. */
export interface Limits {
  /** For logical queue and topic names. */
  readonly name: NameRule;
  readonly queueMessage: MessageLimits;
  readonly topicMessage: MessageLimits;
  /** Core cuts each mark, such as a stack trace, to this many bytes. */
  readonly maxMarkBytes: number;
  readonly publish: BatchLimits & {
    /** The messages of a call are stored in order, and none is after one that failed for a passing reason. */
    readonly inOrder?: boolean;
    /**
     * For an `inOrder` broker that takes only one ordering key in a call: for how many keys calls may be under way. It
     * stands in for `maxParallel`, and those calls share one `maxBytes`.
     */
    readonly maxKeys?: number;
  };
  /** For `ack`, `release`, `extend` and `reject`. */
  readonly settle: BatchLimits;
  /** For a `PollingReceiver`. */
  readonly poll?: Pick<BatchLimits, 'maxCount' | 'maxParallel'>;
  readonly maxPrefetch: number;
  /** What the default prefetch may grow to while handlers are quick. Default 300. */
  readonly widePrefetch?: number;
  /** Absent when a message stays held for as long as its receiver is open. */
  readonly lease?: { readonly min: number; readonly max: number };
  /** How long a message can be held from its receipt, heartbeats or not. `QueueFacts` may give a queue's own. */
  readonly maxHold: number;
  readonly waits: WaitLimits;
  /**
   * Whether `release` and `flow` leave an ordered queue in order. Where they do not, an ordered consumer makes one
   * `flow`, of its whole prefetch, and hands messages back by draining, flushing its acks and closing the receiver.
   * A `MergingReceiver` has its streams finished instead, and then all its messages released.
   */
  readonly releaseKeepsOrder: boolean;
  /** Where `deduplicationId` is honoured. With `ordered`, the adapter refuses it for other targets. */
  readonly deduplication: 'always' | 'ordered' | 'never';
}
