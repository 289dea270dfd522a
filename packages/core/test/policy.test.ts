import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ConfigError, exponential, loadPolicy, PermanentError, retryPolicy } from 'ackord';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { deadLettersOf, eventually, memoryApp, virtualKit } from './support.ts';

describe('retryPolicy', () => {
  test('describes itself', () => {
    expect(retryPolicy().describe()).toBe('8 calls over 11m 10s, then dead-letter');
    expect(retryPolicy({ immediate: 0, delays: [] }).describe()).toBe('1 call, then dead-letter');
    const rules = [
      { when: ['ETIMEDOUT', RangeError], action: 'retry', delays: ['1h'] },
      { when: (error) => !error, action: 'discard' },
      { when: 'Declined', action: 'dead-letter', to: 'declined' },
    ];
    expect(retryPolicy({ rules }).describe()).toBe(
      '8 calls over 11m 10s, then dead-letter; on ETIMEDOUT or RangeError: 4 calls over 1h, then dead-letter; ' +
        'on a predicate: discard; on Declined: dead-letter to declined',
    );
  });

  test("a rule finds a code in an error's cause, unless the error has its own", async () => {
    const refused = Object.assign(new Error('connect'), { code: 'ECONNREFUSED' });
    const errors = {
      wrapped: new Error('Charge failed', { cause: new TypeError('fetch failed', { cause: refused }) }),
      recoded: Object.assign(new Error('Declined', { cause: refused }), { code: 'DECLINED' }),
      circular: new Error('Round'),
    };
    errors.circular.cause = errors.circular;
    const kit = await virtualKit();
    const app = kit.createApp({
      retry: { delays: [], rules: [{ when: 'ECONNREFUSED', action: 'retry', delays: ['1s'] }] },
    });
    app.consume('work', ({ body }) => Promise.reject(errors[body]));
    await app.start();
    const ids = await Promise.all(Object.keys(errors).map((name) => kit.send('work', name)));
    await kit.runUntilIdle();
    expect(ids.map((id) => kit.history(id).length)).toEqual([2, 1, 1]);
  });

  test('is plain data that survives JSON and structured cloning', () => {
    const policy = retryPolicy({ delays: ['1s', 250], rules: [{ when: 'Bad', action: 'discard' }] });
    const written = { immediate: 1, delays: ['1s', 250], rules: [{ when: 'Bad', action: 'discard' }] };
    expect(JSON.parse(JSON.stringify(policy))).toEqual(written);
    expect(retryPolicy(structuredClone(policy)).describe()).toBe(policy.describe());
  });

  test('extend replaces what it is given, puts new rules first, and leaves the base alone', () => {
    const base = retryPolicy({ immediate: 3, rules: [{ when: 'A', action: 'discard' }] });
    const team = base.extend({ immediate: undefined, delays: ['1m'], rules: [{ when: 'B', action: 'dead-letter' }] });
    expect(team).toEqual({
      immediate: 3,
      delays: ['1m'],
      rules: [{ when: 'B', action: 'dead-letter' }, ...base.rules],
    });
    expect(base.delays).toEqual(['10s', '1m', '10m']);
  });

  test.each([
    [{ delays: ['10'] }, /delays\[0\] must be milliseconds or a number with one unit/],
    [{ delays: ['1s', '1m30s'] }, /delays\[1\] must be milliseconds/],
    [{ delays: [-1] }, /delays\[0\]/],
    [{ delays: [0] }, /delays\[0\] must be above 0/],
    [{ delays: '10s' }, /delays must be Array/],
    [{ immediate: 1.5 }, /immediate must be a whole number/],
    [{ delay: ['1s'] }, /delay is not an option; use one of immediate, immediateDelay, delays, rules/],
    [{ rules: [{ when: 'A', action: 'drop' }] }, /rules\[0\].action must be .*"discard"/],
    [{ rules: [{ action: 'discard' }] }, /rules\[0\].when is required/],
    [{ rules: [{ when: 'A', action: 'discard', to: 'x' }] }, /rules\[0\].to is not an option/],
  ])('refuses %j', (options, message) => {
    expect(() => retryPolicy(options)).toThrow(message);
  });

  test('exponential grows by its factor up to its maximum', () => {
    expect(exponential({ initial: '5s', retries: 4, max: '30s' })).toEqual(['5s', '10s', '20s', '30s']);
    expect(exponential({ initial: 100, retries: 3, factor: 1.5 })).toEqual(['100ms', '150ms', '225ms']);
    expect(exponential({ initial: '1s', retries: 1000 }).at(-1)).toBe('1d');
  });

  test('a message that always fails is called exactly (1 + immediate) * (1 + delays) times', async () => {
    const policies = fc.record({
      immediate: fc.nat(3),
      delays: fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 4 }),
    });
    const property = fc.asyncProperty(policies, fc.boolean(), fc.anything(), async (retry, ordered, thrown) => {
      const app = memoryApp({ retry });
      const attempts = [];
      const dead = new Promise((onDeadLetter) => {
        app.consume('work', { ordered, onDeadLetter }, (message) => {
          attempts.push(message.attempt);
          throw thrown;
        });
      });
      await app.start();
      await app.send('work', 1);
      expect(await dead).toMatchObject({ reason: 'exhausted', attempts: 1 + retry.delays.length });
      await app.stop();
      expect(attempts).toEqual([0, ...retry.delays].flatMap((_, index) => Array(1 + retry.immediate).fill(index + 1)));
    });
    await fc.assert(property, { seed: 7, numRuns: 40 });
  });

  class Base extends Error {}
  class Derived extends Base {}
  class Declined extends PermanentError {}
  function Legacy() {
    return {};
  }
  Legacy.prototype = Object.create(Error.prototype);

  test.each([
    ['a class that sets no name', 'Derived', new Derived(), true],
    ['the name of a base class', 'Base', new Derived(), true],
    ['a code', 'ECONNRESET', Object.assign(new Error(), { code: 'ECONNRESET' }), true],
    ['a numeric code', 14, { code: 14 }, true],
    ['a class', Base, new Derived(), true],
    ['another class', RangeError, new Derived(), false],
    ['Error itself, for a thrown string', Error, 'text', false],
    ['an old-style constructor', Legacy, new Derived(), false],
    ['a sibling of a PermanentError subclass', Declined, new PermanentError(), false],
    ['a predicate that throws', (error) => error.response.status === 404, new Error(), false],
  ])('a rule and %s', async (_, when, thrown, matches) => {
    const app = memoryApp({
      retry: { immediate: 0, delays: [], rules: [{ when, action: 'dead-letter', to: 'parked' }] },
    });
    const dead = new Promise((onDeadLetter) => {
      app.consume('work', { onDeadLetter }, () => {
        throw thrown;
      });
    });
    await app.start();
    await app.send('work', 1);
    await dead;
    expect(await deadLettersOf(app, 'work')).toHaveLength(matches ? 0 : 1);
  });

  test('a dead letter keeps the frames of a huge error, its cause, and no password', async () => {
    const app = memoryApp();
    app.consume('work', function chargeCard() {
      const cause = new Error('connect to postgres://billing:hunter2@db/orders failed');
      throw new PermanentError('x'.repeat(5_000_000), { cause });
    });
    await app.start();
    await app.send('work', 1);
    await vi.waitFor(async () => expect(await deadLettersOf(app, 'work')).toHaveLength(1), eventually);
    const [{ error }] = await deadLettersOf(app, 'work');
    expect(error.message.length).toBeLessThanOrEqual(2000);
    expect(error.stack).toMatch(/chargeCard.*Caused by: Error: connect to postgres:\/\/billing:\*\*\*@db/s);
  });
});

describe('loadPolicy', () => {
  function folderWith(files) {
    const folder = mkdtempSync(join(tmpdir(), 'ackord-policy-'));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return (name) => join(folder, name);
  }
  const json = '{\n  "immediate": 0,\n\n  "delays": ["10 S", "2 minutes"]\n}\n';

  test.each([
    ['clean', json],
    ['with a byte-order mark and CRLF', `\ufeff${json.replaceAll('\n', '\r\n')}`],
    ['in UTF-16, as PowerShell writes it', Buffer.from(`\ufeff${json}`, 'utf16le')],
  ])('reads a JSON file %s', async (_, content) => {
    const policy = await loadPolicy(folderWith({ 'policy.json': content })('policy.json'));
    expect(policy.describe()).toBe('3 calls over 2m 10s, then dead-letter');
  });

  test.each([
    [
      'an ES module',
      { type: 'module', exports: { import: './index.js' } },
      'index.js',
      'export default { immediate: 4 };',
    ],
    ['CommonJS', { main: 'index.js' }, 'index.js', 'module.exports = { immediate: 4 };'],
    ['JSON', { exports: './policy.json' }, 'policy.json', '{ "immediate": 4 }'],
  ])('extends a package that is %s', async (_, manifest, file, content) => {
    const path = folderWith({
      'node_modules/@acme/policy/package.json': JSON.stringify(manifest),
      [`node_modules/@acme/policy/${file}`]: content,
      'config/base.json': '{ "extends": "@acme/policy", "delays": ["1s"] }',
      'config/team.json': '{ "extends": "base.json", "rules": [{ "when": "Bad", "action": "discard" }] }',
    });
    expect((await loadPolicy(path('config/team.json'))).describe()).toBe(
      '10 calls over 1s, then dead-letter; on Bad: discard',
    );
  });

  test.each([
    ['{ "Delays": ["1s"] }', /policy.json'\): Delays is not an option; use one of immediate/],
    ['{ "delays": ["1s",] }', /cannot be read: .*JSON/],
    ['["1s"]', /must hold one object/],
    ['{ "extends": "./policy.json" }', /goes in a circle/],
    ['{ "extends": "./other.json" }', /other.json'\): there is no such file or package/],
    ['{ "extends": "@acme/absent" }', /absent'\): there is no such file or package/],
  ])('names what is wrong with %s', async (content, message) => {
    const loading = loadPolicy(folderWith({ 'policy.json': content })('policy.json'));
    await expect(loading).rejects.toThrow(message);
    await expect(loading).rejects.toBeInstanceOf(ConfigError);
  });
});
