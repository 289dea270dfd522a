import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Message, PermanentError } from 'ackord';
import { test, vi } from 'vitest';
import { allBrokers, describeBroker } from '../brokers/index.ts';
import {
  ackord,
  ackordJson,
  deadIds,
  eventually,
  executable,
  letter,
  letters,
  project,
  root,
  seed,
  start,
  unique,
  withApp,
  workerOf,
} from './harness.ts';

vi.setConfig({ testTimeout: 240_000 });
const fixture = join(root, 'test/cli/fixtures/export-format-1.jsonl');
const parseLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .sort((a, b) => a.id.localeCompare(b.id));

for (const broker of allBrokers.filter(({ name }) => name !== 'memory:')) {
  describeBroker(broker, (running) => {
    test.concurrent('messages are sent, die, are found by cause, and go back to their own queue alone', async ({
      expect,
    }) => {
      const { url } = running();
      const [queue, other, topic] = ['billing', 'audit', 'orders'].map(unique);
      const handled: Message[] = [];
      const audited: string[] = [];
      let broken = true;
      let deaths = 0;
      await withApp({ url, retry: { immediate: 0, delays: [] } }, async (app) => {
        app.consume<{ n: number }>(queue, { subscribe: [{ topic }], onDeadLetter: () => deaths++ }, (message) => {
          if (message.body.n === 0) throw new PermanentError('No such card');
          if (broken) throw new Error(`Order ${message.body.n} timed out`);
          handled.push(message);
        });
        app.consume(other, { subscribe: [{ topic }] }, ({ id }) => void audited.push(id));
        await app.start();

        const sent = await Promise.all([
          ackord(['send', queue, '--lines'], { url, input: '{"n":0}\n{"n":1}\n' }),
          ackord(['publish', topic, '{"n":22}', '--id', 'p', '--key', 'order.created', '--header', 'tenant=a=b'], {
            url,
          }),
        ]);
        expect(sent).toMatchObject([{ code: 0 }, { code: 0 }]);
        await eventually(() => expect([deaths, audited]).toEqual([3, ['p']]));

        const { groups } = (await ackordJson(['dlq', 'list', queue], { url })).json;
        expect(groups).toMatchObject([
          { count: 2, reason: 'exhausted', pattern: 'Order * timed out' },
          { count: 1, reason: 'permanent', pattern: 'No such card' },
        ]);
        // They die again, and the redrive still ends.
        const redrive = ['dlq', 'redrive', queue, '--cause', groups[0].id];
        expect(await ackordJson(redrive, { url })).toMatchObject({ code: 0, json: { count: 2 } });
        await eventually(() => expect(deaths).toBe(5));

        broken = false;
        expect(await ackordJson(redrive, { url })).toMatchObject({ code: 0, json: { count: 2 } });
        await eventually(() => expect(handled).toHaveLength(2));
        expect(handled.find(({ id }) => id === 'p')).toMatchObject({
          attempt: 1,
          key: 'order.created',
          headers: { tenant: 'a=b' },
        });
        expect(audited).toEqual(['p']);
      });
      expect(await deadIds(url, queue)).toHaveLength(1);
    });

    test.concurrent('an export of format 1 is imported, and exported again without loss', async ({ expect }) => {
      const { url } = running();
      const queue = await seed(url);
      expect(await ackord(['dlq', 'import', queue, fixture], { url })).toMatchObject({ code: 0 });
      const { code, out } = await ackord(['dlq', 'export', queue], { url });
      expect(code).toBe(0);
      expect(parseLines(out)).toEqual(parseLines(readFileSync(fixture, 'utf8')).map((line) => ({ ...line, queue })));
    });

    test.concurrent('a filtered purge takes only what fits, and status makes up no count', async ({ expect }) => {
      const { url } = running();
      const queue = await seed(url, [...letters(2), letter('new', { failedAt: new Date() })]);
      expect(await ackordJson(['dlq', 'purge', queue, '--older-than', '1d', '--yes'], { url })).toMatchObject({
        code: 0,
        json: { count: 2 },
      });
      const { code, json, err } = await ackordJson(['status', queue, `${queue}x`], { url });
      const counts = url.startsWith('pubsub') ? { ready: null, dead: null } : { ready: 0, dead: 1 };
      expect(json).toMatchObject([{ queue, ...counts, inFlight: /^(pubsub|amqp)/.test(url) ? null : 0 }]);
      expect([code, err]).toEqual([4, expect.stringContaining(`${queue}x`)]);
      expect(await deadIds(url, queue)).toEqual(['new']);
    });

    test.concurrent('Ctrl-C in a slow redrive loses and doubles nothing', async ({ expect }) => {
      const { url } = running();
      const queue = await seed(url, letters(30));
      const handled: string[] = [];
      await withApp({ url, retry: { delays: [] } }, async (app) => {
        app.consume(queue, ({ id }) => void handled.push(id));
        await app.start();
        const { child, ended } = start([...executable, 'dlq', 'redrive', queue, '--rate', '0.2', '--timeout', '1m'], {
          url,
        });
        await eventually(() => expect(handled).not.toEqual([]));
        // Under npx, one Ctrl-C comes from the terminal and again from npm.
        child.kill('SIGINT');
        setTimeout(() => child.kill('SIGINT'), 2);
        const { code, err } = await ended;
        expect(code).toBe(130);
        await eventually(() => expect(err).toContain(`Interrupted. Sent ${handled.length} dead letter`));
      });
      expect([...handled, ...(await deadIds(url, queue))].sort()).toEqual(
        letters(30)
          .map(({ id }) => id)
          .sort(),
      );
    });

    test.concurrent('a mistyped name is an error, and creates nothing', async ({ expect }) => {
      const { url } = running();
      const known = await seed(url);
      const typo = unique('typo');
      const cwd = project({
        'worker.mjs': workerOf({ [known]: {}, [typo]: { subscribe: [{ topic: typo }] } }, { retry: { delays: [] } }),
      });
      const [doctor, ...others] = await Promise.all([
        ackordJson(['doctor', '--app', 'worker.mjs'], { url, cwd }),
        ackord(['send', typo, '{}', '--delay', '1m'], { url }),
        ackord(['publish', typo, '{}'], { url }),
        ackord(['dlq', 'import', typo, fixture], { url }),
      ]);
      for (const result of others)
        expect(result).toMatchObject({ code: 4, out: '', err: expect.stringContaining(typo) });
      expect(doctor.code).toBe(5);
      expect(doctor.json.findings).toContainEqual(expect.objectContaining({ queue: typo, severity: 'unverified' }));
      await withApp({ url }, async ({ inspect }) => {
        await expect(inspect.checkQueue(typo)).rejects.toMatchObject({ kind: 'not-found' });
        await expect(inspect.checkTopic(typo)).rejects.toMatchObject({ kind: 'not-found' });
      });
    });
  });
}
