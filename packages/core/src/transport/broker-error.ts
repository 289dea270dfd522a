import { brand } from '../brand.ts';

/**
 * What core should make of a failed broker call.
 *
 * - `transient`: the same call may succeed later (connection lost, throttled, queue full, deadline passed).
 * - `lease-lost`: the receipt is no longer valid, so the broker will deliver the message again.
 * - `not-found`: the queue or topic does not exist.
 * - `too-large`: the message does not fit, by bytes or by number of headers.
 * - `unrouted`: the broker took a message for a topic, and no queue subscribes to it.
 * - `fatal`: only a person can fix it (credentials, permissions, something that this broker cannot do).
 */
export type BrokerErrorKind = 'transient' | 'lease-lost' | 'not-found' | 'too-large' | 'unrouted' | 'fatal';

/** A failed broker call. Its message names the cause and the fix; neither it nor its cause holds a credential. */
export class BrokerError extends Error {
  override readonly name: string = 'BrokerError';
  readonly kind: BrokerErrorKind;
  /** The broker is up and turned the message away, as a queue at its length limit does. */
  readonly refused: boolean;

  constructor(kind: BrokerErrorKind, message: string, options?: ErrorOptions & { readonly refused?: boolean }) {
    super(message, options);
    this.kind = kind;
    this.refused = options?.refused ?? false;
  }
}
brand(BrokerError, 'BrokerError');

/** Keeps a `BrokerError`, and takes anything else for a passing failure. */
export function toBrokerError(thrown: unknown): BrokerError {
  if (thrown instanceof BrokerError) return thrown;
  return new BrokerError('transient', thrown instanceof Error ? thrown.message : String(thrown), { cause: thrown });
}
