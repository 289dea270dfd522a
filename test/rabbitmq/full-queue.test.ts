import { onEachRabbit, range, type Scene } from './scene.ts';

const ROOM = 5;

/** A classic queue whose first messages were delivered once, or not. A producer takes their room as they leave. */
async function crowded(scene: Scene, redelivered: boolean) {
  await scene.channel.assertQueue('work', { maxLength: ROOM, overflow: 'reject-publish' });
  await scene.put('work', range(ROOM));
  if (redelivered) for (const _ of range(ROOM)) await scene.channel.get('work');
  return async () => {
    await scene.put(
      'work',
      range(ROOM).map((n) => ROOM + n),
    );
    if (redelivered) scene.channel.nackAll();
  };
}

// The consumer holds all that it may, so the room that its copies wait for would never come.
onEachRabbit((scenario) => {
  scenario('redelivered messages do not stop the consumer of a full classic queue', async (scene) => {
    const takeRoom = await crowded(scene, true);
    await takeRoom();
    await scene.eventually(() => scene.ready('work')).toBe(2 * ROOM);
    const handled = new Set();
    const app = scene.app();
    app.consume('work', { prefetch: ROOM, concurrency: ROOM }, ({ body }) => handled.add(body));
    await app.start();
    await scene.eventually(() => handled.size).toBe(2 * ROOM);
  });

  scenario('retries with no delay do not stop the consumer of a full queue', async (scene) => {
    const takeRoom = await crowded(scene, false);
    const calls = [];
    const app = scene.app();
    let taken: Promise<void>;
    app.consume('work', { prefetch: ROOM, concurrency: ROOM }, async ({ body, attempt, retry }) => {
      calls.push([body, attempt]);
      await scene.eventually(() => calls.length).toBeGreaterThanOrEqual(ROOM);
      taken ??= takeRoom();
      await taken;
      if (body < ROOM && attempt === 1) await retry(0);
    });
    await app.start();
    await scene
      .eventually(() => calls.toSorted())
      .toEqual([...range(2 * ROOM).map((n) => [n, 1]), ...range(ROOM).map((n) => [n, 2])].sort());
  });
});
