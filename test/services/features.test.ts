import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { circuitBreaker, createApp, rateLimit, route } from 'ackord';
import { test, vi } from 'vitest';
import { allBrokers, describeBroker } from '../brokers/index.ts';
import { silent } from '../silent.ts';

const eventually = { timeout: 50_000, interval: 50 };
const range = (count) => Array.from({ length: count }, (_, index) => index);

for (const broker of allBrokers) {
  describeBroker(broker, (running) => {
    async function consume({ onTestFinished }, options, handler) {
      const app = createApp({ url: running().url, logger: silent });
      const queue = `features-${randomUUID().slice(0, 8)}`;
      onTestFinished(() => app.stop());
      app.consume(queue, options, handler);
      await app.start();
      return { app, send: (body, sendOptions) => app.send(queue, body, sendOptions) };
    }

    test.concurrent.for([false, true])(
      'the breaker carries messages through an outage (ordered: %s)',
      async (ordered, context) => {
        const [handled, dead] = [new Set(), []];
        let failedCalls = 0;
        const options = {
          ordered,
          concurrency: 1,
          retry: { immediate: 0, delays: ['1s'] },
          gates: [circuitBreaker({ failures: 2, probeAfter: 300 })],
          onDeadLetter: (letter) => dead.push(letter),
        };
        // Ten failures would use up the attempts of all five messages.
        const { app, send } = await consume(context, options, ({ body }) => {
          if (++failedCalls <= 10) throw new Error('down');
          handled.add(body);
        });
        await Promise.all(range(5).map((body) => send(body, { orderingKey: `key-${body}` })));
        await vi.waitFor(() => context.expect(handled.size).toBe(5), eventually);
        context.expect([dead, app.health().consumers[0].state]).toEqual([[], 'consuming']);
      },
    );

    test.concurrent('the rate limit spaces attempts and leaves the backlog at the broker', async (context) => {
      const starts = [];
      let mostHeld = 0;
      const { app, send } = await consume(context, { prefetch: 100, gates: [rateLimit({ limit: 10 })] }, () => {
        starts.push(Date.now());
        mostHeld = Math.max(mostHeld, app.health().consumers[0].held);
      });
      await Promise.all(range(100).map((body) => send(body)));
      await vi.waitFor(() => context.expect(starts.length).toBeGreaterThan(30), eventually);
      context.expect(starts[30] - starts[0]).toBeGreaterThanOrEqual(2900);
      context.expect(mostHeld).toBeLessThanOrEqual(35);
    });

    test.concurrent('compressed messages and CloudEvents are routed by type, and an unknown type is unhandled', async (context) => {
      const [seen, dead] = [[], []];
      const event = { specversion: '1.0', id: '1', source: '/shop', type: 'paid' };
      const headers = Object.fromEntries(Object.entries(event).map(([name, value]) => [`ce-${name}`, value]));
      const router = route('cloudEvent').on('paid', ({ body }) => seen.push(body));
      const { send } = await consume(context, { onDeadLetter: ({ reason }) => dead.push(reason) }, router);
      await send({ ...event, data: 'structured' }, { contentType: 'application/cloudevents+json' });
      await send(gzipSync('\ufeff"binary"'), { headers, contentEncoding: 'gzip' });
      await send({ ...event, type: 'refunded' });
      await vi.waitFor(
        () => context.expect([seen.toSorted(), dead]).toEqual([['binary', 'structured'], ['unhandled']]),
        eventually,
      );
    });
  });
}
