import { BrokerError } from 'ackord';
import { embedded } from 'ackord/embedded';
import { expect, test, vi } from 'vitest';
import { eventually, memoryApp, recordingLogger, virtualKit } from './support.ts';
import { override, withReceivers } from './support-brokers.ts';

const shown = ({ lines }) => lines.filter(({ level }) => level !== 'info').map(({ message }) => message);

test('a handler that keeps failing shows in the default log at once, and then twice a minute', async () => {
  const [kit, logger] = [await virtualKit(), recordingLogger()];
  const app = kit.createApp({ logger, retry: { immediate: 0, delays: ['40s', '1h'] } });
  app.consume('work', () => Promise.reject(new Error('No')));
  await app.start();
  for (let count = 0; count < 20; count++) await kit.send('work', count);
  await kit.advance('1s');
  expect(shown(logger)).toEqual(['An attempt failed; the message will be retried']);
  await kit.advance('1m');
  expect([shown(logger).length, logger.lines.length]).toEqual([2, 40]);
});

test('a log that shows an outage shows its end', async () => {
  const logger = recordingLogger();
  let detach = (_error) => {};
  const transport = withReceivers(embedded({ url: 'memory:' }), (_receiver, from, { fail }) => {
    if (from.kind === 'queue') detach = fail;
    return {};
  });
  const app = memoryApp({ transport, logger });
  app.consume('work', () => {});
  await app.start();
  detach(new BrokerError('transient', 'Cut'));
  await vi.waitFor(
    () => expect(shown(logger)).toEqual([expect.stringMatching(/Cut$/), 'The consumer has recovered']),
    eventually,
  );
});

test('a start that finds no broker warns once, and then names its timeout', async () => {
  const logger = recordingLogger();
  const connect = vi.fn().mockRejectedValue(new BrokerError('transient', 'Refused'));
  const app = memoryApp({ transport: override(embedded({ url: 'memory:' }), { connect }), logger, startTimeout: '1s' });
  await expect(app.start()).rejects.toThrow('Gave up starting after 1s (startTimeout): Refused');
  expect(connect.mock.calls.length).toBeGreaterThan(1);
  expect(shown(logger)).toHaveLength(1);
});
