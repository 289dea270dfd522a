import { ConfigError, createApp, type DeadLetter, readExport, toExportLine } from 'ackord';
import { openBroker } from 'ackord/embedded';
import { pubsub } from 'ackord/pubsub';
import { rabbitmq } from 'ackord/rabbitmq';
import { sqs } from 'ackord/sqs';
import { matchesKey } from 'ackord/transport';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { transportFor } from '../faults/protocol.ts';
import { silent } from '../silent.ts';
import { damaged, envelope, json, plain, runs, text } from './inputs.ts';

/** Resolves with the refusal, if there is one. Any other kind of error is a parser's fault. */
async function refusalOf(parse: () => unknown) {
  try {
    await parse();
    return undefined;
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}

// Making a transport reads its URL and connects to nothing.
test.each([
  ['amqp://user:pw@127.0.0.1:5672,[::1]:5673/v%2Fhost?heartbeat=5&callTimeout=3s', rabbitmq],
  ['sqs://eu-west-1?endpoint=http://127.0.0.1:4566&pollWait=5s', sqs],
  ['pubsub://some-project?emulator=127.0.0.1:8085&filters=false', pubsub],
])('a damaged %s is read or clearly refused', async (valid, create) => {
  expect(await refusalOf(() => create({ url: valid }))).toBeUndefined();
  await fc.assert(
    fc.asyncProperty(damaged(valid), (url) => refusalOf(() => create({ url })).then(() => true)),
    runs(2000),
  );
});

test('no refusal of an AMQP URL repeats its password, whatever that holds', () =>
  fc.assert(
    fc.asyncProperty(text, text, async (before, after) => {
      const error = await refusalOf(() => rabbitmq({ url: `amqp://me:${before}S3CRET${after}@127.0.0.1/vhost` }));
      expect(error?.message ?? '').not.toMatch(/S3CRET/i);
    }),
    runs(2000),
  ));

const letterOf = ({ body, marks: _, ...rest }): DeadLetter =>
  ({
    ...rest,
    raw: body,
    queue: 'work',
    reason: 'permanent',
    error: { name: 'Error', message: 'No', stack: 'Error: No' },
    attempts: 2,
    failedAt: new Date(1e12),
  }) as DeadLetter;

async function read(...chunks: Uint8Array[]) {
  const letters = [];
  for await (const letter of readExport(chunks)) letters.push(letter);
  return letters;
}

test('an export gives back any dead letter, wherever its bytes are cut into chunks', () =>
  fc.assert(
    fc.asyncProperty(envelope, fc.nat(), async (message, cut) => {
      const letter = letterOf(message);
      const bytes = Buffer.from(toExportLine(letter));
      const at = cut % bytes.length;
      expect(plain(await read(bytes.subarray(0, at), bytes.subarray(at)))).toEqual(plain([letter]));
    }),
    runs(500),
  ));

test('a damaged export is read or refused with its line', () => {
  const line = toExportLine(letterOf(fc.sample(envelope, { seed: 1, numRuns: 1 })[0]));
  const fields = JSON.parse(line);
  const replaced = fc
    .tuple(fc.constantFrom(...Object.keys(fields)), json)
    .map(([name, value]) => JSON.stringify({ ...fields, [name]: value }));
  return fc.assert(
    fc.asyncProperty(fc.oneof(damaged(line), replaced), async (input) => {
      const error = await refusalOf(() => read(Buffer.from(input)));
      if (error) expect(error.message).toMatch(/line \d/);
    }),
    runs(3000),
  );
});

test('a pattern matches as its definition says', () => {
  const fits = ([first, ...rest]: string[], words: string[]): boolean => {
    if (first === undefined) return words.length === 0;
    if (first === '#') return fits(rest, words) || (words.length > 0 && fits([first, ...rest], words.slice(1)));
    return words.length > 0 && (first === '*' || first === words[0]) && fits(rest, words.slice(1));
  };
  const dotted = fc.array(fc.constantFrom('a', 'b', '', '*', '#', 'a*'), { maxLength: 7 }).map((all) => all.join('.'));
  const words = (key: string) => (key === '' ? [] : key.split('.'));
  fc.assert(
    fc.property(dotted, dotted, (pattern, key) => matchesKey(pattern, key) === fits(words(pattern), words(key))),
    runs(20_000),
  );
});

test('a filter policy is clearly refused, or else can judge any message', async () => {
  const broker = await openBroker({ url: 'memory:' });
  onTestFinished(() => broker.close());
  await broker.createQueue('work');
  const operator = fc.constantFrom(
    'prefix',
    'suffix',
    'anything-but',
    'numeric',
    'exists',
    'cidr',
    'wildcard',
    'equals-ignore-case',
  );
  const operand = fc.oneof(
    json,
    fc.constantFrom(['>', 0, '<=', 5], ['='], '10.0.0.0/8', '::1/999', '*a*', { prefix: 1 }),
  );
  const condition = fc.oneof(json, fc.dictionary(operator, operand, { minKeys: 1, maxKeys: 1 }));
  const name = fc.constantFrom('a', 'b', '$or', '__proto__');
  const policy = fc.dictionary(name, fc.oneof(fc.array(condition, { minLength: 1, maxLength: 2 }), json), {
    maxKeys: 2,
  });
  let [topics, accepted] = [0, 0];
  await fc.assert(
    fc.asyncProperty(policy, fc.dictionary(name, json), async (filter, headers) => {
      const topic = `topic-${topics++}`;
      await broker.createExchange(topic, 'fanout');
      if (await refusalOf(() => broker.bind(topic, 'work', { filter } as never))) return;
      accepted++;
      await broker.publish(topic, { body: JSON.stringify(headers), headers } as never);
    }),
    runs(1000),
  );
  expect(accepted).toBeGreaterThan(100);
});

test('a message with any marks is handled, or is waiting for the time that they name', async () => {
  const transport = await transportFor('memory:');
  const app = createApp({ transport, logger: silent });
  onTestFinished(() => app.stop());
  const attempts: number[] = [];
  app.consume('work', ({ attempt }) => attempts.push(attempt));
  await app.start();
  const name = fc.constantFrom('attempt', 'due', 'until', 'redeliveries', 'strikes', 'redrive', 'trial', 'reason');
  const value = fc.oneof(text, fc.double().map(String), fc.bigInt().map(String), fc.constant(`${Date.now() + 1e9}`));
  const all = fc.sample(fc.dictionary(name, value), runs(2000));
  for (const marks of all) {
    const message = { body: Buffer.from('1'), headers: {}, marks: { ...marks, queue: 'work' } };
    expect((await transport.publish({ kind: 'queue', name: 'work' }, [message])).filter(Boolean)).toEqual([]);
  }
  const isAhead = (time: number) => Number.isInteger(time) && time > Date.now() && time < Date.now() + 3e11;
  const waiting = all.filter(({ due }) => /^\d+$/.test(due) && isAhead(Number(due))).length;
  await expect.poll(() => attempts.length, { timeout: 50_000 }).toBe(all.length - waiting);
  expect(attempts.filter((attempt) => !Number.isSafeInteger(attempt) || attempt < 1)).toEqual([]);
  expect(app.health().ok).toBe(true);
});
