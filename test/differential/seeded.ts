import fc from 'fast-check';

const seed = Number(process.env.ACKORD_TEST_SEED ?? 1);
const scale = Number(process.env.ACKORD_TEST_SCALE ?? 1);

/** Runs `check` on random cases. `ACKORD_TEST_SEED` picks others, and `ACKORD_TEST_SCALE` multiplies their number. */
export const forRandom = <Case>(cases: fc.Arbitrary<Case>, runs: number, check: (one: Case) => Promise<void>) =>
  fc.assert(fc.asyncProperty(cases, check), { seed, numRuns: runs * scale, endOnFailure: true });

export const maybe = <Value>(values: fc.Arbitrary<Value>, freq = 2) => fc.option(values, { nil: undefined, freq });

export const listOf = <Value>(values: fc.Arbitrary<Value>, minLength: number, maxLength: number) =>
  fc.array(values, { minLength, maxLength, size: 'max' });

let names = 0;
export const freshName = () => `d${process.pid}-${names++}`;
