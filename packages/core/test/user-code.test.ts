import { retryPolicy } from 'ackord';
import { expect, test } from 'vitest';
import { recordingLogger, virtualKit } from './support.ts';

const fail = () => {
  throw new Error('A bug');
};
const failLater = async () => fail();

/** Sends a good message and a bad one, which must end as they would with no faulty code around them. */
async function expectUndisturbed(appOptions, method = 'consume') {
  const kit = await virtualKit({ patience: 0 });
  const logger = recordingLogger();
  const app = kit.createApp({ logger, retry: { immediate: 0, delays: ['1s'] }, ...appOptions });
  const seen = [];
  app[method]('work', method === 'consume' ? {} : { size: 1 }, (given) => {
    const { body, attempt } = [given].flat()[0];
    seen.push(`${body} ${attempt}`);
    if (body === 'bad') throw new Error('Declined');
  });
  await app.start();
  await Promise.all([kit.send('work', 'good'), kit.send('work', 'bad')]);
  await kit.advance('5s');
  expect(seen).toEqual(['good 1', 'bad 1', 'bad 2']);
  expect(await kit.dead('work')).toMatchObject([{ body: 'bad', error: { message: 'Declined' } }]);
  expect(app.health().consumers[0]).toMatchObject({ ok: true, held: 0, inFlight: 0 });
  await kit.runUntil(app.stop());
  return logger.lines.filter(({ level }) => level === 'error').map(({ message }) => message);
}

test.each([fail, failLater])('a logger that throws holds up no message', async (log) => {
  await expectUndisturbed({ logger: { debug: log, info: log, warn: log, error: log } });
});

test.each(['attempt', 'batch', 'publishing', 'deadLettered', 'concluded', 'settled'])(
  "an observer's %s that throws is logged, and changes nothing",
  async (hook) => {
    for (const faulty of [fail, failLater]) {
      const errors = await expectUndisturbed({ observers: [{ [hook]: faulty }] }, 'consumeBatch');
      expect(errors).toEqual([`An observer's ${hook} threw: A bug`]);
    }
  },
);

test.each([
  ['swallows a failure', { batch: (_, next) => next().catch(() => {}) }],
  ['drops a result', { publishing: async (next) => void (await next()) }],
  ['calls next twice', { attempt: (_, next) => next().then(next), batch: (_, next) => next().then(next) }],
  ['never calls next', { attempt: async () => {}, batch: async () => {} }],
  ['passes a failure on', { batch: async (_, next) => await next() }],
])('an observer that %s changes nothing', async (_, observer) => {
  expect(await expectUndisturbed({ observers: [observer] }, 'consumeBatch')).toEqual([]);
});

test.each(['started', 'observe', 'status', 'stop'])(
  "a gate's %s that throws is logged, and changes nothing",
  async (method) => {
    const errors = await expectUndisturbed({ gates: [() => ({ [method]: fail })] });
    expect(errors).toEqual([`A gate's ${method} failed: A bug`]);
  },
);

test.each([null, true, Number.NaN, -1, Promise.resolve()])(
  'a gate waives no failure by returning %s',
  async (value) => {
    await expectUndisturbed({ gates: [() => ({ observe: () => value })] });
  },
);

test.each([
  ['admits', fail, 'A bug'],
  ['admits', async () => false, 'not a promise'],
  ['capacity', fail, 'A bug'],
  ['capacity', () => Number.NaN, 'not NaN'],
])('a gate with no answer to %s stays shut, says so, and is asked again', async (method, answer, cause) => {
  const kit = await virtualKit({ patience: 0 });
  let isBroken = true;
  const gate = () => ({ [method]: () => (isBroken ? answer() : method === 'admits' || 10) });
  const app = kit.createApp({ logger: recordingLogger(), gates: [gate] });
  app.consume('work', () => {});
  await app.start();
  await kit.send('work', 1);
  await kit.advance('5s');
  expect(kit.history()).toEqual([]);
  expect(app.health().consumers[0]).toMatchObject({ state: 'recovering', detail: expect.stringContaining(cause) });
  isBroken = false;
  await kit.advance('5s');
  expect(kit.history()).toHaveLength(1);
  expect(app.health().ok).toBe(true);
});

test('a gate may use its context while it is being made', async () => {
  const gate = ({ changed, waitUntil }) => {
    changed();
    waitUntil(Promise.resolve());
    return {};
  };
  expect(await expectUndisturbed({ gates: [gate] })).toEqual([]);
});

test.each([() => {}, async () => ({})])('a factory that makes no gate is refused by name', async (gate) => {
  const app = (await virtualKit()).createApp({ gates: [gate] });
  app.consume('work', () => {});
  await expect(app.start()).rejects.toThrow("consume('work'): each of gates must return a gate");
});

test('middleware that does not wait for next does not get a failing message acked', async () => {
  const kit = await virtualKit({ patience: 0 });
  const app = kit.createApp({ logger: recordingLogger(), retry: { immediate: 0, delays: [] } });
  app.use((next) => (message) => void next(message));
  app.consume('work', ({ body }) => (body === 'slow' ? kit.sleep('1s').then(fail) : fail()));
  await app.start();
  await Promise.all([kit.send('work', 'quick'), kit.send('work', 'slow')]);
  await kit.advance('5s');
  expect(await kit.dead('work')).toMatchObject([{ body: 'quick' }, { body: 'slow' }]);
});

test('middleware may still swallow a failure', async () => {
  const kit = await virtualKit({ patience: 0 });
  const app = kit.createApp();
  app.use((next) => (message) => next(message).catch(() => {}));
  app.consume('work', fail);
  await app.start();
  await kit.send('work', 1);
  await kit.runUntilIdle();
  expect(kit.history()).toHaveLength(1);
  expect(await kit.dead('work')).toEqual([]);
});

test('a predicate that answers with a promise does not fit every error', async () => {
  const rulesOf = (when) => [{ when, action: 'discard' }];
  expect(() => retryPolicy({ rules: rulesOf(async () => false) })).toThrow('predicate that is not async');
  for (const when of [() => Promise.resolve(false), () => failLater()])
    await expectUndisturbed({ retry: { immediate: 0, delays: ['1s'], rules: rulesOf(when) } });
});

test("a decoder and a schema are awaited whatever their promises' class, as under Jest", async () => {
  // biome-ignore lint/suspicious/noThenProperty: a promise of another library or realm
  const foreign = (value) => ({ then: (resolve) => resolve(value) });
  const validate = (value) => foreign(value === '1' ? { value: 'one' } : { issues: [{ message: 'Not one' }] });
  const kit = await virtualKit();
  const app = kit.createApp({ logger: recordingLogger() });
  const bodies = [];
  const options = { decode: (bytes) => foreign(`${bytes}`), schema: { '~standard': { validate } } };
  app.consume('work', options, ({ body }) => bodies.push(body));
  await app.start();
  await Promise.all([kit.send('work', 1), kit.send('work', 2)]);
  await kit.runUntilIdle();
  expect(bodies).toEqual(['one']);
  expect(await kit.dead('work')).toMatchObject([{ body: 2, reason: 'invalid' }]);
});

test('what a decoder does to the headers does not reach a dead letter', async () => {
  const kit = await virtualKit();
  const app = kit.createApp({ logger: recordingLogger() });
  const decode = (_, headers) => {
    delete headers.signature;
    fail();
  };
  app.consume('work', { decode }, () => {});
  await app.start();
  await kit.send('work', 1, { headers: { signature: 'abc' } });
  await kit.runUntilIdle();
  expect((await kit.dead('work'))[0].headers).toEqual({ signature: 'abc' });
});
