import { ConfigError } from '../config-error.ts';
import { BrokerError } from '../transport/broker-error.ts';
import type { HeaderValue, Outgoing } from '../transport/envelope.ts';
import type { MessageLimits } from '../transport/limits.ts';
import type { Transport } from '../transport/transport.ts';

type Declared = Pick<Transport, 'name' | 'limits'>;

const KEYS = ['id', 'key', 'orderingKey', 'deduplicationId'] as const;

function bytesOf(value: HeaderValue): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  if (value instanceof Uint8Array) return value.length;
  if (value === null || typeof value !== 'object') return String(value).length;
  return Object.entries(value).reduce((sum, [name, inner]) => sum + Buffer.byteLength(name) + bytesOf(inner), 0);
}

/** Refuses a queue or topic name that the transport cannot map to one of its broker's. */
export function checkName({ name: broker, limits }: Declared, name: string, where: string): void {
  if (limits.name.pattern.test(name)) return;
  throw new ConfigError(`${where}: ${JSON.stringify(name)} is not a legal name on ${broker}: ${limits.name.rule}`);
}

/** Refuses a user's message that is past the transport's declared limits. */
export function checkMessage(
  { name: broker }: Declared,
  limits: MessageLimits,
  message: Outgoing,
  where: string,
): void {
  const check = (what: string, size: number, limit: number | undefined, unit = 'bytes'): void => {
    if (limit === undefined || size <= limit) return;
    throw new BrokerError('too-large', `${where}: ${what} has ${size} ${unit}, and ${broker} allows ${limit}`);
  };
  let headerCount = 0;
  let headerBytes = 0;
  for (const name in message.headers) {
    if (limits.headerName && !limits.headerName.pattern.test(name)) {
      throw new ConfigError(
        `${where}: ${JSON.stringify(name)} is not a legal header name on ${broker}: ${limits.headerName.rule}`,
      );
    }
    const size = bytesOf(message.headers[name] as HeaderValue);
    check(`header ${name}`, size, limits.maxHeaderValueBytes);
    headerCount++;
    headerBytes += Buffer.byteLength(name) + size;
  }
  check('the message', headerCount, limits.maxHeaders, 'headers');
  check('the set of headers', headerBytes, limits.maxHeaderBytes);
  check('the message', message.body.length + headerBytes, limits.maxBytes);
  for (const field of KEYS) check(field, Buffer.byteLength(message[field] ?? ''), limits.maxKeyBytes);
}
