import type { Limits, MessageLimits } from '@ackord/core/transport';

const message: MessageLimits = {
  // The default of RabbitMQ 4. Earlier releases allow 128 MiB.
  maxBytes: 16 * 1024 * 1024,
  // amqplib encodes 64 KiB of headers at most, and a dead letter needs room for its cause.
  maxHeaderBytes: 48 * 1024,
  headerName: { pattern: /^.{1,255}$/su, rule: '1 to 255 bytes' },
  maxKeyBytes: 255,
};

/** What RabbitMQ can do, with its default settings. */
export const limits: Limits = {
  name: {
    // Names may have 255 bytes, and those of a queue's waits and exchanges are longer than its own.
    pattern: /^(?:[ -~]{1,230}|\P{Cc}{1,57})$/u,
    rule: '1 to 230 ASCII characters, or up to 57 of any kind, without control characters',
  },
  queueMessage: message,
  topicMessage: message,
  maxMarkBytes: 4096,
  // Small calls let the broker work on one while the next is encoded. Not `inOrder`: a full queue can refuse one
  // message and take the next.
  publish: { maxCount: 100, maxBytes: 1024 * 1024, maxParallel: 64 },
  settle: { linger: 1, maxCount: 65_535, maxParallel: 16 },
  maxPrefetch: 65_535,
  // The default `consumer_timeout`, which nothing renews.
  maxHold: 30 * 60_000,
  // The longest message TTL is ten years.
  waits: { kind: 'tiers', max: 3650 * 24 * 3_600_000 },
  releaseKeepsOrder: false,
  deduplication: 'never',
};
