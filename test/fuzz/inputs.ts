import fc from 'fast-check';

/** The same inputs on every run. ACKORD_FUZZ_SEED and ACKORD_FUZZ_TIMES give others, and more. */
export const runs = (count: number) => ({
  seed: Number(process.env.ACKORD_FUZZ_SEED ?? 1),
  numRuns: count * Number(process.env.ACKORD_FUZZ_TIMES ?? 1),
});

const TRICKY = [
  '__proto__',
  'constructor',
  'toString',
  '$bytes',
  '$number',
  '$table',
  '\uffff',
  '\0',
  '💥',
  '%',
  '%zz',
];
const piece = fc.constantFrom(...TRICKY, ...'/?#@:&=,.[]{}"\\ \n', '-1', '1e999', 'null');

export const text = fc.oneof(
  fc.string(),
  piece,
  fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join('')),
);

const nested = (leaf: fc.Arbitrary<unknown>) =>
  fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      { arbitrary: leaf, weight: 3 },
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(text, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  })).value;

const scalar = fc.oneof(text, fc.integer(), fc.boolean(), fc.constantFrom(null, 0.5, 1e300));
const bytes = fc.uint8Array().map((array) => Buffer.from(array));
export const json = nested(scalar);
export const headerValue = nested(fc.oneof(scalar, bytes));

const word = text.filter(Boolean);
const optional = fc.option(word, { nil: undefined });
export const envelope = fc.record({
  id: word,
  body: fc.oneof(
    bytes,
    text.map((body) => Buffer.from(body)),
  ),
  headers: fc.dictionary(word, headerValue, { maxKeys: 14, noNullPrototype: true }),
  properties: fc.dictionary(fc.constantFrom('correlationId', 'replyTo'), text),
  marks: fc.dictionary(fc.constantFrom('queue', 'attempt', 'error-message'), word, { minKeys: 1 }),
  key: optional,
  topic: optional,
  contentType: optional,
});

/** `valid` with a few stretches cut out or replaced. */
export const damaged = (valid: string) =>
  fc
    .array(fc.tuple(fc.nat(valid.length), fc.nat(8), text), { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((now, [at, length, put]) => now.slice(0, at) + put + now.slice(at + length), valid));

/** A form for comparing, in which `__proto__` and `constructor` are names like any other. */
export function plain(value: unknown): unknown {
  if (value instanceof Uint8Array) return { bytes: Buffer.from(value).toString('hex') };
  if (value === null || typeof value !== 'object' || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map(plain);
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(entries.map(([name, inner]) => [`.${name}`, plain(inner)]));
}
