import type { App } from 'ackord';
import { deadLetters, onEachRabbit, range, type Scene } from './scene.ts';

async function bury(scene: Scene, count: number) {
  const app = scene.app();
  app.consume('work', () => {});
  await app.start();
  await app.stop();
  for (let from = 0; from < count; from += 5000) {
    await scene.put(
      'work.dead',
      range(Math.min(5000, count - from)).map((index) => from + index),
    );
  }
  return scene.app();
}

const numberIn = ({ raw }: { raw: Uint8Array }) => Number(Buffer.from(raw));

async function listed(app: App, filter = {}) {
  const numbers: number[] = [];
  for await (const letter of app.deadLetters('work').list(filter)) numbers.push(numberIn(letter));
  return numbers;
}

/** Erlang that makes the fullest channel of a virtual host slow to exit: it has a large table to free first. */
const slowFullestChannel = (vhost: string) => `
  Info = fun(Channel, Item) -> proplists:get_value(Item, rabbit_channel:info(Channel, [Item])) end,
  Ours = [Channel || Channel <- rabbit_channel:list_local(), (catch Info(Channel, vhost)) =:= <<"${vhost}">>],
  {_, Fullest} = lists:max([{Info(Channel, messages_unacknowledged), Channel} || Channel <- Ours]),
  Burden = fun(State) -> ets:insert(ets:new(burden, []), [{N} || N <- lists:seq(1, 2000000)]), State end,
  sys:replace_state(Fullest, Burden, infinity),
  ok.`;

onEachRabbit((scenario, alone) => {
  scenario('100,000 dead letters are all seen, and stay in order', async (scene) => {
    const app = await bury(scene, 100_000);
    for (let pass = 0; pass < 2; pass++) {
      const numbers = await listed(app);
      scene.expect([numbers.length, numbers.findIndex((number, index) => number !== index)]).toEqual([100_000, -1]);
    }
  });

  scenario('dead letters outlast 30 passes in order, whole or cut short', async (scene) => {
    const app = await bury(scene, 300);
    for (let pass = 0; pass < 30; pass++) {
      const limit = [100, 3, 300, 30][pass % 4];
      scene.expect(await listed(app, { limit })).toEqual(range(limit));
    }
  });

  scenario('scattered dead letters are purged for good, and the rest keep their order', async (scene) => {
    const app = await bury(scene, 3000);
    scene.expect(await app.deadLetters('work').purge({ where: (letter) => numberIn(letter) % 2 === 1 })).toBe(1500);
    scene.expect(await listed(app)).toEqual(range(1500).map((index) => index * 2));
  });

  const limited = { 'the default delivery limit': {}, 'a delivery limit of 3': { 'x-delivery-limit': 3 } };
  for (const [limit, args] of Object.entries(limited)) {
    scenario(`a team's own dead-letter queue with ${limit} loses nothing to 25 passes`, async (scene) => {
      await scene.channel.assertQueue('work');
      await scene.channel.assertQueue('work.dead', { arguments: { 'x-queue-type': 'quorum', ...args } });
      await scene.put('work.dead', range(30), { correlationId: 'c', headers: { tenant: 'a' } });
      const app = scene.app();
      const [first] = await deadLetters(app, 'work');
      for (let pass = 0; pass < 25; pass++) scene.expect(await listed(app)).toEqual(range(30));
      const [again] = await deadLetters(app, 'work');
      scene.expect({ ...again, failedAt: 0 }).toEqual({ ...first, failedAt: 0 });
    });
  }

  scenario('what the delivery limit moved is listed as often as wanted, with its origin', async (scene) => {
    const { channel } = scene;
    await channel.assertQueue('work.dead', { arguments: { 'x-queue-type': 'quorum' } });
    const args = { 'x-queue-type': 'quorum', 'x-delivery-limit': 21 };
    await channel.assertQueue('work', { deadLetterExchange: '', deadLetterRoutingKey: 'work.dead', arguments: args });
    await channel.bindQueue('work', 'amq.topic', '#');
    await channel.consume('work', (message) => message && channel.reject(message, true));
    channel.publish('amq.topic', 'order.paid', Buffer.from('1'));
    await scene.eventually(() => scene.ready('work.dead')).toBe(1);
    const app = scene.app();
    const letter = { reason: 'broker', topic: 'amq.topic', key: 'order.paid', error: { message: 'delivery_limit' } };
    for (let pass = 0; pass < 3; pass++) scene.expect(await deadLetters(app, 'work')).toMatchObject([letter]);
  });

  scenario('a pass that loses its connection says so, and loses nothing', async (scene) => {
    const other = await bury(scene, 200);
    const proxy = await scene.proxy();
    const pass = scene.app({ url: proxy.url }).deadLetters('work').list();
    await pass.next();
    proxy.cut();
    const finish = async () => {
      for await (const _ of pass);
    };
    await scene.expect(finish()).rejects.toThrow('nothing is lost');
    await scene.eventually(async () => (await listed(other)).length).toBe(200);
  });

  alone('dead letters stay in order although the broker is slow to end a channel that held them', async (scene) => {
    // Enough for a pass to need a second channel.
    const count = 20_400;
    const app = await bury(scene, count);
    for await (const letter of app.deadLetters('work').list()) {
      if (numberIn(letter) === count - 1) await scene.broker.nodes[0].ctl('eval', slowFullestChannel(scene.vhost));
    }
    const numbers = await listed(app);
    scene.expect([numbers.length, numbers.findIndex((number, index) => number !== index)]).toEqual([count, -1]);
  });
});
