import type { Address, Depths, Finding, QueueFacts, QueueSpec } from '@ackord/core/transport';
import type { Aws } from './aws.ts';
import { unlessDenied, unlessHidden } from './errors.ts';
import { hasDigest, parseReference, ROLE, spellings, stemOf } from './names.ts';
import { type QueueAttributes, type Queues, redriveOf } from './queues.ts';
import { nameFromTags } from './tags.ts';

const attributesAt = async (queues: Queues, address: Address): Promise<QueueAttributes> =>
  queues.attributes(await queues.at(address));

const deadAddress = (name: string, deadLetterQueue: string | undefined): Address =>
  deadLetterQueue === undefined ? { kind: 'dead', name } : { kind: 'queue', name: deadLetterQueue };

function* findingsOn(spec: QueueSpec, work: QueueAttributes, dead: QueueAttributes = {}): Iterable<Finding> {
  const queue = spec.name;
  if (spec.subscriptions.length > 0 && work.KmsMasterKeyId?.endsWith('alias/aws/sqs')) {
    yield {
      severity: 'loss',
      queue,
      problem: 'The queue is encrypted with the key alias/aws/sqs, which SNS may not use, so no topic can reach it',
      fix: 'Use SQS-managed encryption, or a key of your own whose policy admits sns.amazonaws.com',
    };
  }
  if (Number(dead.MessageRetentionPeriod) < Number(work.MessageRetentionPeriod)) {
    yield {
      severity: 'warning',
      queue,
      problem: `Dead letters are kept for ${dead.MessageRetentionPeriod} seconds, less than the queue's own messages`,
      fix: 'Set MessageRetentionPeriod to 1209600 on the dead-letter queue',
    };
  }
  if (Number(dead.MaximumMessageSize) < Number(work.MaximumMessageSize)) {
    yield {
      severity: 'warning',
      queue,
      problem: `The dead-letter queue takes only ${dead.MaximumMessageSize} bytes, so a larger message cannot reach it`,
      fix: `Set MaximumMessageSize to at least ${work.MaximumMessageSize} on the dead-letter queue`,
    };
  }
}

/** Reads a queue's settings. */
export async function inspect(queues: Queues, spec: QueueSpec): Promise<QueueFacts> {
  const queue = await queues.at({ kind: 'queue', name: spec.name });
  const known = { ordered: queue.fifo, showsRedeliveries: true, expiresAfter: Number.POSITIVE_INFINITY };
  const work = await queues.attributes(queue).catch(unlessDenied);
  if (!work) return known;
  const dead = await attributesAt(queues, deadAddress(spec.name, spec.deadLetterQueue)).catch(unlessHidden);
  const redrive = redriveOf(work);
  return {
    ...known,
    deliveryLimit: redrive?.maxReceiveCount ?? Number.POSITIVE_INFINITY,
    hasDeadLetterTarget: redrive !== undefined,
    retention: Number(work.MessageRetentionPeriod) * 1000,
    findings: [...findingsOn(spec, work, dead)],
  };
}

/** Counts a queue's messages. SQS knows only how many are delayed, not for how long. */
export async function depths(queues: Queues, name: string, deadLetterQueue: string | undefined): Promise<Depths> {
  const [work, suspect, dead] = await Promise.all([
    attributesAt(queues, { kind: 'queue', name }),
    attributesAt(queues, { kind: 'suspect', name }).catch(unlessHidden),
    attributesAt(queues, deadAddress(name, deadLetterQueue)).catch(unlessHidden),
  ]);
  // Those that a browser holds are still there.
  const total = (counts: QueueAttributes | undefined): number | undefined =>
    counts && Number(counts.ApproximateNumberOfMessages) + Number(counts.ApproximateNumberOfMessagesNotVisible);
  return {
    ready: Number(work.ApproximateNumberOfMessages),
    inFlight: Number(work.ApproximateNumberOfMessagesNotVisible),
    waiting: [{ count: Number(work.ApproximateNumberOfMessagesDelayed) }],
    suspect: total(suspect),
    dead: total(dead),
    approximate: true,
  };
}

/** The logical names of the account's queues, without the dead-letter and suspect queues that serve them. */
export async function listQueues(aws: Aws, queues: Queues): Promise<string[]> {
  const urls = new Map<string, string>();
  let NextToken: string | undefined;
  do {
    const page = await aws.sqs.call('ListQueues', 'the account', { MaxResults: 1000, NextToken });
    for (const url of page.QueueUrls ?? []) urls.set(url.slice(url.lastIndexOf('/') + 1), url);
    NextToken = page.NextToken;
  } while (NextToken);

  const logical = new Map<string, string>();
  for (const [name, url] of urls) {
    const tags = hasDigest(name) ? await queues.tags({ name, url }).catch(unlessHidden) : undefined;
    logical.set(name, nameFromTags(tags ?? {}) ?? (urls.has(stemOf(name)) ? name : stemOf(name)));
  }
  for (const name of [...logical.values()]) {
    const { stem } = parseReference(name);
    for (const role of Object.values(ROLE))
      for (const helper of spellings('queue', { stem }, role)) logical.delete(helper);
  }
  return [...logical.values()].sort();
}
