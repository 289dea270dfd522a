import { brand } from './brand.ts';
import { type Duration, toMilliseconds } from './duration.ts';

/** Thrown by a handler when no retry can help. The message goes straight to the dead-letter queue. */
export class PermanentError extends Error {
  override name = 'PermanentError';
}
brand(PermanentError, 'PermanentError');

/** Thrown by a handler to pick the next wait, as after an HTTP 429. It spends an attempt. */
export class RetryAfterError extends Error {
  override name = 'RetryAfterError';
  /** In milliseconds. */
  readonly delay: number;

  constructor(delay: Duration, message = `Retry after ${delay}`, options?: ErrorOptions) {
    super(message, options);
    this.delay = toMilliseconds(delay, 'RetryAfterError delay');
  }
}
brand(RetryAfterError, 'RetryAfterError');

/** The failure of an attempt that outlasted its `timeout`, and the reason on `message.signal`. */
export class TimeoutError extends Error {
  override readonly name: string = 'TimeoutError';
}
brand(TimeoutError, 'TimeoutError');

/** The reason on `message.signal` when the message was taken away, by `stop` or a lost lease. Not a failure. */
export class AbandonedError extends Error {
  override readonly name: string = 'AbandonedError';
}
brand(AbandonedError, 'AbandonedError');

/** Refuses a `send` or `publish` while too many earlier ones await the broker's confirm. Nothing was sent. */
export class BackPressureError extends Error {
  override readonly name: string = 'BackPressureError';
}
brand(BackPressureError, 'BackPressureError');
