// The adapters' decoders are called directly, since emulators refuse much of what a broker could deliver.
import type { Delivery } from 'ackord/transport';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as pubsub from '../../packages/pubsub/src/wire.ts';
import { decode as decodeAmqp } from '../../packages/rabbitmq/src/decode.ts';
import { decode as decodeSqs } from '../../packages/sqs/src/decode.ts';
import { encode as encodeSqs } from '../../packages/sqs/src/encode.ts';
import { damaged, envelope, headerValue, json, plain, runs, text } from './inputs.ts';

const KEY = 'ackord-key';
const fromSqs = (message) =>
  decodeSqs({ MessageId: 'id', ...message }, 0, { keyAttribute: KEY, unwrapSns: true, fifo: false, nameOf: String });
const fromPubsub = (message) => pubsub.decode({ message }, 0, undefined, KEY);

/** What core relies on in every delivery. */
function expectSound({ body, headers, marks, redeliveries, rejections = 0, ...rest }: Delivery) {
  const texts = [rest.id, rest.key, rest.topic, rest.orderingKey, rest.contentType, rest.movedByBroker?.queue];
  expect(body).toBeInstanceOf(Uint8Array);
  expect(Object.getPrototypeOf(headers)).toBe(Object.prototype);
  expect(
    [...texts, ...Object.values(marks ?? {})].filter((each) => each !== undefined && typeof each !== 'string'),
  ).toEqual([]);
  for (const count of [redeliveries === 'uncounted' ? 1 : redeliveries, rejections])
    expect(Number.isInteger(count) && count >= 0).toBe(true);
}

test.each([
  [
    'SQS',
    (message) =>
      fromSqs((({ text: Body, attributes }) => ({ Body, MessageAttributes: attributes }))(encodeSqs(message))),
  ],
  ['Pub/Sub', (message) => fromPubsub(pubsub.encode(message, KEY))],
])('%s gives back any message as it was', (_, roundTrip) => {
  fc.assert(
    fc.property(envelope, (message) => {
      const { id, body, headers, properties = {}, marks, key, topic, contentType } = roundTrip(message);
      expect(plain({ id, body, headers, properties, marks, key, topic, contentType })).toEqual(plain(message));
    }),
    runs(1000),
  );
});

test('any SQS pack or SNS envelope decodes', () => {
  const fields = (...names: string[]) => fc.dictionary(fc.constantFrom(...names), json, { maxKeys: 2 });
  const pack = fc.oneof(
    damaged('{"id":"a","base64":true,"marks":{"queue":"q"},"headers":{"a":{"$bytes":"AA=="}}}'),
    fields('id', 'key', 'marks', 'headers', 'properties', 'base64', 'keyAttribute').map((all) => JSON.stringify(all)),
  );
  const sns = { Type: 'Notification', MessageId: 'a', TopicArn: 'arn:aws:sns:r:1:t', Message: '1', Timestamp: '1' };
  const body = fc.oneof(
    damaged(JSON.stringify({ ...sns, MessageAttributes: { a: { Type: 'Number', Value: '1' } } })),
    fields(...Object.keys(sns), 'MessageAttributes').map((changes) => JSON.stringify({ ...sns, ...changes })),
  );
  fc.assert(
    fc.property(body, fc.option(pack), (Body, StringValue) => {
      const MessageAttributes = StringValue ? { 'ackord-envelope': { DataType: 'String', StringValue } } : {};
      expectSound(fromSqs({ Body, MessageAttributes }));
    }),
    runs(3000),
  );
});

test('any Pub/Sub attributes decode', () => {
  const prefix = fc.constantFrom('', 'ackord-', 'ackord-json-', 'ackord-mark-', 'ackord-property-', 'googclient_');
  const name = fc.tuple(prefix, text).map((parts) => parts.join(''));
  const attributes = fc.dictionary(
    name,
    fc.oneof(
      text,
      json.map((value) => JSON.stringify(value)),
    ),
  );
  fc.assert(
    fc.property(attributes, (all) => expectSound(fromPubsub({ attributes: all }))),
    runs(3000),
  );
});

test('any x-death, delivery count or header of ours decodes from AMQP', () => {
  const or = (...usual: unknown[]) => fc.oneof(fc.constantFrom(...usual), headerValue);
  const death = fc.record({
    queue: or('work', 'work.wait.1s'),
    reason: or('rejected', 'expired', 'delivery_limit'),
    count: or(1, Number.MAX_SAFE_INTEGER),
    exchange: or(''),
    'routing-keys': or(['a']),
    time: or({ '!': 'timestamp', value: 1e15 }),
  });
  const ours = ['id', 'key', 'topic', 'ordering-key', 'queue', 'attempt'].map((name) => `ackord-${name}`);
  const name = fc.oneof(text, fc.constantFrom(...ours, 'x-delivery-count', 'x-acquired-count', 'x-last-death-queue'));
  const source = fc.record({ queue: fc.constant('work'), terminal: fc.boolean(), release: fc.constantFrom(310, 400) });
  const deaths = fc.oneof(fc.array(fc.oneof(death, headerValue), { maxLength: 3 }), headerValue);
  fc.assert(
    fc.property(
      fc.dictionary(name, headerValue),
      deaths,
      source,
      fc.boolean(),
      (others, history, from, redelivered) => {
        const fields = { deliveryTag: 1, redelivered, exchange: '', routingKey: 'work' };
        const properties = { headers: { ...others, 'x-death': history } };
        expectSound(decodeAmqp({ fields, properties, content: Buffer.from('1') } as never, from));
      },
    ),
    runs(3000),
  );
});
