import { BrokerError, createApp } from 'ackord';
import { expect, test } from 'vitest';
import { recordingLogger, virtualKit } from './support.ts';

/** Runs one message that always fails, on a broker that refuses the copies for which `refusal` gives a kind. */
async function failOnce(refusal) {
  const kit = await virtualKit();
  const logger = recordingLogger();
  const options = kit.appOptions({ logger, retry: { immediate: 0, delays: ['10s', '1m'] } });
  const publish = (to, messages) => {
    const kind = refusal(to, JSON.stringify(messages[0].marks ?? '').length - 2);
    return kind ? Promise.reject(new BrokerError(kind, 'Refused')) : options.transport.publish(to, messages);
  };
  const transport = new Proxy(options.transport, {
    get: (target, name) => (name === 'publish' ? publish : target[name]),
  });
  const app = createApp({ ...options, transport });
  const calls = [];
  app.consume('work', ({ attempt }) => {
    calls.push([attempt, Math.round(kit.elapsed / 1000)]);
    throw new RangeError('x'.repeat(1000));
  });
  await app.start();
  await kit.send('work', 'order');
  await kit.runUntilIdle();
  await kit.runUntil(app.stop());
  expect(calls).toEqual([
    [1, 0],
    [2, 10],
    [3, 70],
  ]);
  const [letter, ...others] = await kit.dead('work');
  expect([letter.body, others]).toEqual(['order', []]);
  return { letter, log: logger.lines };
}

const roomFor = (bytes) => (_, markBytes) => markBytes > bytes && 'too-large';

test('a dead letter with little room loses its stack first', async () => {
  const { letter } = await failOnce(roomFor(500));
  expect(letter).toMatchObject({
    reason: 'exhausted',
    attempts: 3,
    error: { name: 'RangeError', message: 'x'.repeat(200), stack: undefined },
  });
});

test('with less room it keeps its reason and attempts', async () => {
  const { letter } = await failOnce(roomFor(80));
  expect(letter).toMatchObject({ reason: 'exhausted', attempts: 3, error: { message: '' } });
});

test('with no room it is retried in place, and then goes bare with its cause in the log', async () => {
  const { log } = await failOnce(roomFor(0));
  expect(log.at(-1)).toMatchObject({
    level: 'error',
    fields: { reason: 'exhausted', attempts: 3, error: { name: 'RangeError' } },
  });
});

test('a message whose wait may not be used is retried in place', async () => {
  const { log } = await failOnce((to) => to.kind === 'wait' && 'fatal');
  expect(log).toContainEqual(
    expect.objectContaining({ level: 'warn', message: expect.stringMatching(/waits in place.*Refused/) }),
  );
});
