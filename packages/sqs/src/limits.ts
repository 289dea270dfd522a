import type { Limits } from '@ackord/core/transport';

const KIB = 1024;
const MINUTE = 60_000;
// Ackord's own attribute counts towards the size of a message.
const OWN_ATTRIBUTE = 4 * KIB;
// SQS fails a visibility change that reaches past 12 hours from the receive.
const LONGEST_HOLD = 12 * 60 * MINUTE - MINUTE;

/** What SQS and SNS can do. */
export const limits: Limits = {
  name: { pattern: /^[^\p{Cc}\p{Cs}]{1,255}$/u, rule: 'up to 255 characters, none of them a control character' },
  queueMessage: { maxBytes: 1024 * KIB - OWN_ATTRIBUTE },
  topicMessage: { maxBytes: 256 * KIB - OWN_ATTRIBUTE },
  maxMarkBytes: 4 * KIB,
  // The batch limit of SNS. SQS takes more, but bills each 64 KB as a request anyway.
  publish: { maxCount: 10, maxBytes: 256 * KIB, maxParallel: 32 },
  settle: { maxCount: 10, maxParallel: 32, linger: 25 },
  poll: { maxCount: 10, maxParallel: 32 },
  // A queue has at most 120,000 messages in flight.
  maxPrefetch: 120_000,
  lease: { min: 1000, max: LONGEST_HOLD },
  maxHold: LONGEST_HOLD,
  waits: { kind: 'exact', max: 15 * MINUTE },
  releaseKeepsOrder: true,
  deduplication: 'ordered',
};
