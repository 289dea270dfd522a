import { inspect } from 'node:util';
import { ConfigError } from 'ackord';
import { rabbitmq } from 'ackord/rabbitmq';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const vhostOf = (url: string) => {
  const topology = { topics: [{ name: 't', ordered: false }], publishes: [], queues: [], targets: [] };
  return JSON.parse(rabbitmq({ url }).exporters?.definitions(topology) ?? '').exchanges[0].vhost;
};

test.each([
  ['amqp://localhost', '/'],
  ['amqp://localhost/', '/'],
  [' AMQP://u:p@[::1]:5673,b, c:1/%2F\n', '/'],
  ['amqps://u:p@ss@a/shop?heartbeat=10', 'shop'],
])('%j is read', (url, vhost) => expect(vhostOf(url)).toBe(vhost));

test.each([
  ['amqp://a?hartbeat=5', 'hartbeat is not an option'],
  ['amqp://a?heartbeat=5s', 'heartbeat must be a whole number'],
  ['amqp://a?callTimeout=soon', 'callTimeout must be milliseconds'],
  ['amqp://a?managementUrl=a:15672', 'managementUrl must be a URL'],
  ['amqp://a?caFile=ca.pem', 'caFile needs a url that starts with amqps://'],
  ['amqps://a?caFile=no-such.pem', 'caFile cannot be read'],
  ['amqp://a,,b', 'url must look like'],
  ['amqp://a:port', 'url must look like'],
  ['amqp://a/b/c', 'url must look like'],
])('%s is refused', (url, cause) => expect(() => rabbitmq({ url })).toThrow(cause));

test('options in code win over those in the URL', () => {
  const url = 'amqp://a?consumerTimeout=1h&maxMessageBytes=1000';
  expect(rabbitmq({ url }).limits).toMatchObject({ maxHold: 3_600_000, queueMessage: { maxBytes: 1000 } });
  expect(rabbitmq({ url, consumerTimeout: '2h' }).limits.maxHold).toBe(7_200_000);
});

test('no way of writing a password wrongly puts it in an error', () => {
  const piece = fc.constantFrom('s3cret', '1', '/', '?', '#', '%', '@', ':', ',', '=', '&', ' ', '[');
  const password = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));
  const places = [
    (text: string) => `amqp://user:${text}@host/v`,
    (text: string) => `amqp://h?managementUrl=http://u:${text}@h`,
  ];
  const property = fc.property(password, fc.constantFrom(...places), (text, place) => {
    try {
      rabbitmq({ url: place(text) });
    } catch (error) {
      expect(error).toBeInstanceOf(ConfigError);
      expect(inspect(error)).not.toContain('s3cret');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
