import { createHash } from 'node:crypto';
import { unescape as percentDecode } from 'node:querystring';
import { type Address, ConfigError, intervalName, parseIntervalName } from '@ackord/core/transport';

// These names are a stored format. `~` joins the parts of a name, and `+` starts the hex of a byte that is not legal.
const MAX_ID_LENGTH = 255;
const LEGAL_START = /^(?!goog)[a-z]../i;
const LEGAL_PREFIX = 'x++';
const TOPIC_PATH = /^projects\/[\w.:-]+\/topics\/[\w.~+%-]{3,255}$/;

/** An address that is a private topic with one subscription of the same id. */
export type PrivateAddress = Exclude<Address, { kind: 'topic' }>;

const escapeName = (name: string): string =>
  name.replace(/[^\w.-]+/g, (run) => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '+$&'));

const unescapeName = (part: string): string =>
  percentDecode((part.startsWith(LEGAL_PREFIX) ? part.slice(LEGAL_PREFIX.length) : part).replaceAll('+', '%'));

function idFor(name: string, ...rest: string[]): string {
  const joined = [escapeName(name), ...rest].join('~');
  const id = LEGAL_START.test(joined) ? joined : LEGAL_PREFIX + joined;
  if (id.length <= MAX_ID_LENGTH) return id;
  throw new ConfigError(
    `${JSON.stringify(name)} is too long for Pub/Sub: it needs an id of ${id.length} characters, and the limit is ` +
      `${MAX_ID_LENGTH}. Each byte that is not a letter, digit, dot, dash or underscore takes three.`,
  );
}

/** The last part of a resource's path. */
export const idOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** What a subscription of Ackord's is for, or nothing for anyone else's. */
export function parseSubscription(
  path: string,
): { queue: string; role: string; delay?: number; topic?: string } | undefined {
  const [, queue, role, detail = '', hash] =
    /^([^~]+)~(queue|wait|dead|suspect|from|rest)(?:~([^~]+)(~\w+)?)?$/.exec(idOf(path)) ?? [];
  if (!queue || !role) return undefined;
  return {
    queue: unescapeName(queue),
    role,
    delay: role === 'wait' ? parseIntervalName(detail) : undefined,
    topic: (role === 'from' || role === 'rest') && !hash ? unescapeName(detail) : undefined,
  };
}

/** Maps logical names to the paths of one project's resources. No two names share a path. */
export class Names {
  readonly project: string;

  constructor(project: string) {
    this.project = `projects/${project}`;
  }

  topic(address: Address): string {
    if (address.kind !== 'topic') return `${this.project}/topics/${privateId(address)}`;
    return TOPIC_PATH.test(address.name) ? address.name : `${this.project}/topics/${idFor(address.name)}`;
  }

  /** The reverse of `topic` for a shared topic. */
  logicalTopic(path: string): string {
    const id = idOf(path);
    const name = unescapeName(id);
    return path === `${this.project}/topics/${id}` && !/[~%]/.test(id) && this.topic({ kind: 'topic', name }) === path
      ? name
      : path;
  }

  subscription(address: PrivateAddress): string {
    return this.existing(privateId(address));
  }

  /** A queue's subscription `from` a shared topic, or the one for the `rest` that its filter leaves out. */
  feed(queue: string, role: 'from' | 'rest', topic: string): string {
    const room = MAX_ID_LENGTH - idFor(queue, role).length - 1;
    const whole = escapeName(topic);
    if (whole.length <= room) return this.existing(idFor(queue, role, whole));
    const hash = createHash('sha256').update(topic).digest('hex').slice(0, 16);
    return this.existing(idFor(queue, role, whole.slice(0, Math.max(1, room - hash.length - 1)), hash));
  }

  /** The topic whose labels hold a queue's `number`th record. */
  record(queue: string, number: number): string {
    return `${this.project}/topics/${idFor(queue, 'record', String(number))}`;
  }

  /** A subscription that the user names by id or path. */
  existing(id: string): string {
    return id.includes('/') ? id : `${this.project}/subscriptions/${id}`;
  }

  /** The subscription that has a queue's very name, if that is a legal id. */
  namesake(queue: string): string | undefined {
    return LEGAL_START.test(queue) && escapeName(queue) === queue ? this.existing(queue) : undefined;
  }
}

const privateId = (address: PrivateAddress): string =>
  address.kind === 'wait'
    ? idFor(address.name, 'wait', intervalName(address.delay))
    : idFor(address.name, address.kind);
