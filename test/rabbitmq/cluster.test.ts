import { setTimeout as sleep } from 'node:timers/promises';
import { createApp } from 'ackord';
import { expect, onTestFinished, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { silent } from '../silent.ts';
import { configured, fail, range } from './scene.ts';

for (const broker of configured(async () => ({ size: 3 }))) {
  describeBroker(broker, (running) => {
    test('sends and retries go on when the node that leads every queue is killed', { timeout: 300_000 }, async ({
      skip,
    }) => {
      skip(!broker.ownsNodes, 'needs nodes that the tests run themselves');
      const app = createApp({
        url: running().url,
        logger: silent,
        sendTimeout: '1m',
        retry: { immediate: 0, delays: ['1s'] },
      });
      onTestFinished(() => app.stop());
      const handled = new Set<number>();
      app.consume<number>('work', ({ body, attempt }) =>
        attempt === 1 && body % 10 === 0 ? fail() : handled.add(body),
      );
      await app.start();
      await sleep(2000);
      for (const round of range(10)) {
        const sent = Promise.all(range(200).map((index) => app.send('work', round * 200 + index)));
        if (round === 4) await running().nodes[0].kill();
        await sent;
      }
      await expect.poll(() => handled.size, { timeout: 220_000 }).toBe(2000);
    });
  });
}
