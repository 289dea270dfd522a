import assert from 'node:assert/strict';
import { assertSameItems, fail, jsonOf, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';

export const batches: Scenario[] = [
  {
    name: 'a batch is handed over when it is full, even if that takes several polls',
    async run(stage) {
      const seen: unknown[][] = [];
      const app = stage.app();
      app.consumeBatch(stage.queue, { size: 25, wait: '5m' }, (messages) => {
        seen.push(messages.map(({ body }) => body));
      });
      await app.start();
      await stage.send(app, ...range(50));
      await stage.until('two batches', () => seen.length >= 2);
      await stage.assertNothingLeft();
      assert.deepEqual(
        seen.map((batch) => batch.length),
        [25, 25],
      );
      assertSameItems(seen.flat(), range(50));
    },
  },
  {
    name: 'a batch that does not fill is handed over after its wait',
    async run(stage) {
      const seen: unknown[] = [];
      const app = stage.app();
      app.consumeBatch(stage.queue, { size: 100, wait: '200ms' }, (messages) => {
        seen.push(...messages.map(({ body }) => body));
      });
      await app.start();
      await stage.send(app, ...range(3));
      await stage.until('three messages', () => seen.length >= 3);
      assertSameItems(seen, range(3));
    },
  },
  {
    name: 'one bad message neither retries nor dead-letters the others',
    async run(stage) {
      const seen: unknown[] = [];
      const app = stage.app();
      app.consumeBatch(stage.queue, { size: 10, wait: '300ms', retry: policy('1s') }, async (messages) => {
        for (const message of messages) {
          seen.push([message.body, message.attempt]);
          if (message.body === 0) await message.deadLetter('refused');
          else if (message.body !== 1) await message.ack();
        }
        if (messages.some(({ body }) => body === 1)) fail();
      });
      await app.start();
      await stage.send(app, ...range(6), Buffer.from('not JSON'));
      await stage.until('the retry', () => seen.length >= 7);
      const letters = await stage.dead(app, 3);
      await stage.assertNothingLeft({ retry: policy('1s') });
      assertSameItems(seen, [...range(6).map((body) => [body, 1]), [1, 2]]);
      assertSameItems(
        letters.filter(({ reason }) => reason !== 'undecodable').map((letter) => [jsonOf(letter), letter.attempts]),
        [
          [0, 1],
          [1, 2],
        ],
      );
    },
  },
  {
    name: 'concurrency counts batches',
    async run(stage) {
      const busy = stage.latch();
      let begun = 0;
      const app = stage.app();
      app.consumeBatch(stage.queue, { size: 5, wait: '5m', concurrency: 2, prefetch: 30 }, () => {
        begun++;
        return busy.opened;
      });
      await app.start();
      await stage.send(app, ...range(20));
      await stage.until('two batches', () => begun >= 2);
      await stage.quiet();
      assert.equal(begun, 2);
      busy.open();
      await stage.until('four batches', () => begun === 4);
    },
  },
  {
    name: 'stop does not wait for a batch to fill, and loses none of it',
    async run(stage) {
      const seen: unknown[] = [];
      const app = stage.app();
      app.consumeBatch(stage.queue, { size: 100, wait: '5m' }, (messages) => {
        seen.push(...messages.map(({ body, attempt }) => [body, attempt]));
      });
      await app.start();
      await stage.send(app, ...range(3));
      await stage.quiet();
      let stopped = false;
      void app.stop({ timeout: '5m' }).then(() => {
        stopped = true;
      });
      await stage.until('the app to stop', () => stopped);
      await stage.worker({}, ({ body, attempt }) => seen.push([body, attempt]));
      await stage.until('three messages', () => seen.length >= 3);
      assertSameItems(
        seen,
        range(3).map((body) => [body, 1]),
      );
    },
  },
];
