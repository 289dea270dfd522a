import { createHash } from 'node:crypto';

/** Numbers from 0 up to 1 that the same seed always repeats. */
export function seededRandom(seed: number | string): () => number {
  let draws = 0;
  return () => createHash('sha256').update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
