import { createHash } from 'node:crypto';

/** The end of the name of every FIFO queue and topic. */
export const FIFO = '.fifo';

const MAX_LENGTH = { queue: 80, topic: 256 };
const ARN = /^arn:[\w-]+:(?:sqs|sns):(?<region>[\w-]+):(?<account>\d+):(?<name>[\w-]+(?:\.fifo)?)$/;
const QUEUE_URL =
  /^https?:\/\/(?:(?:[^/]*\.)?sqs(?:-fips)?\.(?<region>[\w-]+)\.(?:vpce\.)?(?:amazonaws\.com|api\.aws))?[^/]*\/(?:[^?]*\/)?(?<account>\d+)\/(?<name>[\w-]+(?:\.fifo)?)\/?$/;

/** A name, URL or ARN, taken apart. */
export interface Reference {
  /** The name without `.fifo`. It need not be legal. */
  readonly stem: string;
  /** Absent when the name may be found with or without `.fifo`. */
  readonly fifo?: boolean | undefined;
  /** Set for a URL or an ARN, which names something that exists. */
  readonly account?: string | undefined;
  readonly region?: string | undefined;
}

/** A short digest in hexadecimal. Stored names depend on it. */
export const digest = (text: string, length: number): string =>
  createHash('sha256').update(text).digest('hex').slice(0, length);

/** Whether a broker's name is that of a FIFO queue or topic. */
export const isFifo = (name: string): boolean => name.endsWith(FIFO);

/** A name without its `.fifo`. */
export const stemOf = (name: string): string => (isFifo(name) ? name.slice(0, -FIFO.length) : name);

/** Reads a logical name. */
export function parseReference(logical: string): Reference {
  const { name, account, region } = (ARN.exec(logical) ?? QUEUE_URL.exec(logical))?.groups ?? {};
  if (name) return { stem: stemOf(name), fifo: isFifo(name), account, region };
  return { stem: stemOf(logical), fifo: isFifo(logical) || undefined };
}

/**
 * The broker's name for a stem. A legal one stands as it is, so that existing queues are found. Any other is cleaned
 * and given a digest, which keeps `a.b` apart from `a_b`.
 */
export function brokerName(kind: 'queue' | 'topic', stem: string, fifo: boolean, role = ''): string {
  const ending = role + (fifo ? FIFO : '');
  if (/^[\w-]+$/.test(stem) && stem.length + ending.length <= MAX_LENGTH[kind]) return stem + ending;
  return `${stem.replace(/[^\w-]/g, '_').slice(0, 55)}-${digest(stem, 12)}${ending}`;
}

/** The names under which something may exist, in the order in which they are tried. */
export const spellings = (kind: 'queue' | 'topic', { stem, fifo }: Reference, role = ''): string[] =>
  (fifo === undefined ? [false, true] : [fifo]).map((each) => brokerName(kind, stem, each, role));

/** Whether a broker's name may stand for a logical name that was not legal. */
export const hasDigest = (name: string): boolean => /-[\da-f]{12}(\.fifo)?$/.test(name);

/** What follows a queue's name in the names of the queues that serve it. */
export const ROLE = { dead: '-dead', suspect: '-suspect' } as const;

/** The logical name that an ARN stands for: one of `candidates` if it can be. */
export function logicalName(arn: string, candidates: readonly string[]): string {
  const name = arn.slice(arn.lastIndexOf(':') + 1);
  const kind = arn.includes(':sns:') ? 'topic' : 'queue';
  return candidates.find((logical) => spellings(kind, parseReference(logical)).includes(name)) ?? stemOf(name);
}
