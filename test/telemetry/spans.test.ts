import { setTimeout as sleep } from 'node:timers/promises';
import { context, propagation, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import * as conventions from '@opentelemetry/semantic-conventions/incubating';
import { type Message, PermanentError, systemClock, type Transport } from 'ackord';
import { embedded } from 'ackord/embedded';
import { describe, expect, test } from 'vitest';
import {
  activeTrace,
  eventually,
  inNewTrace,
  operationsOf,
  pointsOf,
  quietApp,
  registerMetrics,
  registerTracing,
  spansOf,
} from './sdk.ts';

registerTracing();
registerMetrics();

const named = (queue: string, operation: string) =>
  spansOf(queue).filter(({ name }) => name === `${operation} ${queue}`);
const until = (queue: string, counts: Record<string, number>) =>
  eventually(() => expect(operationsOf(queue)).toMatchObject(counts));
const withBaggage = (value: string, work: () => Promise<void>) =>
  context.with(propagation.setBaggage(context.active(), propagation.createBaggage({ tenant: { value } })), work);
const untraced = { headers: { traceparent: 'nonsense' } };

/** The embedded transport with some members replaced. */
function altered(change: (real: Transport) => Partial<Transport>): Transport {
  const real = embedded({ url: 'memory:' });
  const changes = change(real);
  return new Proxy(real, {
    get(_, name) {
      const member = Reflect.get(name in changes ? changes : real, name);
      return typeof member === 'function' ? member.bind(real) : member;
    },
  });
}

describe.concurrent('OpenTelemetry', () => {
  test('send, process and settle have the kinds, parents, names and metrics of the conventions', async (t) => {
    const app = quietApp(t, { retry: { immediate: 1, delays: [10] } });
    app.consume('plain', ({ body }) => {
      if (body === 'bad') throw new RangeError('cannot reach postgres://user:secret@db');
    });
    await app.start();
    const good = await inNewTrace(() => app.send('plain', 'good', { id: 'one' }));
    await app.send('plain', 'bad');
    await until('plain', { send: 2, process: 3, ack: 1, retry: 1, 'dead-letter': 1 });

    const [send, process, ack] = ['send', 'process', 'ack'].map((operation) =>
      spansOf(good).find(({ name }) => name === `${operation} plain`),
    );
    expect([send, process, ack].map((span) => span?.kind)).toEqual([
      SpanKind.PRODUCER,
      SpanKind.CONSUMER,
      SpanKind.CLIENT,
    ]);
    expect(process?.links.map((link) => link.context.spanId)).toEqual([send?.spanContext().spanId]);
    expect(ack?.parentSpanContext?.spanId).toBe(process?.spanContext().spanId);
    expect(ack?.attributes).toMatchObject({ 'messaging.operation.type': 'settle', 'messaging.message.id': 'one' });

    const failed = spansOf('plain').filter(({ status }) => status.code === SpanStatusCode.ERROR);
    expect(failed.map(({ attributes }) => [attributes['ackord.outcome'], attributes['error.type']])).toEqual([
      ['retry', 'RangeError'],
      ['dead-letter', 'RangeError'],
    ]);
    const told = JSON.stringify(failed.map(({ status, events }) => [status, events]));
    expect([told.includes('user:***@db'), told.includes('secret')]).toEqual([true, false]);

    const points = await pointsOf('plain');
    const totals: Record<string, number> = {};
    for (const { name, unit, value } of points) totals[`${name} ${unit}`] = (totals[`${name} ${unit}`] ?? 0) + value;
    expect(totals).toEqual({
      'messaging.client.sent.messages {message}': 2,
      'messaging.client.consumed.messages {message}': 3,
      'messaging.client.operation.duration s': 5,
      'messaging.process.duration s': 3,
      'ackord.retries {message}': 1,
      'ackord.dead_letters {message}': 1,
    });
    const used = [...points, ...spansOf('plain')].flatMap(({ attributes }) => Object.keys(attributes));
    const standard = [...used, ...points.map(({ name }) => name)].filter((name) => !name.startsWith('ackord.'));
    expect(Object.values(conventions)).toEqual(expect.arrayContaining(standard));
    expect(points.flatMap(({ attributes }) => Object.keys(attributes))).not.toContain('messaging.message.id');
  });

  test('no trace or baggage passes from one message to another, nor from start', async (t) => {
    const app = quietApp(t);
    const seen = new Map<string, unknown[]>();
    const dead = new Map<string, unknown>();
    const onDeadLetter = ({ id }: { id: string }) => dead.set(id, activeTrace());
    app.consume('leaks', { concurrency: 2, onDeadLetter }, async ({ id }) => {
      await sleep(1);
      seen.set(id, [activeTrace(), propagation.getActiveBaggage()?.getEntry('tenant')?.value]);
      throw new PermanentError('no');
    });
    const ofStart = await inNewTrace(() => withBaggage('start', () => app.start()));
    const ids = Array.from({ length: 20 }, (_, index) => String(index));
    const traces = await Promise.all(
      ids.map(async (id) => {
        const traceId = await inNewTrace(() => withBaggage(id, () => app.send('leaks', {}, { id })));
        await app.send('leaks', {}, { id: `plain ${id}`, ...untraced });
        return traceId;
      }),
    );
    await eventually(() => expect(dead.size).toBe(40));
    expect(ids.map((id) => [...(seen.get(id) ?? []), dead.get(id)])).toEqual(traces.map((it, n) => [it, `${n}`, it]));
    const plain = ids.map((id) => seen.get(`plain ${id}`) ?? []);
    expect(plain.map(([, tenant], n) => tenant ?? dead.get(`plain ${n}`)).filter(Boolean)).toEqual([]);
    expect(new Set([ofStart, ...traces, ...plain.map(([traceId]) => traceId)]).size).toBe(41);
  });

  test('a batch runs in a span of its own, linked both ways with its messages', async (t) => {
    const app = quietApp(t);
    let inHandler: string | undefined;
    app.consumeBatch('batches', { size: 3, wait: '1m' }, () => {
      inHandler = activeTrace();
    });
    await app.start();
    const traces = await Promise.all([1, 2, 3].map((n) => inNewTrace(() => app.send('batches', n))));
    await until('batches', { ack: 3, process: 4 });
    const [batch] = spansOf(inHandler);
    expect(batch?.attributes['messaging.batch.message_count']).toBe(3);
    expect(batch?.links.map((link) => link.context.traceId).sort()).toEqual(traces.sort());
    const members = named('batches', 'process').filter((span) => span !== batch);
    expect(members.map(({ links }) => links.at(-1)?.context.traceId)).toEqual([inHandler, inHandler, inHandler]);
  });

  test("a handler's own send continues the trace, and a context given in the headers is kept", async (t) => {
    const app = quietApp(t);
    const traceparent = `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`;
    app.consume('first', () => app.send('second', {}));
    app.consume('second', () => {});
    await app.start();
    await inNewTrace(() => app.send('first', {}, { headers: { 'ce-traceparent': traceparent } }));
    await eventually(() => expect(operationsOf('a'.repeat(32))).toEqual({ process: 2, send: 1, ack: 2 }));
    expect(named('first', 'send')).toMatchObject([
      { kind: SpanKind.CLIENT, links: [{ context: { spanId: 'b'.repeat(16) } }] },
    ]);
  });

  test('spans end for a manual ack, a hung handler, an undecodable body, an ordered retry and a stop', async (t) => {
    const app = quietApp(t);
    const held: Message[] = [];
    const hang = (message: Message) => new Promise(() => held.push(message));
    app.consume('manual', { ack: 'manual' }, (message) => void held.push(message));
    app.consume('hung', { timeout: 50 }, hang);
    app.consume('stopped', hang);
    app.consume('garbled', () => {});
    app.consume('ordered', { ordered: true, retry: { delays: [10] } }, (m) => m.attempt === 1 && m.retry());
    await app.start();
    for (const queue of ['manual', 'hung', 'stopped', 'ordered']) await app.send(queue, {}, { orderingKey: 'k' });
    await app.send('garbled', Buffer.from('{'));
    await eventually(() => expect(held).toHaveLength(3));
    expect(operationsOf('manual')).toEqual({ send: 1 });
    await held.find(({ queue }) => queue === 'manual')?.deadLetter('customer 4711 is unknown');
    for (const queue of ['manual', 'hung', 'garbled']) await until(queue, { process: 1, 'dead-letter': 1 });
    await until('ordered', { process: 2, retry: 1, ack: 1 });
    await app.stop({ timeout: 0 });

    expect(named('hung', 'process')[0]?.attributes['error.type']).toBe('TimeoutError');
    expect(named('stopped', 'process')).toMatchObject([
      { attributes: { 'ackord.outcome': 'abandon' }, status: { code: SpanStatusCode.UNSET } },
    ]);
    const points = [...(await pointsOf('manual')), ...(await pointsOf('garbled'))];
    expect(points.flatMap(({ attributes }) => attributes['ackord.dead_letter.reason'] ?? [])).toEqual([
      'other',
      'undecodable',
    ]);
  });

  test('a failed send is an error on its span and its metric', async (t) => {
    await expect(quietApp(t).send('nowhere', {})).rejects.toThrow('nowhere');
    expect(spansOf('nowhere')).toMatchObject([{ status: { code: SpanStatusCode.ERROR } }]);
    expect((await pointsOf('nowhere')).map(({ attributes }) => attributes['error.type'])).toEqual([
      'BrokerError',
      'BrokerError',
    ]);
  });

  test('a lost lease is counted', async (t) => {
    let skew = 0;
    const app = quietApp(t, { clock: { ...systemClock, now: () => Date.now() + skew } });
    app.consume('frozen', { lease: '3s' }, async ({ signal }) => {
      if (skew > 0) return;
      skew = 60_000;
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
    });
    await app.start();
    await app.send('frozen', {});
    await until('frozen', { process: 2, ack: 1 });
    expect(await pointsOf('frozen')).toContainEqual(expect.objectContaining({ name: 'ackord.lost_leases', value: 1 }));
    expect(named('frozen', 'process').flatMap(({ attributes }) => attributes['error.type'] ?? [])).toEqual([
      'AbandonedError',
    ]);
  });

  test('with no room for it, the baggage is left out, then the context, and the send succeeds', async (t) => {
    const transport = altered(({ limits }) => ({
      limits: { ...limits, queueMessage: { ...limits.queueMessage, maxHeaders: 2 } },
    }));
    const app = quietApp(t, { url: undefined, transport });
    const names: string[] = [];
    app.consume('tight', ({ headers }) => names.push(Object.keys(headers).join()));
    await app.start();
    for (const headers of [{}, { a: 1 }, { a: 1, b: 2 }])
      await withBaggage('x', () => app.send('tight', {}, { headers }));
    await eventually(() => expect(names.sort()).toEqual(['a,b', 'a,traceparent', 'traceparent,baggage']));
  });

  test("a client's own instrumentation cannot replace the context of a message or of its retry", async (t) => {
    // What the instrumentations of amqplib and of the AWS SDK do around a publish.
    const transport = altered((real) => ({
      publish: (to, messages) =>
        trace.getTracer('client').startActiveSpan('client publish', () => {
          const added = {};
          propagation.inject(context.active(), added);
          return real.publish(
            to,
            messages.map((each) => ({ ...each, headers: { ...each.headers, ...added } })),
          );
        }),
    }));
    const app = quietApp(t, { url: undefined, transport, retry: { delays: [10] } });
    app.consume('instrumented', (message) => message.attempt === 1 && message.retry());
    await app.start();
    const traces = await Promise.all([1, 2, 3].map((n) => inNewTrace(() => app.send('instrumented', n))));
    await until('instrumented', { ack: 3, process: 6 });
    expect(traces.map((traceId) => operationsOf(traceId).process)).toEqual([2, 2, 2]);
  });
});
