import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { type Headers, headersToJson, type Transport } from '@ackord/core/transport';
import { override } from '../../intercept.ts';
import { attemptsOf, fail, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';
import type { Stage } from '../stage.ts';

interface Sample {
  body?: Uint8Array;
  headers?: Headers;
}

/** Takes each sample through a retry, the dead-letter queue and a redrive, and compares it at every step. */
async function assertUnchanged(stage: Stage, samples: Sample[], via: 'queue' | 'topic' = 'queue'): Promise<void> {
  const topic = stage.name('events');
  const subscribe = via === 'topic' ? [{ topic }] : [];
  let mended = false;
  const app = await stage.worker({ decode: 'bytes', subscribe, retry: policy('1s') }, () => mended || fail());
  const sent = samples.map(({ body = Buffer.from('body'), headers = {} }, index) => ({
    id: `m-${index}`,
    body,
    headers,
  }));
  await Promise.all(
    sent.map(({ body, ...options }) =>
      via === 'topic' ? app.publish(topic, body, options) : app.send(stage.queue, body, options),
    ),
  );
  await stage.called(sent.length * 2);
  const letters = await stage.dead(app, sent.length);
  mended = true;
  await app.deadLetters(stage.queue).redrive();
  await stage.called(sent.length * 3);
  for (const { id, body, headers } of sent) {
    const calls = stage.calls.filter((call) => call.id === id);
    const letter = letters.find((dead) => dead.id === id);
    assert.deepEqual(attemptsOf(calls), [1, 2, 1], `The attempts of ${id}`);
    assert.ok(letter, `No dead letter has the id ${id}`);
    const steps = { 'first delivery': calls[0], retry: calls[1], 'dead letter': letter, redrive: calls[2] };
    for (const [step, seen] of Object.entries(steps)) {
      assert.ok(seen && Buffer.compare(seen.raw, body) === 0, `The body of ${id} differs in its ${step}`);
      // As JSON, a Buffer equals a Uint8Array and prototypes do not count, while types still do.
      assert.deepEqual({ [step]: headersToJson(seen.headers) }, { [step]: headersToJson(headers) });
    }
  }
}

const awkwardBodies = (): Sample[] =>
  [
    Buffer.alloc(0),
    Buffer.from(range(256)),
    Buffer.from('\ufeff{ "spaced" :  1.0, "big": 12345678901234567890 }\r\n'),
    Buffer.from('naïve 🧾 <a>&amp;</a> \t\r\n \u0000 \uffff'),
    Buffer.from(' '),
    Buffer.from('aGVsbG8='),
    Buffer.from('{"Type":"Notification","Message":"only looks wrapped"}'),
    randomBytes(150_000),
    new Uint8Array(range(64)).subarray(10, 20),
  ].map((body) => ({ body }));

const typedHeaders = (): Sample[] =>
  [
    { text: 'naïve 🧾', empty: '', spaced: ' a\r\nb ', digits: '42', word: 'true' },
    { whole: 42, negative: -7, zero: 0, fraction: 0.1, large: Number.MAX_SAFE_INTEGER },
    { yes: true, no: false, nothing: null, bytes: Buffer.from([0, 255, 128]), noBytes: Buffer.alloc(0) },
    { list: [1, 'two', [true], null], table: { inner: { bytes: Buffer.from([1]) }, $bytes: 'text' }, bare: [] },
    { 'X-Request-Id': 'upper', 'x-request-id': 'lower', 'dotted.name': 1 },
    Object.fromEntries([
      ['__proto__', 'text'],
      ['constructor', 'text'],
    ]),
  ].map((headers) => ({ headers: headers as Headers }));

export const bodies: Scenario[] = [
  {
    name: 'binary, empty and odd bodies pass through retry, dead letter and redrive unchanged',
    run: (stage) => assertUnchanged(stage, awkwardBodies()),
  },
  {
    name: 'headers keep their names and types through retry, dead letter and redrive',
    run: (stage) => assertUnchanged(stage, typedHeaders()),
  },
  {
    name: 'bodies and headers pass through a topic unchanged',
    run: (stage) => assertUnchanged(stage, [...awkwardBodies(), ...typedHeaders()], 'topic'),
  },
  {
    name: 'as many headers as the transport declares pass through unchanged',
    run(stage) {
      const count = Math.min(stage.limits.queueMessage.maxHeaders ?? 200, 200);
      return assertUnchanged(stage, [{ headers: Object.fromEntries(range(count).map((at) => [`h${at}`, `v${at}`])) }]);
    },
  },
  {
    name: 'a body near the declared size, or of 4 MB if that is less, passes through unchanged',
    needs: ['full-size'],
    run(stage) {
      const size = Math.min(stage.limits.queueMessage.maxBytes - 20_000, 4_000_000);
      return assertUnchanged(stage, [{ body: Buffer.from(randomBytes(size).toString('base64').slice(0, size)) }]);
    },
  },
  {
    name: 'a foreign message that is only a body gets an id at its first receipt, and keeps it',
    async run(stage) {
      const through = (transport: Transport): Transport =>
        override(transport, {
          publish: (to, messages) =>
            transport.publish(
              to,
              messages.map(({ body }) => ({ body, headers: {} })),
            ),
        });
      const app = await stage.worker({ retry: policy('1s') }, () => stage.calls.length < 3 && fail());
      await stage.send(await stage.producer({ through }), 'foreign');
      await stage.called(2);
      const [letter] = await stage.dead(app, 1);
      await app.deadLetters(stage.queue).redrive();
      await stage.called(3);
      assert.ok(letter?.id);
      for (const { id, body, headers } of stage.calls)
        assert.deepEqual([id, body, { ...headers }], [letter.id, 'foreign', {}]);
    },
  },
  {
    name: 'a message sent without an id keeps the one it is given, and its key',
    async run(stage) {
      const app = await stage.worker({ retry: policy('1s') }, () => stage.calls.length < 3 && fail());
      const order = { items: [{ sku: 'é-1', price: 9.5 }], note: null };
      await app.send(stage.queue, order, { key: 'order.created' });
      await stage.called(2);
      const [letter] = await stage.dead(app, 1);
      await app.deadLetters(stage.queue).redrive();
      await stage.called(3);
      assert.ok(letter?.id);
      for (const { id, body, key, topic, headers } of stage.calls) {
        assert.deepEqual([id, body, key, topic, { ...headers }], [letter.id, order, 'order.created', undefined, {}]);
      }
    },
  },
];
