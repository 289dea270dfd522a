import { createApp, PermanentError } from 'ackord';
import { connect } from 'amqplib';
import { expect, test } from 'vitest';
import { memoryBroker } from '../brokers/embedded.ts';
import { allBrokers, describeBroker } from '../brokers/index.ts';
import { silent } from '../silent.ts';
import { declined, idsOf, letter, many, openDashboard, receive, uniqueQueue } from './dashboard.ts';

const patience = { timeout: 45_000, interval: 200 };
const PAGE = { offset: 0, limit: 100 };

// A `memory:` broker is private to one app, so no dashboard can look into it.
for (const broker of allBrokers.filter((each) => each !== memoryBroker)) {
  describeBroker(broker, (running) => {
    async function open(defer, letters) {
      const queue = uniqueQueue();
      const scene = await openDashboard(defer, { url: running().url, dead: { [queue]: letters }, queues: [queue] });
      return { ...scene, queue };
    }

    test.concurrent('shows what a worker dead-lettered, and sends it back edited', async ({ onTestFinished }) => {
      const { url, app, call, queue } = await open(onTestFinished, []);
      const worker = createApp({ url, logger: silent });
      await new Promise((onDeadLetter) => {
        worker.consume(queue, { onDeadLetter }, () => Promise.reject(new PermanentError('No such currency')));
        worker.start().then(() => app.send(queue, { currency: 'EURO' }, { id: 'one', headers: { tenant: 'a', n: 2 } }));
      });
      await worker.stop();

      const { id: listing, groups } = await call('read', { queue });
      expect(groups).toMatchObject([{ reason: 'permanent', pattern: 'No such currency', count: 1 }]);
      expect(await call('letter', { listing, row: 0 })).toMatchObject({
        id: 'one',
        body: { kind: 'json', text: '{\n  "currency": "EURO"\n}' },
        headers: [
          { name: 'n', value: '2', type: 'number' },
          { name: 'tenant', value: 'a' },
        ],
        error: { stack: expect.stringContaining('brokers.test.ts') },
      });

      const body = '{"currency":"EUR"}';
      expect(await call('redrive', { listing, rows: [0], count: 1, body })).toMatchObject({ done: 1 });
      expect(await receive(url, queue, 1)).toEqual([
        { id: 'one', text: body, headers: { tenant: 'a', n: 2 }, attempt: 1 },
      ]);
      expect(await idsOf(app, queue)).toEqual([]);
    });

    test.concurrent('changes only the group or rows that were listed', async ({ onTestFinished }) => {
      const { url, app, call, queue } = await open(onTestFinished, [...many(3, 't'), ...many(3, 'd', declined)]);
      const { id: listing, groups, partial } = await call('read', { queue });
      expect(partial).toBeUndefined();
      await app.deadLetters(queue).import([letter('late')]);

      const group = groups.find(({ errorName }) => errorName === 'TimeoutError').id;
      expect(await call('redrive', { listing, group, count: 3 })).toMatchObject({ done: 3, listing: { count: 3 } });
      const { rows } = await call('rows', { listing, search: 'D1', ...PAGE });
      expect(await call('purge', { listing, rows: [rows[0].index], count: 1 })).toMatchObject({ done: 1 });

      expect(await idsOf(app, queue)).toEqual(['d0', 'd2', 'late']);
      expect((await receive(url, queue, 3)).map(({ id }) => id)).toEqual(['t0', 't1', 't2']);
    });

    test.concurrent('gives every one of several reads at once the whole queue', async ({ onTestFinished }) => {
      const { call, queue } = await open(onTestFinished, many(25, 'm'));
      const listings = await Promise.all([1, 2, 3].map(() => call('read', { queue })));
      expect(listings.map(({ count, partial }) => [count, partial])).toEqual(Array(3).fill([25, undefined]));
    });

    test.concurrent('fetches a dead letter that it did not keep', async ({ onTestFinished }) => {
      const { call, queue } = await open(onTestFinished, many(105, 'm'));
      const { id: listing } = await call('read', { queue });
      const { rows } = await call('rows', { listing, offset: 104, limit: 1 });
      const reports = [];
      const view = await call('letter', { listing, row: 104 }, { onProgress: (each) => reports.push(each) });
      expect(JSON.parse(view.body.text)).toEqual({ id: rows[0].id });
      expect(reports).not.toEqual([]);
    });

    test.concurrent('gives the counts that the broker has, and no others', async ({ onTestFinished, expect }) => {
      const { app, call, queue } = await open(onTestFinished, many(2, 'm'));
      await app.send(queue, {});
      const counts = broker.name.startsWith('Pub/Sub') ? [undefined, undefined] : [1, 2];
      const read = async () => (await call('counts', { queues: [queue] })).flatMap((c) => [c.ready, c.dead, c.problem]);
      await expect.poll(read, patience).toEqual([...counts, undefined]);
    });

    test.concurrent('finds a queue, or takes it by name, and refuses a missing one', async ({ onTestFinished }) => {
      const queue = uniqueQueue();
      const { call } = await openDashboard(onTestFinished, { url: running().url, dead: { [queue]: [] } });
      const names = async () => (await call('queues', {})).queues.map(({ name }) => name);
      const { discovered } = await call('queues', {});
      // AMQP cannot list queues.
      expect(discovered).toBe(!running().url.startsWith('amqp') || running().url.includes('managementUrl'));
      if (!discovered) await call('addQueue', { name: queue });
      expect((await names()).filter((name) => name.startsWith(queue))).toEqual([queue]);
      await expect(call('addQueue', { name: uniqueQueue() })).rejects.toMatchObject({ status: 404 });
    });

    // AMQP gives a message neither an id nor a time unless its producer does.
    if (!broker.name.startsWith('RabbitMQ')) return;
    test.concurrent('purges one of two bare twins', async ({ onTestFinished }) => {
      const { url, app, call, queue } = await open(onTestFinished, []);
      const connection = await connect(url);
      const channel = await connection.createConfirmChannel();
      for (const body of ['twin', 'twin', 'other']) channel.sendToQueue(`${queue}.dead`, Buffer.from(body));
      await channel.waitForConfirms();
      await connection.close();

      const { id: listing } = await call('read', { queue });
      expect(await call('purge', { listing, rows: [1], count: 1 })).toMatchObject({ done: 1 });
      const left = [];
      for await (const { raw } of app.deadLetters(queue).list()) left.push(Buffer.from(raw).toString());
      expect(left.sort()).toEqual(['other', 'twin']);
    });
  });
}
