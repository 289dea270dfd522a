import assert from 'node:assert/strict';
import { type App, PermanentError } from '@ackord/core';
import { assertSameItems, attemptsOf, bodiesOf, collect, fail, jsonOf, policy, range } from '../props.ts';
import type { Scenario } from '../scenario.ts';
import type { Stage } from '../stage.ts';

/** Dead-letters `count` numbers, the even ones as `permanent`, and from then on handles whatever comes. */
async function withDeadLetters(stage: Stage, count: number): Promise<App> {
  let mended = false;
  const app = await stage.worker({}, ({ body }) => {
    if (!mended) throw (body as number) % 2 === 0 ? new PermanentError('even') : new Error('odd');
  });
  await Promise.all(range(count).map((body) => app.send(stage.queue, body, { id: `m-${body}` })));
  await stage.called(count);
  await stage.dead(app, count);
  mended = true;
  stage.calls.length = 0;
  return app;
}

export const deadLetters: Scenario[] = [
  {
    name: 'a dead letter tells its reason, error, stack, attempts, time and origin',
    async run(stage) {
      const topic = stage.name('events');
      let told = 0;
      const options = { subscribe: [{ topic }], retry: policy('1s'), onDeadLetter: () => void told++ };
      const app = await stage.worker(options, function chargeCard() {
        throw new RangeError('the amount of 9 € is too small');
      });
      await app.publish(topic, 'order', { id: 'order-1', key: 'order.created' });
      await stage.called(2);
      const [letter] = await stage.dead(app, 1);
      assert.ok(letter);
      assert.deepEqual(
        [letter.id, letter.reason, letter.attempts, letter.queue, letter.topic, letter.key],
        ['order-1', 'exhausted', 2, stage.queue, topic, 'order.created'],
      );
      assert.deepEqual([letter.error.name, letter.error.message], ['RangeError', 'the amount of 9 € is too small']);
      assert.match(letter.error.stack ?? '', /chargeCard/);
      const failedAt = Number(letter.failedAt);
      assert.ok(
        failedAt >= Number(stage.calls[1]?.startedAt) && failedAt <= Date.now(),
        'failedAt is the last failure',
      );
      await stage.until('onDeadLetter to be called', () => told > 0);
      assert.equal(told, 1);
    },
  },
  {
    name: 'listing changes nothing, however often it is repeated or broken off',
    async run(stage) {
      const app = await withDeadLetters(stage, 25);
      const reader = await stage.producer();
      // More often than the 20 deliveries after which some brokers drop a message by default.
      for (const _ of range(22)) for await (const _first of reader.deadLetters(stage.queue).list()) break;
      for (const lister of [app, reader]) {
        assertSameItems((await collect(lister.deadLetters(stage.queue).list())).map(jsonOf), range(25));
      }
      assert.equal(stage.calls.length, 0);
    },
  },
  {
    name: 'list, redrive and purge touch only what their filter selects',
    async run(stage) {
      const app = await withDeadLetters(stage, 6);
      const dead = app.deadLetters(stage.queue);
      assertSameItems((await collect(dead.list({ reason: 'permanent' }))).map(jsonOf), [0, 2, 4]);
      await dead.redrive({ id: 'm-3' });
      await dead.purge({ reason: 'permanent' });
      await stage.called(1);
      assertSameItems((await stage.dead(app, 2)).map(jsonOf), [1, 5]);
      await dead.purge();
      await stage.dead(app, 0);
      assert.deepEqual(bodiesOf(stage.calls), [3]);
    },
  },
  {
    name: 'a redrive from another app moves every message once',
    async run(stage) {
      const app = await withDeadLetters(stage, 120);
      await (await stage.producer()).deadLetters(stage.queue).redrive();
      await stage.called(120);
      await stage.dead(app, 0);
      await stage.assertNothingLeft();
      assertSameItems(bodiesOf(stage.calls), range(120));
    },
  },
  {
    name: 'a redrive ends although its messages die again at once',
    async run(stage) {
      const app = await stage.worker({}, fail);
      await stage.send(app, ...range(15));
      await stage.called(15);
      await stage.dead(app, 15);
      await app.deadLetters(stage.queue).redrive();
      await stage.called(30);
      await stage.dead(app, 15);
      for (const body of range(15)) assert.deepEqual(attemptsOf(stage.callsFor(body)), [1, 1]);
    },
  },
  {
    name: 'queues that share a dead-letter queue each list and redrive their own',
    async run(stage) {
      const deadLetterQueue = stage.name('shared');
      const other = stage.name('other');
      const app = await stage.worker({ deadLetterQueue }, () => stage.calls.length <= 2 && fail());
      const otherApp = await stage.worker({ queue: other, deadLetterQueue }, fail);
      await Promise.all([app.send(stage.queue, 'ours'), app.send(other, 'theirs')]);
      await stage.called(2);
      assert.deepEqual((await stage.dead(otherApp, 1, other)).map(jsonOf), ['theirs']);
      assert.deepEqual((await stage.dead(app, 1)).map(jsonOf), ['ours']);
      await app.deadLetters(stage.queue).redrive();
      await stage.called(3);
      assert.deepEqual((await stage.dead(otherApp, 1, other)).map(jsonOf), ['theirs']);
      assert.deepEqual(bodiesOf(stage.calls.slice(2)), ['ours']);
    },
  },
];
