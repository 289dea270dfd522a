import { type BrokerError, toBrokerError } from '@ackord/core/transport';
import pLimit from 'p-limit';

/** More than one process can keep busy, and few enough for each to meet its deadline. */
const MOST_AT_ONCE = 500;

/** Bounds the publish requests under way. Each ordering key needs its own, so one burst can make 100,000. */
export class Turns {
  readonly #limit = pLimit(MOST_AT_ONCE);
  #lastOutage: BrokerError | undefined;

  /** Resolves with the request's error, if any. Those that wait during an outage fail with it, unsent. */
  take(request: () => Promise<unknown>): Promise<BrokerError | undefined> {
    const known = this.#lastOutage;
    return this.#limit(async () => {
      if (this.#lastOutage !== known) return this.#lastOutage;
      const error = await request().then(() => undefined, toBrokerError);
      if (error?.kind === 'transient') this.#lastOutage = error;
      return error;
    });
  }
}
