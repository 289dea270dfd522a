import { type Address, Lookups, type QueueSpec } from '@ackord/core/transport';
import type { QueueAttributeName } from '@aws-sdk/client-sqs';
import pLimit, { type LimitFunction } from 'p-limit';
import * as v from 'valibot';
import { type Aws, checkRegion } from './aws.ts';
import { unlessHidden } from './errors.ts';
import { isFifo, parseReference, type Reference, ROLE, spellings } from './names.ts';
import { firstSpelling } from './spelling.ts';

/** A queue that exists. */
export interface Queue {
  readonly name: string;
  readonly url: string;
  readonly fifo: boolean;
}

/** The settings and counts of a queue, as SQS names them. */
export type QueueAttributes = Partial<Record<QueueAttributeName, string>>;

const redrivePolicy = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ deadLetterTargetArn: v.string(), maxReceiveCount: v.pipe(v.unknown(), v.transform(Number)) }),
);

/** A queue's redrive policy, if it has one. */
export function redriveOf(
  attributes: QueueAttributes | undefined,
): { deadLetterTargetArn: string; maxReceiveCount: number } | undefined {
  const { success, output } = v.safeParse(redrivePolicy, attributes?.RedrivePolicy);
  return success ? output : undefined;
}

const keyOf = ({ kind, name }: Address): string => `${kind === 'wait' ? 'queue' : kind} ${name}`;

/** Finds the queues behind addresses. */
export class Queues {
  /** The queues that this app has prepared, by logical name. */
  readonly specs: Map<string, QueueSpec> = new Map();
  readonly #aws: Aws;
  readonly #found = new Lookups<Queue>();
  readonly #editors = new Map<string, LimitFunction>();

  constructor(aws: Aws) {
    this.#aws = aws;
  }

  /** The queue behind an address, from memory if possible. */
  at(address: Address): Promise<Queue> {
    return this.#found.get(keyOf(address), () => this.#search(address));
  }

  /** The queue behind an address, as it is now. */
  fresh(address: Address): Promise<Queue> {
    this.forget(address);
    return this.at(address);
  }

  forget(address: Address): void {
    this.#found.forget(keyOf(address));
  }

  async attributes({ name, url }: Queue): Promise<QueueAttributes> {
    const answer = await this.#aws.sqs.call('GetQueueAttributes', name, { QueueUrl: url, AttributeNames: ['All'] });
    return answer.Attributes ?? {};
  }

  async tags({ name, url }: Omit<Queue, 'fifo'>): Promise<Record<string, string>> {
    return (await this.#aws.sqs.call('ListQueueTags', name, { QueueUrl: url })).Tags ?? {};
  }

  /** Runs a read-and-write of a queue's settings after any other of this app's, which would undo it. */
  edit<Result>({ url }: Queue, change: () => Promise<Result>): Promise<Result> {
    const inTurn = this.#editors.get(url) ?? pLimit(1);
    this.#editors.set(url, inTurn);
    return inTurn(change);
  }

  async #search({ kind, name }: Address): Promise<Queue> {
    const reference = parseReference(name);
    if (kind === 'suspect') return this.#find({ stem: reference.stem, fifo: false }, ROLE.suspect);
    if (kind !== 'dead') return this.#find(reference);
    const chosen = this.specs.get(name)?.deadLetterQueue;
    if (chosen !== undefined) return this.#find(parseReference(chosen));
    const work = await this.at({ kind: 'queue', name }).catch(unlessHidden);
    const target = work && redriveOf(await this.attributes(work).catch(unlessHidden))?.deadLetterTargetArn;
    if (target) return this.#find(parseReference(target));
    return this.#find({ stem: reference.stem, fifo: work?.fifo ?? reference.fifo }, ROLE.dead);
  }

  #find(reference: Reference, role?: string): Promise<Queue> {
    checkRegion(this.#aws, reference);
    return firstSpelling('SQS queue', spellings('queue', reference, role), async (name) => {
      const input = { QueueName: name, QueueOwnerAWSAccountId: reference.account };
      const { QueueUrl } = await this.#aws.sqs.call('GetQueueUrl', name, input);
      return { name, url: QueueUrl as string, fifo: isFifo(name) };
    });
  }
}
