import { BrokerError, type BrokerErrorKind } from '@ackord/core/transport';

/** The gRPC status codes that have a meaning here. */
export const Code = {
  INVALID_ARGUMENT: 3,
  DEADLINE_EXCEEDED: 4,
  NOT_FOUND: 5,
  ALREADY_EXISTS: 6,
  PERMISSION_DENIED: 7,
  RESOURCE_EXHAUSTED: 8,
  FAILED_PRECONDITION: 9,
  UNIMPLEMENTED: 12,
  UNAUTHENTICATED: 16,
} as const;

const PERMISSIONS = {
  createTopic: 'pubsub.topics.create',
  getTopic: 'pubsub.topics.get',
  listTopicSubscriptions: 'pubsub.topics.get',
  publish: 'pubsub.topics.publish',
  createSubscription: 'pubsub.subscriptions.create and pubsub.topics.attachSubscription',
  getSubscription: 'pubsub.subscriptions.get',
  listSubscriptions: 'pubsub.subscriptions.list',
  pull: 'pubsub.subscriptions.consume',
  streamingPull: 'pubsub.subscriptions.consume',
  acknowledge: 'pubsub.subscriptions.consume',
  modifyAckDeadline: 'pubsub.subscriptions.consume',
} as const;

export type Method = keyof typeof PERMISSIONS;

const FATAL: readonly unknown[] = [
  Code.INVALID_ARGUMENT,
  Code.PERMISSION_DENIED,
  Code.FAILED_PRECONDITION,
  Code.UNIMPLEMENTED,
  Code.UNAUTHENTICATED,
];
const SIZE_CODES: readonly unknown[] = [Code.INVALID_ARGUMENT, Code.RESOURCE_EXHAUSTED];

/** What a call of Google's clients fails with. */
export interface Status {
  readonly code?: number;
  readonly details?: string;
  readonly message?: string;
  readonly errorInfoMetadata?: Record<string, string>;
}

function kindOf({ code, details = '' }: Status, method: Method): BrokerErrorKind {
  if (code === Code.NOT_FOUND) return 'not-found';
  const oversize = /too large|size exceeds|larger than max/i.test(details);
  if (method === 'publish' && SIZE_CODES.includes(code) && oversize) return 'too-large';
  return FATAL.includes(code) ? 'fatal' : 'transient';
}

function fixFor({ code }: Status, method: Method): string {
  if (code === Code.PERMISSION_DENIED) return ` Grant ${PERMISSIONS[method]}.`;
  return code === Code.UNAUTHENTICATED ? ' Check the application default credentials.' : '';
}

/** A failed call. It keeps no cause, since the client's errors can hold the request for a token. */
export class CallError extends BrokerError {
  readonly code: number | undefined;
  /** Why each ack id was refused, on an exactly-once subscription. */
  readonly reasons: Record<string, string> | undefined;

  constructor(status: Status, method: Method, resource: string) {
    const what = (status.message ?? 'no reason given').replace(/\.?\s*$/, '.');
    super(kindOf(status, method), `Pub/Sub ${method} failed on ${resource}: ${what}${fixFor(status, method)}`);
    this.code = status.code;
    this.reasons = status.errorInfoMetadata;
  }
}

/** For `catch`: turns a failure with one of these codes into no result. */
export const unless =
  (...codes: (number | undefined)[]): ((error: unknown) => undefined) =>
  (error) => {
    if (codes.includes((error as Status).code)) return undefined;
    throw error;
  };
