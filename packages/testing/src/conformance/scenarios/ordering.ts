import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '@ackord/core';
import { assertWaited, attemptsOf, bodiesOf, fail, jsonOf, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';
import type { Stage } from '../stage.ts';

const series = (key: string, count: number): string[] => range(count).map((index) => `${key}${index}`);

/** Sends `a0`, `a1` and so on for each key, without waiting in between: the order of the calls is the order. */
async function sendSeries(stage: Stage, app: App, keys: string[], count: number): Promise<void> {
  await Promise.all(
    range(count).flatMap((index) => keys.map((key) => app.send(stage.queue, `${key}${index}`, { orderingKey: key }))),
  );
}

const bodiesFor = (stage: Stage, key: string): unknown[] =>
  bodiesOf(stage.calls.filter(({ orderingKey }) => orderingKey === key));

function assertNoOverlap(stage: Stage, key: string): void {
  const calls = stage.calls.filter(({ orderingKey }) => orderingKey === key);
  calls.slice(1).forEach(({ body, startedAt }, before) => {
    assert.ok(startedAt >= Number(calls[before]?.endedAt), `${body} began before ${calls[before]?.body} had ended`);
  });
}

export const ordering: Scenario[] = [
  {
    name: 'each key runs in order, one message at a time, beside other keys',
    needs: ['ordering'],
    async run(stage) {
      const keys = ['a', 'b', 'c'];
      const allBegun = stage.latch();
      const app = await stage.worker({ ordered: true, prefetch: 100 }, async () => {
        if (stage.calls.length >= keys.length) allBegun.open();
        await allBegun.opened;
        await sleep(stage.calls.length % 7);
      });
      await sendSeries(stage, app, keys, 25);
      await stage.called(75);
      for (const key of keys) {
        assert.deepEqual(bodiesFor(stage, key), series(key, 25));
        assertNoOverlap(stage, key);
      }
    },
  },
  {
    name: 'a retry keeps its place, and other keys flow while it waits',
    needs: ['ordering'],
    async run(stage) {
      const retry = policy(...range(120).map(() => '1s'));
      const options = { ordered: true, concurrency: 1, prefetch: 20, retry };
      const app = await stage.worker(options, ({ body }) => body === 'a1' && !stage.callsFor('b4').length && fail());
      await sendSeries(stage, app, ['a'], 4);
      await stage.until('a second attempt', () => stage.callsFor('a1').length >= 2);
      await sendSeries(stage, app, ['b'], 5);
      await stage.until('the last of the waiting key', () => stage.callsFor('a3').length > 0);
      const tries = stage.callsFor('a1');
      assert.deepEqual(bodiesFor(stage, 'a'), ['a0', ...bodiesOf(tries), 'a2', 'a3']);
      assert.deepEqual(bodiesFor(stage, 'b'), series('b', 5));
      assert.deepEqual(
        attemptsOf(tries),
        range(tries.length).map((index) => index + 1),
      );
      assertWaited(
        tries,
        tries.slice(1).map(() => 1000),
      );
    },
  },
  {
    name: 'a key moves on once its message is dead-lettered, and the redrive is not taken for a duplicate',
    needs: ['ordering'],
    async run(stage) {
      const options = { ordered: true, retry: policy('1s') };
      const app = await stage.worker(options, ({ body }) => body === 'a1' && fail());
      await sendSeries(stage, app, ['a'], 3);
      await stage.called(4);
      assert.deepEqual((await stage.dead(app, 1)).map(jsonOf), ['a1']);
      await app.deadLetters(stage.queue).redrive();
      await stage.called(6);
      assert.deepEqual((await stage.dead(app, 1)).map(jsonOf), ['a1']);
      assert.deepEqual(bodiesFor(stage, 'a'), ['a0', 'a1', 'a1', 'a2', 'a1', 'a1']);
    },
  },
  {
    name: 'a timed-out handler keeps its key locked until it really ends',
    needs: ['ordering'],
    async run(stage) {
      const stuck = stage.latch();
      const app = await stage.worker({ ordered: true, timeout: '500ms' }, ({ body }) => body === 'a0' && stuck.opened);
      await sendSeries(stage, app, ['a'], 2);
      await stage.called(1);
      await stage.quiet();
      await stage.quiet();
      assert.deepEqual(bodiesOf(stage.calls), ['a0']);
      stuck.open();
      await stage.called(2);
      assert.deepEqual((await stage.dead(app, 1)).map(jsonOf), ['a0']);
    },
  },
  {
    name: 'an ordered topic keeps the order of each key',
    needs: ['ordering'],
    async run(stage) {
      const topic = stage.name('events');
      const setup = { topics: { [topic]: { ordered: true } } };
      const app = await stage.worker({ ordered: true, subscribe: [{ topic }], app: setup });
      await Promise.all(series('a', 25).map((body) => app.publish(topic, body, { orderingKey: 'a' })));
      await stage.called(25);
      assert.deepEqual(bodiesFor(stage, 'a'), series('a', 25));
    },
  },
  {
    name: 'order holds while one worker hands over to another',
    needs: ['ordering', 'ordered-handover'],
    async run(stage) {
      const keys = ['a', 'b', 'c'];
      const busy = stage.latch();
      const options = { ordered: true, prefetch: 20 };
      const leaving = await stage.worker(options, () => stage.calls.length > 6 && busy.opened);
      await sendSeries(stage, await stage.producer(), keys, 15);
      await stage.called(7);
      await stage.worker(options);
      const stopping = leaving.stop();
      await stage.quiet();
      busy.open();
      await stopping;
      await stage.called(45);
      for (const key of keys) {
        assert.deepEqual(bodiesFor(stage, key), series(key, 15));
        assertNoOverlap(stage, key);
      }
    },
  },
  {
    name: 'a message that waits for its retry is still first after a handover',
    needs: ['ordering', 'ordered-handover'],
    async run(stage) {
      const options = { ordered: true, retry: policy('5m'), timeout: '1m' };
      const leaving = await stage.worker(options, ({ body }) => body === 'a1' && fail());
      await sendSeries(stage, leaving, ['a'], 5);
      await stage.called(2);
      await stage.worker(options);
      await leaving.stop();
      await stage.called(6);
      assert.deepEqual(bodiesOf(stage.calls), ['a0', 'a1', 'a1', 'a2', 'a3', 'a4']);
    },
  },
];
