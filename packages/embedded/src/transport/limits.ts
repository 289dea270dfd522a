import type { Limits, MessageLimits } from '@ackord/core/transport';

const MEBIBYTE = 1024 * 1024;

// Half of what the broker takes, so that a copy always has room for its bookkeeping.
const message: MessageLimits = { maxBytes: 16 * MEBIBYTE, maxHeaderBytes: MEBIBYTE, maxKeyBytes: 1024 };

/** What the embedded broker can do. */
export const limits: Limits = {
  name: { pattern: /^[^\p{Cc}\p{Cs}]{1,200}$/u, rule: '1 to 200 characters, none of them a control character' },
  queueMessage: message,
  topicMessage: message,
  maxMarkBytes: 16 * 1024,
  // A call blocks the event loop while it runs, and a second one at once would only make that longer.
  publish: { maxCount: 1000, maxBytes: 8 * MEBIBYTE, maxParallel: 1, inOrder: true },
  settle: { maxCount: 1000, maxParallel: 2 },
  poll: { maxCount: 1000, maxParallel: 1 },
  maxPrefetch: 100_000,
  lease: { min: 1, max: 12 * 3_600_000 },
  maxHold: Infinity,
  waits: { kind: 'exact', max: 3650 * 86_400_000 },
  releaseKeepsOrder: true,
  deduplication: 'always',
};
