import type { Duration, Envelope, Headers } from '@ackord/core/transport';

/** A message to send or publish. Only `body` is needed; text goes as UTF-8. */
export interface NewMessage extends Omit<Envelope, 'body' | 'headers'> {
  readonly body: Uint8Array | string;
  readonly headers?: Headers | undefined;
  /** A queue takes one message with this id in five minutes. `false` exempts it from `contentDeduplication`. */
  readonly deduplicationId?: string | false | undefined;
  /** Takes the place of the queue's `delay`. Not for FIFO queues. */
  readonly delay?: Duration | undefined;
  /** How long it may be ready. The smaller of this and the queue's `messageTtl` applies. */
  readonly ttl?: Duration | undefined;
}

/** Why a queue dead-lettered a message, in RabbitMQ's words. */
export type DeathReason = 'rejected' | 'expired' | 'maxlen' | 'delivery_limit';

/** An entry of `x-death`. There is one per queue and reason, newest first, and only `count` changes on a repeat. */
export type Death = {
  readonly queue: string;
  readonly reason: DeathReason;
  readonly count: number;
  /** In epoch seconds. */
  readonly time: number;
  readonly exchange: string;
  readonly 'routing-keys': readonly string[];
  /** The message's own `ttl` in milliseconds, which dead-lettering clears. */
  readonly 'original-expiration'?: string;
};

/** A message in a queue. */
export interface StoredMessage extends Envelope {
  readonly id: string;
  /** The exchange and key that brought it here. Dead-lettering changes these, and leaves `topic` and `key`. */
  readonly exchange: string;
  readonly routingKey: string;
  readonly ttl?: number | undefined;
  /** The `x-death` header, if this broker wrote it. One that a producer sent does not count. */
  readonly deaths?: readonly Death[] | undefined;
  /** What `modify` added. */
  readonly annotations?: Headers | undefined;
  /** Set when a `redrive` policy moved it here, after that many receives. */
  readonly movedFrom?: { readonly queue: string; readonly receives: number } | undefined;
}

/** Names one delivery of a message. It is opaque, survives JSON, and is void once the message is delivered again. */
export type Receipt = readonly [message: number, lease: number];

/** A message as it is delivered. */
export interface ReceivedMessage extends StoredMessage {
  readonly receipt: Receipt;
  /** 1 on the first delivery. It goes on counting after a `redrive`, and starts afresh after dead-lettering. */
  readonly receiveCount: number;
  /** In epoch milliseconds. */
  readonly sentAt: number;
}

/** What became of a message. */
export interface PublishResult {
  readonly id: string;
  /** `duplicate`: every queue had seen it. `unroutable`: no queue wants it. `refused`: a queue is full, so none took it. */
  readonly outcome: 'stored' | 'duplicate' | 'unroutable' | 'refused';
  /** The queues that took it, or those that refused it. */
  readonly queues: readonly string[];
}
