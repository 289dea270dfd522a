import type { Delivery, PollingReceiver, Room } from '@ackord/core/transport';
import type { Receipt } from './decode.ts';
import { Reader } from './reader.ts';

/** Long-polls one queue. */
export class SqsReceiver extends Reader implements PollingReceiver<Receipt> {
  /** A poll under way is never aborted, since SQS may still hand it messages and hide them for a lease. */
  receive({ count }: Room, signal: AbortSignal): Promise<Delivery<Receipt>[]> {
    return this.aws.inTurn(async () => (signal.aborted ? [] : this.poll(count, this.aws.settings.pollWait)));
  }
}
