import { PermanentError } from 'ackord';
import { expect, test } from 'vitest';
import { recordingLogger, virtualKit } from './support.ts';

async function run(options, handler, count) {
  const kit = await virtualKit();
  const app = kit.createApp({ logger: recordingLogger() });
  app.consumeBatch('work', options, (messages) => handler(messages, kit));
  await app.start();
  await Promise.all(Array.from({ length: count }, (_, body) => kit.send('work', body)));
  await kit.runUntilIdle();
  return kit;
}

test.each([
  ['an ordinary error under the default policy', new Error('bad'), undefined],
  ['a PermanentError', new PermanentError('bad'), undefined],
  ['an error with no retry left', new Error('bad'), { immediate: 0, delays: [] }],
])('%s, thrown for one message, costs the others no attempt', async (_, error, retry) => {
  const handled = [];
  const handler = (messages) => {
    if (messages.some(({ body }) => body === 3)) throw error;
    handled.push(...messages.map(({ body, attempt }) => [body, attempt]));
  };
  const kit = await run({ size: 5, retry }, handler, 5);
  expect(handled.toSorted()).toEqual([0, 1, 2, 4].map((body) => [body, 1]));
  expect((await kit.dead('work')).map(({ body }) => body)).toEqual([3]);
});

test('a message does not time out while it waits for a batch slot', async () => {
  const sizes = [];
  const handler = (messages, kit) => {
    sizes.push(messages.length);
    return kit.sleep('8s');
  };
  const kit = await run({ size: 4, concurrency: 1, timeout: '10s', retry: { delays: [] } }, handler, 14);
  expect(sizes).toEqual([4, 4, 4, 2]);
  expect(await kit.dead('work')).toEqual([]);
});
