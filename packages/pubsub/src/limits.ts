import type { Limits, MessageLimits } from '@ackord/core/transport';

/** What the service itself allows in one message or publish request. */
export const SERVICE = {
  requestBytes: 10_000_000,
  attributes: 100,
  attributeNameBytes: 256,
  attributeValueBytes: 1024,
} as const;

// Each leaves room for Ackord's own attributes, so that a message that could be sent can also be dead-lettered.
const message: MessageLimits = {
  maxBytes: SERVICE.requestBytes - 50_000,
  maxHeaders: SERVICE.attributes - 20,
  maxHeaderValueBytes: SERVICE.attributeValueBytes,
  headerName: { pattern: /^.{1,240}$/s, rule: 'use 1 to 240 bytes' },
  maxKeyBytes: SERVICE.attributeValueBytes,
};

/** What Google Pub/Sub can do, as data. */
export const limits: Limits = {
  name: {
    pattern: /^(?:projects\/[\w.:-]+\/topics\/[\w.~+%-]{3,255}|[^\p{Cc}\p{Cs}]{1,200})$/u,
    rule: 'use 1 to 200 characters, and no control characters',
  },
  queueMessage: message,
  topicMessage: message,
  maxMarkBytes: SERVICE.attributeValueBytes,
  // Emulators keep gRPC's default of 4 MB a request. A request succeeds or fails whole, and may have only one ordering
  // key. 500 keys are more than one process can keep busy, and few enough for each to meet its deadline.
  publish: { maxCount: 1000, maxBytes: 3_000_000, maxParallel: 8, inOrder: true, maxKeys: 500 },
  // Ack ids have about 200 bytes, and a request may have 512 KB.
  settle: { maxCount: 1000, maxParallel: 8 },
  maxPrefetch: 100_000,
  // A full ack request, and the default of Google's own subscriber.
  widePrefetch: 1000,
  lease: { min: 10_000, max: 600_000 },
  // The service documents no cap but retention, which is a week unless it was changed.
  maxHold: 24 * 3_600_000,
  waits: { kind: 'held', max: 12 * 3_600_000 },
  // A released message replays every later one of its key, acked or not.
  releaseKeepsOrder: false,
  deduplication: 'never',
};
