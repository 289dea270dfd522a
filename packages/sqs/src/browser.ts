import { BrokerError, type Browser, type Delivery } from '@ackord/core/transport';
import type { Aws } from './aws.ts';
import { BACKSTOP } from './blueprint.ts';
import type { Receipt, Source } from './decode.ts';
import { unlessDenied } from './errors.ts';
import { type Queue, type Queues, redriveOf } from './queues.ts';
import { Reader } from './reader.ts';

const BATCH = 10;
const PARALLEL_POLLS = 8;
const SMALL_BODY = 32 * 1024;

class SqsBrowser extends Reader implements Browser<Receipt> {
  #plentiful = false;

  async next(): Promise<Delivery<Receipt>[]> {
    let page = this.#plentiful ? await this.#sample() : [];
    // Only a long poll asks all of the servers that hold the queue.
    if (page.length === 0) page = await this.aws.inTurn(() => this.poll(BATCH, 1000));
    this.#plentiful = !this.queue.fifo && page.length >= BATCH && page.every(({ body }) => body.length < SMALL_BODY);
    return page;
  }

  // What one poll got is kept when another fails. A lasting failure shows in the long poll that follows.
  async #sample(): Promise<Delivery<Receipt>[]> {
    const polls = await Promise.allSettled(Array.from({ length: PARALLEL_POLLS }, () => this.poll(BATCH, 0)));
    return polls.flatMap((poll) => (poll.status === 'fulfilled' ? poll.value : []));
  }
}

/** Starts a pass over a queue, unless that could move its messages on: SQS counts every look as a receive. */
export async function browse(
  aws: Aws,
  queues: Queues,
  queue: Queue,
  lease: number,
  nameOf: Source['nameOf'],
): Promise<Browser<Receipt>> {
  const redrive = redriveOf(await queues.attributes(queue).catch(unlessDenied));
  if (redrive && redrive.maxReceiveCount < BACKSTOP) {
    throw new BrokerError(
      'fatal',
      `The SQS queue ${queue.name} moves a message on after ${redrive.maxReceiveCount} receives, and browsing counts as one. Remove its redrive policy first`,
    );
  }
  return new SqsBrowser(aws, queue, lease, nameOf);
}
