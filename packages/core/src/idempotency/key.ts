import { createHash } from 'node:crypto';
import { PermanentError } from '../errors.ts';

const LONGEST_PLAIN_KEY = 256;

/** The key in a store: short, and free of what a database refuses in text. This is a stored format. */
export function storeKey(scope: string, key: unknown): string {
  // Messages that all lack their key would otherwise pass for duplicates of the first.
  if (!((typeof key === 'string' && key !== '') || Number.isFinite(key) || typeof key === 'bigint')) {
    const given = key === '' ? 'an empty string' : key === null || typeof key === 'number' ? key : typeof key;
    throw new PermanentError(`idempotent: key must give a string or a number, and gave ${given}`);
  }
  if (Number.isInteger(key) && !Number.isSafeInteger(key))
    throw new PermanentError(`idempotent: the key ${key} is too large to be exact as a number; give it as a string`);
  const plain = JSON.stringify([scope, String(key)]);
  return plain.length <= LONGEST_PLAIN_KEY ? plain : `sha256:${createHash('sha256').update(plain).digest('hex')}`;
}
