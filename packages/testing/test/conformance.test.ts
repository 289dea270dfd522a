import type { PollingReceiver, Transport } from '@ackord/core/transport';
import { embedded, openBroker } from '@ackord/embedded';
import { conformanceTests } from '@ackord/testing';
import { expect, test } from 'vitest';
import { override, tapReceivers } from '../src/intercept.ts';

type Flaw = (transport: Transport) => Transport;

const publishing =
  (change: (...call: Parameters<Transport['publish']>) => Parameters<Transport['publish']>): Flaw =>
  (transport) =>
    override(transport, { publish: (to, messages) => transport.publish(...change(to, messages)) });
const sending = (change: object): Flaw => publishing((to, all) => [to, all.map((each) => ({ ...each, ...change }))]);
const receiving =
  (replace: (receiver: PollingReceiver) => Partial<PollingReceiver>): Flaw =>
  (transport) =>
    tapReceivers(transport, () => ({ replace }));

// The suite is worth as much as the faults that it finds.
test.concurrent.for<[string, Flaw, string, RegExp]>([
  ['never acks', receiving(() => ({ ack: async () => [] })), 'handled once and is gone', /came back/],
  ['never extends a lease', receiving(() => ({ extend: async () => [] })), 'past their lease', /deep-equal/],
  [
    'takes more than there is room for',
    receiving((receiver) => ({ receive: (room, signal) => receiver.receive({ ...room, count: 100 }, signal) })),
    'prefetch bounds the messages held',
    /prefetch of 5|in vain/,
  ],
  [
    'cuts waits short',
    publishing((to, messages) => [to.kind === 'wait' ? { ...to, delay: 1 } : to, messages]),
    'RetryAfterError picks the wait',
    /not 2500 ms or more/,
  ],
  ['forgets marks', sending({ marks: undefined }), 'a retry that succeeds ends there', /came back|deep-equal/],
  ['drops headers', sending({ headers: {} }), 'headers keep their names and types', /first delivery/],
  ['drops keys', sending({ key: undefined }), 'in a key pattern', /in vain/],
  [
    'reverses a batch',
    publishing((to, messages) => [to, messages.toReversed()]),
    'each key runs in order',
    /deep-equal/,
  ],
  [
    'hides failed publishes',
    (transport) => override(transport, { publish: (...call) => transport.publish(...call).catch(() => []) }),
    'a send to a missing queue',
    /Missing expected rejection/,
  ],
])('the suite fails a transport that %s', async ([, flaw, name, complaint], { expect, onTestFinished }) => {
  const broker = await openBroker({ url: 'memory:' });
  onTestFinished(() => broker.close());
  const tests = conformanceTests({ transport: () => flaw(embedded({ broker })), patience: '10s' });
  await expect(tests.find((each) => each.name.includes(name)).run()).rejects.toThrow(complaint);
});

test('a skip needs a known capability and a reason', async () => {
  const transport = () => embedded({ url: 'memory:' });
  expect(() => conformanceTests({ transport, lacks: { retries: 'too hard' } as never })).toThrow(/lacks.retries/);
  expect(() => conformanceTests({ transport, lacks: { ordering: '' } })).toThrow(/with a reason/);
  const tests = conformanceTests({ transport, lacks: { ordering: 'it has no keys' } });
  const ordering = tests.find(({ name }) => name.startsWith('ordering'));
  expect(await ordering.run()).toEqual({ skipped: 'no ordering: it has no keys' });
});
